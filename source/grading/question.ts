// What the question says about the answers that it takes.

import {gapMark} from '../content/parts.js';
import {type Token, tidy, tokenize} from './tokens.js';

/** Enough of a question to tell what it asks for. Searching all of a long one would be slow. */
export function startOf(question: string): string {
	return question.slice(0, 500);
}

export function asksForAll(question: string): boolean {
	return (
		/\b(?:name|list|give|what are)\b.*\b(?:all|both|two|three|four|five|six|seven|\d+)\b/i.test(startOf(question)) ||
		fillsSeveralGaps(question)
	);
}

function fillsSeveralGaps(question: string): boolean {
	return question.indexOf(gapMark) !== question.lastIndexOf(gapMark);
}

/** "Name the primary colours", "Which two gases…" */
export function asksForSet(question: string): boolean {
	return /\bany order\b|\b(?:name|list|which|what are|who are|who were)\b.*\b[a-z]{2,}[^su\W]s\b/i.test(
		startOf(question),
	);
}

/** A word or a phrase to translate, as opposed to a question or a sentence with a gap. */
export function isHeadword(question: string): boolean {
	return (
		/\p{L}/u.test(question) &&
		!/[?:]|__/.test(question) &&
		!question.includes(gapMark) &&
		question.split(' ').length <= 6
	);
}

export function asksForOrder(question: string): boolean {
	const order =
		/\b(?:order|sequence|rank|sort|arrange|steps|stages|phases|respectively|first|forms|tenses|participle|parts of the verb|principal parts|conjugat|decl[ie]n|orden|ordre|reihenfolge)|\bfrom \S+ to\b/i;
	return (order.test(question) && !/\bany order\b/i.test(question)) || fillsSeveralGaps(question);
}

const personalName =
	/^(?:\p{Lu}[\p{L}.'’-]* ){1,3}?((?:(?:van|von|de|da|del|der|di|du|la|le) )*(\p{Lu}\p{Ll}[\p{L}'’-]+))$/u;

/** After "Who", a person's surname, with and without its particle. */
export function surnamesFor(question: string, answer: string): string[] {
	if (
		!/^\W*(?:\w+ )?who(?:m|se)?\b/i.test(question) ||
		/^(?:The|A|King|Queen|Saint|St\.?|Pope) \S+$|^The /.test(answer)
	)
		return [];
	return personalName.exec(answer.replace(/,? [JS]r\.?$/, ''))?.slice(1) ?? [];
}

/** Tests whether the question has a word already, so that a guess may add or omit it. Nothing if the question offers a choice. */
export function ownWordsOf(question: string): ((word: Token) => boolean) | undefined {
	const stem = ({text}: Token): string => text.replace(/(?<=...)s$/, '');
	const words = new Set(tokenize(tidy(startOf(question))).map(stem));
	if (words.has('or')) return undefined;
	return word =>
		word.kind === 'word' &&
		word.text.length > 1 &&
		words.has(stem(word)) &&
		!/^(?:not?|non|never|without)$/.test(word.text);
}
