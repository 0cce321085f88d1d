// The one place that says which card a card became.

import type {Card} from '../../model/card.js';
import type {CardText} from '../../model/card-id.js';
import {groupBy, lazy, memoize} from '../../support/collections.js';
import {collapseSpaces, foldLetters} from '../../support/text.js';
import {asksOtherwise, gistOf, isLongAnswer, isRespelt, isRewording, isTidied, wordsIn} from './likeness.js';
import {Pairing} from './pairing.js';

/** `start` is where its note starts in the file. */
type Placed = CardText & {start?: number};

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

type Rule = (before: CardText, after: CardText) => boolean;

type Rules = Record<'isAllTidied' | 'isReworded' | 'isFreelyReworded', Rule> & {answerKey(card: CardText): string};

const questionKey = (card: CardText): string => collapseSpaces(card.question);

/** `neighbours` are the cards that came, and all others beside them. */
function rulesAmong(neighbours: readonly CardText[]): Rules {
	// A card is compared with many others, so each is taken apart once.
	const words = memoize(wordsIn);
	const gist = memoize((card: CardText) => gistOf(words(card.question)));
	const answerKey = memoize(answerKeyOf);
	const byAnswer = lazy(() => groupBy(neighbours, answerKey));
	const hasUniqueAnswer = (card: CardText): boolean =>
		byAnswer().get(answerKey(card))?.length === 1 && isDistinctive(answerKey(card));
	return {
		answerKey,
		isAllTidied: (before, after) =>
			isTidied(words(before.question), words(after.question)) && isTidied(words(before.answer), words(after.answer)),
		isReworded: (before, after) => isRewording(gist(before), gist(after), hasUniqueAnswer(after)),
		isFreelyReworded: (before, after) =>
			isLongAnswer(words(after.answer)) && hasUniqueAnswer(after) && !asksOtherwise(gist(before), gist(after)),
	};
}

/** Pairs each card that went from a file with the one that is plainly its edit. `deck` is all that the file now has. */
export function pairEdits<Known extends CardText>(pairing: Pairing<Known, Known>, deck: readonly CardText[]): void {
	const {answerKey, isAllTidied, isReworded, isFreelyReworded} = rulesAmong(deck);
	pairing
		.pass(answerKey, isAllTidied)
		.pass(questionKey)
		.pass(answerKey, isReworded)
		.pass(() => '', isAllTidied)
		.pass(answerKey, isFreelyReworded);
}

/** The same between files. There one question may well have two answers, as when `dog` is learnt in two languages. */
export function pairMoves<Went extends CardText & {isStray: boolean}, Came extends CardText>(
	pairing: Pairing<Went, Came>,
	came: readonly Came[],
): void {
	const {answerKey, isAllTidied, isReworded, isFreelyReworded} = rulesAmong(came);
	const isAnswerMended = (before: Went, after: Came): boolean =>
		before.isStray && (isRespelt(wordsIn(before.answer), wordsIn(after.answer)) || wordsIn(after.question).length >= 3);
	pairing
		.pass(answerKey, isAllTidied)
		.pass(questionKey, (before, after) => isAllTidied(before, after) || isAnswerMended(before, after))
		.pass(answerKey, isReworded)
		.pass(() => '', isAllTidied)
		.pass(answerKey, isFreelyReworded);
}

/** For a note that was edited in the app, however much: each card became the one with the same answer, else the one in its place. */
export function pairCardsOfNote(before: readonly Card[], after: readonly Card[]): Map<Card, Card> {
	const isGap = (card: Card): boolean => typeof card.origin.face === 'number';
	return new Pairing(before, after)
		.pass(card => card.answer, isGap)
		.pass(card => card.question, isGap)
		.pass(card => card.origin.face).pairs;
}
