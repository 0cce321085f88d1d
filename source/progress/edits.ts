// Tells a card that was edited from one that was replaced by another.

import {distance} from 'fastest-levenshtein';
import {slipBudget, slipCost} from '../grading/slip-cost.js';
import {lookUp} from '../grading/word-list.js';
import type {Card} from '../model/card.js';
import type {CardText} from '../model/card-id.js';
import {groupBy, memoize} from '../support/collections.js';
import {collapseSpaces, foldLetters} from '../support/text.js';
import {Pairing} from './pairing.js';

/** Words that a rewording adds or drops without asking anything else. */
const fillers = new Set(
	`a an the is are was were be s do does did of in on at to for by with what which who whom how name called known as
	its it this that you say mean means give please has have had`.split(/\s+/),
);

type Word = {text: string; isCapitalised: boolean; isLetters: boolean; listedAs: ReturnType<typeof lookUp>};

/** Chinese and Japanese have no spaces, so each of their characters stands as a word. */
function splitWords(text: string, look: typeof lookUp): Word[] {
	const pieces =
		text.slice(0, 2000).match(/\d+(?:[.,]\d+)*|[\u3040-\u9fff]|[\p{L}\p{M}]+|[^\P{S}`]|[*/%#]|-(?!\p{L})/gu) ?? [];
	return pieces.map((piece, index) => {
		const text = foldLetters(piece);
		return {
			text,
			isCapitalised: index > 0 && /^\p{Lu}/u.test(piece),
			isLetters: /^\p{L}{2,}$/u.test(text),
			listedAs: look(text),
		};
	});
}

function isName({listedAs, isCapitalised}: Word): boolean {
	return isCapitalised || listedAs === 'name';
}

/** Numbers, operators and negations: a change to any of them makes another question. */
function isPivotal({text}: Word): boolean {
	return /^(?:\P{L}.*|not|never|t|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th)$/u.test(text);
}

const mostEdits = 3;

/** A plain edit distance is far quicker than the cost of a slip, and rules out most pairs. */
function isWithinCost(one: string, other: string, cost: number): boolean {
	return distance(one, other) <= mostEdits && slipCost(one, other) <= cost;
}

/** Whether one is a misspelling of the other. Two listed words never are, as with Iran and Iraq. */
function isRespelling(one: Word, other: Word): boolean {
	if (one.text === other.text) return true;
	if (!one.isLetters || !other.isLetters || other.text.length < 3 || (one.listedAs && other.listedAs)) return false;
	return isWithinCost(one.text, other.text, Math.max(1.4, slipBudget(one.text, other.text)));
}

/** Whether a misspelling became a listed word. Without that, `comes` to `corres` would pass for a correction. */
function isCorrection(one: Word, other: Word): boolean {
	return one.text === other.text || (!!other.listedAs && isRespelling(one, other));
}

function saysTheSame(left: readonly Word[], right: readonly Word[]): boolean {
	return (
		left.length > 0 &&
		left.length === right.length &&
		left.every((word, index) => isCorrection(word, right[index] as Word))
	);
}

/** The words of a question that carry its sense. */
type Gist = {words: readonly Word[]; texts: ReadonlySet<string>; pivots: string};

function gistOf(all: readonly Word[]): Gist {
	const words = all.filter(word => !fillers.has(word.text));
	const pivots = words.flatMap(word => (isPivotal(word) ? word.text : [])).join(' ');
	return {words, texts: new Set(words.map(word => word.text)), pivots};
}

/** Comparing every changed word with every other would take long, and so many changes are no rewording anyway. */
const mostWordsRespelt = 12;

/** Words may be added, dropped, moved or respelled. One may be swapped, if it is no name and the rest carry the sense. */
function isRewording(one: Gist, other: Gist, isAnswerTelling: boolean): boolean {
	const [shorter, longer] = one.words.length <= other.words.length ? [one, other] : [other, one];
	if (shorter.words.length === 0 || shorter.pivots !== longer.pivots) return false;
	const gone = shorter.words.filter(word => !longer.texts.has(word.text));
	if (gone.length > mostWordsRespelt) return false;
	const come = longer.words.filter(word => !shorter.texts.has(word.text));
	const isUnmatchedIn = (others: readonly Word[]) => (word: Word) =>
		!others.some(other => isRespelling(word, other) || isRespelling(other, word));
	const swappedAt = gone.findIndex(isUnmatchedIn(come));
	const swapped = gone[swappedAt];
	if (swapped && (!isAnswerTelling || gone.slice(swappedAt + 1).some(isUnmatchedIn(come)))) return false;
	const added = come.filter(isUnmatchedIn(gone));
	if (!swapped) return isAnswerTelling || added.length <= shorter.words.length;
	if ([swapped, ...added].some(isName)) return false;
	return (
		shorter.words.length >= 3 ||
		shorter.words.some(isName) ||
		added.some(word => isWithinCost(word.text, swapped.text, 1))
	);
}

/** Pairs each lost card with the gained card that is plainly its edit. `deck` is all the cards that the file now has. */
export function pairEdits<Card extends CardText>(pairing: Pairing<Card, Card>, deck: readonly CardText[]): void {
	// A card is compared with many others, so each is taken apart once.
	const look = memoize(lookUp);
	const wordsOf = memoize((text: string) => splitWords(text, look));
	const gist = memoize((card: CardText) => gistOf(wordsOf(card.question)));
	const answerKey = memoize((card: CardText) => foldLetters(collapseSpaces(card.answer)));
	const sharingAnswer = groupBy(deck, answerKey);
	const isTelling = (card: CardText): boolean =>
		sharingAnswer.get(answerKey(card))?.length === 1 && !/^(?:true|false|yes|no|\d{1,2})$/.test(answerKey(card));

	const isTidied = (before: CardText, after: CardText): boolean =>
		saysTheSame(wordsOf(before.question), wordsOf(after.question)) &&
		saysTheSame(wordsOf(before.answer), wordsOf(after.answer));

	pairing
		.pass(answerKey, isTidied)
		.pass(card => collapseSpaces(card.question))
		.pass(answerKey, (before, after) => isRewording(gist(before), gist(after), isTelling(after)))
		.pass(() => '', isTidied);
}

/** Which card each card of a note became: the one with the same answer, else the one in the same place. */
export function pairCards(before: readonly Card[], after: readonly Card[]): Map<Card, Card> {
	const isGap = (card: Card): boolean => typeof card.origin.face === 'number';
	return new Pairing(before, after)
		.pass(card => card.answer, isGap)
		.pass(card => card.question, isGap)
		.pass(card => card.origin.face).pairs;
}
