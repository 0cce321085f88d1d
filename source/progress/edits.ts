// Tells a card that was edited from one that was replaced by another.

import {slipBudget, slipCost} from '../grading/slip-cost.js';
import {lookUp} from '../grading/word-list.js';
import type {CardText} from '../model/card-id.js';
import {groupBy} from '../support/collections.js';
import {collapseSpaces, foldLetters} from '../support/text.js';
import type {Pairing} from './pairing.js';

/** Words that a rewording adds or drops without asking anything else. */
const fillers = new Set(
	`a an the is are was were be s do does did of in on at to for by with what which who whom how name called known as
	its it this that you say mean means give please has have had`.split(/\s+/),
);

type Word = {text: string; isCapitalised: boolean};

/** Chinese and Japanese have no spaces, so each of their characters stands as a word. */
function wordsOf(text: string): Word[] {
	const pieces =
		text.slice(0, 2000).match(/\d+(?:[.,]\d+)*|[\u3040-\u9fff]|[\p{L}\p{M}]+|[^\P{S}`]|[*/%#]|-(?!\p{L})/gu) ?? [];
	return pieces.map((piece, index) => ({text: foldLetters(piece), isCapitalised: index > 0 && /^\p{Lu}/u.test(piece)}));
}

function isName({text, isCapitalised}: Word): boolean {
	return isCapitalised || lookUp(text) === 'name';
}

/** Numbers, operators and negations: a change to any of them makes another question. */
function isPivotal({text}: Word): boolean {
	return /^(?:\P{L}.*|not|never|t|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th)$/u.test(text);
}

/** Whether one is a misspelling of the other. Two listed words never are, as with Iran and Iraq. */
function isRespelling({text: one}: Word, {text: other}: Word): boolean {
	if (one === other) return true;
	if (!/^\p{L}{2,}$/u.test(one) || !/^\p{L}{3,}$/u.test(other) || (lookUp(one) && lookUp(other))) return false;
	return slipCost(one, other) <= Math.max(1.4, slipBudget(one, other));
}

/** Whether a misspelling became a listed word. Without that, `comes` to `corres` would pass for a correction. */
function isCorrection(one: Word, other: Word): boolean {
	return one.text === other.text || (!!lookUp(other.text) && isRespelling(one, other));
}

function saysTheSame(one: string, other: string): boolean {
	const [left, right] = [wordsOf(one), wordsOf(other)];
	return (
		left.length > 0 &&
		left.length === right.length &&
		left.every((word, index) => isCorrection(word, right[index] as Word))
	);
}

/** Words may be added, dropped, moved or respelled. One may be swapped, if it is no name and the rest carry the sense. */
function isRewording(one: string, other: string, isAnswerTelling: boolean): boolean {
	const [shorter = [], longer = []] = [one, other]
		.map(text => wordsOf(text).filter(word => !fillers.has(word.text)))
		.sort((left, right) => left.length - right.length);
	const pivots = (words: Word[]): string => words.flatMap(word => (isPivotal(word) ? word.text : [])).join(' ');
	if (shorter.length === 0 || pivots(shorter) !== pivots(longer)) return false;
	const unmatched = (words: Word[], others: Word[]): Word[] =>
		words.filter(word => !others.some(other => isRespelling(word, other) || isRespelling(other, word)));
	const [dropped, added] = [unmatched(shorter, longer), unmatched(longer, shorter)];
	if (dropped.length === 0) return isAnswerTelling || added.length <= shorter.length;
	const [swapped, ...more] = dropped as [Word, ...Word[]];
	if (!isAnswerTelling || more.length > 0 || [swapped, ...added].some(isName)) return false;
	return shorter.length >= 3 || shorter.some(isName) || added.some(word => slipCost(word.text, swapped.text) <= 1);
}

/** Pairs each lost card with the gained card that is plainly its edit. `deck` is all the cards that the file now has. */
export function pairEdits<Card extends CardText>(pairing: Pairing<Card, Card>, deck: readonly CardText[]): void {
	const answerKey = (card: CardText): string => foldLetters(collapseSpaces(card.answer));
	const sharingAnswer = groupBy(deck, answerKey);
	const isTelling = (card: CardText): boolean =>
		sharingAnswer.get(answerKey(card))?.length === 1 && !/^(?:true|false|yes|no|\d{1,2})$/.test(answerKey(card));

	const isTidied = (before: CardText, after: CardText): boolean =>
		saysTheSame(before.question, after.question) && saysTheSame(before.answer, after.answer);

	pairing
		.pass(answerKey, isTidied)
		.pass(card => collapseSpaces(card.question))
		.pass(answerKey, (before, after) => isRewording(before.question, after.question, isTelling(after)))
		.pass(() => '', isTidied);
}
