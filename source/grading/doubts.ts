// Whether a guess that is not the answer may still say the same in other words.

import {foldLetters} from '../support/text.js';
import {contrastsWith} from './technical-words.js';
import type {Token} from './tokens.js';
import type {Comparison} from './verdict.js';

const fillers = /^(?:the|and|for|with|from|that|this|its|are|was|has|del|der|die|das|les|los|las|una|une|des)$/;

const opposites =
	`north south east west, northern southern eastern western, left right, up down, upper lower, high low, higher lower,
	increase decrease, increases decreases, increased decreased, positive negative, true false, before after, more less,
	first second third last, red green blue yellow white black brown orange, new old, large small, major minor,
	anterior posterior, superior inferior, medial lateral, internal external, male female, max min, maximum minimum`
		.split(/,\s+/)
		.map(group => group.split(' '));

function isTelling({kind, text}: Token): boolean {
	return kind === 'word' && (text.length > 2 || /\P{ASCII}/u.test(text)) && !fillers.test(text);
}

/** `forecast` and `forecasted` are one word here. */
function areAlike(one: Token, other: Token): boolean {
	const [short = '', long = ''] = [one, other].map(({text}) => foldLetters(text)).sort((a, b) => a.length - b.length);
	return (
		short === long ||
		(short.length > 3 &&
			long.length - short.length < 5 &&
			long.startsWith(short.slice(0, Math.max(4, short.length - 1))))
	);
}

/** Another number, an opposite or another name in the same place is another answer, whatever else is shared. */
function contradicts(added: readonly Token[], dropped: readonly Token[]): boolean {
	const isName = ({written}: Token): boolean => /^\p{Lu}/u.test(written);
	const isNumber = ({kind, text}: Token): boolean => kind !== 'word' || /^[ivx]+$|^.$/.test(text);
	if (added.some(isNumber) && dropped.some(isNumber)) return true;
	if (added.length > 0 && dropped.length > 0 && dropped.every(isName) && added.length <= dropped.length) return true;
	return added.some(one =>
		dropped.some(
			other =>
				opposites.some(group => group.includes(one.text) && group.includes(other.text)) ||
				(one.text.length > 5 && one.text.slice(-4) === other.text.slice(-4) && contrastsWith(one.text, other.text)),
		),
	);
}

/** Whether the answer is the guessed value or formula with some words after it, as `O(1) on average` is. */
function isQualified(typed: readonly Token[], answer: readonly Token[]): boolean {
	const [next, ...rest] = answer.slice(typed.length);
	return (
		typed.some(({kind}) => kind !== 'word') &&
		typed.every(({text}, index) => text === answer[index]?.text) &&
		next?.kind === 'word' &&
		[next, ...rest].some(isTelling) &&
		!/^(?:squared|cubed|factorial|log|times|plus|minus|over|to|and|or)$/.test(next.text)
	);
}

/** Longer texts are not typed, and comparing every word with every other would be slow. */
const mostWords = 100;

/** For a guess that doesn't match word for word. */
export function compareLoosely(typed: readonly Token[], answer: readonly Token[]): Comparison {
	if (typed.length > mostWords || answer.length > mostWords) return {outcome: 'wrong'};
	const lackedBy = (others: readonly Token[]) => (token: Token) => !others.some(other => areAlike(token, other));
	const added = typed.filter(lackedBy(answer));
	const dropped = answer.filter(lackedBy(typed));
	const words = answer.filter(({kind}) => kind === 'word');
	const initials = words
		.filter(isTelling)
		.map(({text}) => text.charAt(0))
		.join('');
	if (initials.length > 1 && typed.length === 1 && typed[0]?.text === initials)
		return {outcome: 'close', doubt: 'judge'};
	if (isQualified(typed, answer)) return {outcome: 'close', doubt: 'judge', isPartial: true};
	if (!typed.some(token => isTelling(token) && !added.includes(token))) return {outcome: 'wrong'};
	const isPartial = added.length === 0 && dropped.length > 0;
	// With nothing added or dropped, the order or an ending differs, and that is what the card is about.
	const isPhrase = words.length > 1 || typed.length > answer.length;
	const differsInWords = [...added, ...dropped].some(({kind}) => kind === 'word');
	if (isPhrase && differsInWords && !contradicts(added, dropped))
		return {outcome: 'close', doubt: 'judge', ...(isPartial && {isPartial})};
	return added.length === 0 || dropped.length === 0 ? {outcome: 'close', isPartial} : {outcome: 'wrong'};
}
