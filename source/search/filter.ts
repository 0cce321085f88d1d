// Filters for lists of names, without regard to case or accents. Each is given a text that is folded already.

import {countOf} from '../support/collections.js';
import {foldLetters} from '../support/text.js';

type Matcher = (folded: string) => boolean;

const wordsOf = (query: string): string[] => foldLetters(query).split(/\s+/).filter(Boolean);

/** Whether a text holds every word of the query. */
export function matcherFor(query: string): Matcher {
	const words = wordsOf(query);
	return folded => words.every(word => folded.includes(word));
}

/** As `matcherFor`, but `lecture 3` finds lecture 03 and not lecture 30. */
export function numberedMatcherFor(query: string): Matcher {
	const words = wordsOf(query);
	const isNumber = (word: string): boolean => /^\d+$/.test(word);
	const numbers = words.filter(isNumber).map(word => new RegExp(`(?<!\\d)0*${word}(?!\\d)`));
	return folded => words.every(word => folded.includes(word)) && numbers.every(number => number.test(folded));
}

/** How many of the query's words stand side by side in a text as they do in the query, and how many start a word there. */
export function closenessTo(query: string): (folded: string) => number {
	const words = wordsOf(query);
	const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
	const startsWord = (word: string, folded: string): boolean =>
		folded.split(/[^\p{L}\p{N}]+/u).some(own => own.startsWith(word));
	return folded => countOf(pairs, pair => folded.includes(pair)) + countOf(words, word => startsWord(word, folded));
}
