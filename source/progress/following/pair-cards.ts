// The one place that says which card a card became.

import type {Card} from '../../model/card.js';
import type {CardText} from '../../model/card-id.js';
import {groupBy, lazy, memoize} from '../../support/collections.js';
import {collapseSpaces, foldLetters} from '../../support/text.js';
import {asksOtherwise, gistOf, isLongAnswer, isRespelt, isRewording, isTidied, wordsIn} from './likeness.js';
import {Pairing} from './pairing.js';

/** `start` is where its note starts in the file at `path`. */
export type Placed = CardText & {path?: string; start?: number};

function lettersOf(text: string): string | undefined {
	return text.replaceAll(/[^\p{L}\p{N}]+/gu, '') || undefined;
}

function overlap(one: string, other: string): boolean {
	const left = lettersOf(one);
	const right = lettersOf(other);
	return !!left && !!right && (left.includes(right) || right.includes(left));
}

/**
 * For a file that has not changed, but is read in another way, by a better reader or with other settings. Cards that
 * start in one place come from one note. Others have the same words, but for marks and for text taken in or left out.
 */
export function pairRereadings<Known extends Placed>(pairing: Pairing<Known, Known>): void {
	const placeOf = ({start}: Known, text = ''): string | undefined =>
		start === undefined ? undefined : `${start} ${lettersOf(text)}`;
	pairing
		.pass(card => placeOf(card, card.answer))
		.pass(card => placeOf(card, card.question))
		.pass(card => placeOf(card))
		.pass(card => lettersOf(card.question + card.answer))
		.pass(
			card => lettersOf(card.question),
			(before, after) => overlap(before.answer, after.answer),
		)
		.pass(
			card => lettersOf(card.answer),
			(before, after) => overlap(before.question, after.question),
		);
}

export function answerKeyOf(card: CardText): string {
	return foldLetters(collapseSpaces(card.answer));
}

/** Whether an answer could tell its card from the others, if no other has it. */
export function isDistinctive(answerKey: string): boolean {
	return !/^(?:true|false|yes|no|\d{1,2})$/.test(answerKey);
}

/** When more cards than this leave a file, it was cleared out, and not mended. */
const mostStrays = 3;

/** Pairs each card that went with the one that is plainly its edit. `neighbours` are all the cards beside those that came. */
export function pairEdits<Known extends Placed>(pairing: Pairing<Known, Known>, neighbours: readonly CardText[]): void {
	// A card is compared with many others, so each is taken apart once.
	const words = memoize(wordsIn);
	const gist = memoize((card: CardText) => gistOf(words(card.question)));
	const answerKey = memoize(answerKeyOf);
	const byAnswer = lazy(() => groupBy(neighbours, answerKey));
	const isTelling = (card: CardText): boolean =>
		(byAnswer().get(answerKey(card))?.length ?? 0) <= 1 && isDistinctive(answerKey(card));

	const isAllTidied = (before: CardText, after: CardText): boolean =>
		isTidied(words(before.question), words(after.question)) && isTidied(words(before.answer), words(after.answer));
	const isReworded = (before: CardText, after: CardText): boolean =>
		isRewording(gist(before), gist(after), isTelling(after));
	const isFreelyReworded = (before: CardText, after: CardText): boolean =>
		isLongAnswer(words(after.answer)) && isTelling(after) && !asksOtherwise(gist(before), gist(after));

	const inFile = (keyOf: (card: Known) => string) => (card: Known) => `${card.path}\n${keyOf(card)}`;
	const questionKey = (card: CardText): string => collapseSpaces(card.question);
	pairing
		.pass(inFile(answerKey), isAllTidied)
		.pass(inFile(questionKey))
		.pass(inFile(answerKey), isReworded)
		.pass(card => `${card.path}`, isAllTidied)
		.pass(inFile(answerKey), isFreelyReworded);

	// In another file the same question may well have another answer, as when `dog` is learnt in two languages.
	const leftByPath = groupBy(pairing.unpaired, card => card.path);
	const isAnswerMended = (before: Known, after: Known): boolean =>
		(leftByPath.get(before.path)?.length ?? 0) <= mostStrays &&
		(isRespelt(words(before.answer), words(after.answer)) || words(after.question).length >= 3);
	pairing
		.pass(answerKey, isAllTidied)
		.pass(answerKey, isReworded)
		.pass(answerKey, isFreelyReworded)
		.pass(questionKey, (before, after) => isAllTidied(before, after) || isAnswerMended(before, after))
		.pass(() => '', isAllTidied);
}

/** For a note that was edited in the app, however much: each card became the one with the same answer, else the one in its place. */
export function pairCardsOfNote(before: readonly Card[], after: readonly Card[]): Map<Card, Card> {
	const isGap = (card: Card): boolean => typeof card.origin.face === 'number';
	return new Pairing(before, after)
		.pass(card => card.answer, isGap)
		.pass(card => card.question, isGap)
		.pass(card => card.origin.face).pairs;
}
