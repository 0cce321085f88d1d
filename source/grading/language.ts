import {unmarked} from '../content/parse.js';
import {countOf} from '../support/collections.js';
import {isListed} from './compare-words.js';
import {type Token, tidy, tokenize} from './tokens.js';

/** Fewer answers than this say nothing about their language. */
export const leastAnswersToTell = 3;

const sampleSize = 200;

function wordsOf(answer: string): Token[] {
	return tokenize(tidy(unmarked(answer.slice(0, 200)))).filter(
		({kind, text, written}) => kind === 'word' && text.length > 2 && !/^[A-Z]+$/.test(written),
	);
}

function areMostlyUnlisted(words: readonly Token[]): boolean {
	return countOf(words, isListed) * 2 < words.length;
}

export function areMostlyNotEnglish(answers: readonly string[]): boolean {
	const step = Math.ceil(answers.length / sampleSize);
	const sample = answers.filter((_, index) => index % step === 0);
	return sample.length >= leastAnswersToTell && areMostlyUnlisted(sample.flatMap(wordsOf));
}

/** A phrase gives its language away by its lower-case words, as names don't count. */
export function isForeignPhrase(answer: string): boolean {
	const words = wordsOf(answer).filter(({text, written}) => text === written);
	return words.length > 1 && areMostlyUnlisted(words);
}
