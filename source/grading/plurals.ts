// `newtons` for `newton` shows that the learner knows it, unless the number is what the card is about.

import {gapMark} from '../content/parts.js';
import {startOf} from './question.js';
import {looksTechnical} from './technical-words.js';
import type {Token} from './tokens.js';
import {lookUp} from './word-list.js';

/** Their singular is another word. */
const noPlurals =
	/^(?:news|means|goods|arms|glasses|customs|species|series|manners|quarters|does|has|is|as|us|its|hers|yes|\w+ics)$/;

const learnedPlurals = [
	['on', 'a'],
	['um', 'a'],
	['us', 'i'],
	['a', 'ae'],
] as const;

function isPluralOf(plural: string, singular: string): boolean {
	const isRegular =
		plural ===
		(/[^aeiou]y$/.test(singular)
			? `${singular.slice(0, -1)}ies`
			: singular + (/(?:[sxz]|[cs]h)$/.test(singular) ? 'es' : 's'));
	const isLearned =
		singular.length > 6 &&
		!!lookUp(plural) &&
		learnedPlurals.some(([one, many]) => singular.endsWith(one) && plural === singular.slice(0, -one.length) + many);
	return (isRegular || isLearned) && singular.length > 2 && !noPlurals.test(plural);
}

function asksForNumber(question: string, words: readonly string[]): boolean {
	const text = startOf(question).toLowerCase();
	const gapAt = Math.max(text.indexOf(gapMark), text.indexOf('__'));
	// A gap may be a verb that has to agree, unless a noun plainly belongs there.
	const mayBeVerb =
		gapAt !== -1 &&
		!words.some(looksTechnical) &&
		!/\b(?:the|of|in|by|with|from|into|called|is|are) $/.test(text.slice(0, gapAt));
	return (
		mayBeVerb ||
		/\b(?:plural|singular|pl|sg|conjugat\w*|tense|person|verb|forms?|spell\w*|who|whom)\b/.test(text) ||
		(text.match(/\p{L}+/gu) ?? []).some(word => words.includes(word))
	);
}

/** For an English answer. A name is another name with an `s`, so the word must be a common one or a term. */
export function differsInNumberOnly(typed: Token, word: Token, question: string): boolean {
	const [singular = '', plural = ''] = [typed.text, word.text].sort(
		(one, other) => Number(isPluralOf(one, other)) - Number(isPluralOf(other, one)),
	);
	if (!isPluralOf(plural, singular)) return false;
	const isCommon =
		[singular, plural].every(text => lookUp(text) !== 'name') && (!!lookUp(singular) || looksTechnical(singular));
	const isAcronym = word.written === word.written.toUpperCase();
	return isCommon && !isAcronym && !asksForNumber(question, [singular, plural]);
}
