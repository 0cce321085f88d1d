// Tells a card that was edited from one that was replaced by another.

import {slipBudget, slipCost} from '../grading/slip-cost.js';
import {lookUp} from '../grading/word-list.js';
import type {CardText} from '../model/card-id.js';
import {groupBy} from '../support/collections.js';
import {collapseSpaces, foldLetters} from '../support/text.js';

/** Words that a rewording adds or drops without asking anything else. */
const fillers = new Set(
	`a an the is are was were be s do does did of in on at to for by with what which who whom how name called known as
	its it this that you say mean means give please has have had`.split(/\s+/),
);

/** Past this many pairs it is a new deck, not a batch of edits. */
const mostPairs = 10_000;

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

/** Iran and Iraq are a letter apart, but both are words. */
function isRespelling({text: one}: Word, {text: other}: Word): boolean {
	if (one === other) return true;
	if (!/^\p{L}{2,}$/u.test(one) || !/^\p{L}{3,}$/u.test(other) || (lookUp(one) && lookUp(other))) return false;
	return slipCost(one, other) <= Math.max(1.4, slipBudget(one, other));
}

/** With both sides changed, only a slip put right is sure: `comes` to `corres` is another verb. */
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

/**
 * Pairs each lost card with the gained card that is plainly its edit. Where two are equally plain, neither is.
 * `deck` is all the cards that the file now has.
 */
export function findEdits<Gained extends CardText>(
	lost: readonly CardText[],
	gained: readonly Gained[],
	deck: readonly CardText[],
): Map<CardText, Gained> {
	const edits = new Map<CardText, Gained>();
	const answerKey = (card: CardText): string => foldLetters(collapseSpaces(card.answer));
	const sharingAnswer = groupBy(deck, answerKey);
	const isTelling = (card: CardText): boolean =>
		sharingAnswer.get(answerKey(card))?.length === 1 && !/^(?:true|false|yes|no|\d{1,2})$/.test(answerKey(card));

	const pairUp = (keyOf: (card: CardText) => string, isEdit: (before: CardText, after: CardText) => boolean): void => {
		const taken = new Set(edits.values());
		const candidates = groupBy(
			gained.filter(card => !taken.has(card)),
			keyOf,
		);
		for (const [key, befores] of groupBy(
			lost.filter(card => !edits.has(card)),
			keyOf,
		)) {
			const afters = candidates.get(key) ?? [];
			if (befores.length * afters.length > mostPairs) continue;
			const pairs = befores.flatMap(before =>
				afters.filter(after => isEdit(before, after)).map(after => ({before, after})),
			);
			for (const {before, after} of pairs) {
				if (pairs.filter(pair => pair.before === before || pair.after === after).length === 1) edits.set(before, after);
			}
		}
	};
	const isTidied = (before: CardText, after: CardText): boolean =>
		saysTheSame(before.question, after.question) && saysTheSame(before.answer, after.answer);

	pairUp(answerKey, isTidied);
	pairUp(
		card => collapseSpaces(card.question),
		() => true,
	);
	pairUp(answerKey, (before, after) => isRewording(before.question, after.question, isTelling(after)));
	pairUp(() => '', isTidied);
	return edits;
}
