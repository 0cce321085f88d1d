// In a language that is being learnt, most changes of a letter make another form. So little is forgiven.

import {foldLetters} from '../support/text.js';
import {languages} from './languages/index.js';
import type {Language} from './languages/language.js';
import {hasOptionalMarks} from './plain-keyboard.js';
import {differenceOf, isNear} from './slip-cost.js';
import {type Comparison, retry} from './verdict.js';

/** These are letters of their own, and no accented ones. */
const ownLetters = /[äöüñåøй]/g;

const longestShortWord = 3;

/** For two words that differ only in accents. With no language known, what tells forms apart in any of ours counts. */
export function compareAccents(typed: string, word: string, language: Language | undefined): Comparison {
	const marksOf = (text: string): string[] => [...text.normalize('NFD').matchAll(/\p{M}/gu)].map(String);
	// A tone or a vowel mark that is typed has to be right.
	if (hasOptionalMarks(typed) || (language?.code === 'zh' && marksOf(typed).length > 0)) return {outcome: 'close'};
	if (typed.replaceAll('й', 'и') === word.replaceAll('й', 'и'))
		return typed.at(-1) === word.at(-1) ? retry('spelling') : {outcome: 'close'};
	const skeleton = (text: string): string =>
		text.replaceAll(/./gu, letter => (letter.match(ownLetters) ? letter : foldLetters(letter)));
	const isTelling = (language ? [language] : languages).some(({tellingAccent}) =>
		[typed, word].some(text => tellingAccent?.test(text)),
	);
	// Leaving an accent out is the keyboard's fault, and putting one in is a belief about the word.
	const accentsIn = (text: string): number => marksOf(text.replaceAll('ç', 'c')).length;
	const hasAddedAccent = accentsIn(typed) > accentsIn(word);
	const isOtherWord =
		hasAddedAccent ||
		word.length <= longestShortWord ||
		skeleton(typed) !== skeleton(word) ||
		language?.code === 'zh' ||
		(isTelling && typed.slice(-6) !== word.slice(-6));
	return isOtherWord ? retry('accents') : {outcome: 'slip'};
}

/** Two neighbours swapped, or letters that are doubled in one word and single in the other. */
function isSlipOfFingers(typed: string, word: string, {tellingLetters}: Language): boolean {
	const {extra, missing} = differenceOf(typed, word);
	const undoubled = (text: string): string => text.replaceAll(/(.)\1(?=.)/g, '$1');
	const telling = (text: string): string => tellingLetters?.exec(text)?.[0] ?? '';
	if (extra.length === 2 && missing === [...extra].reverse().join(''))
		return !(telling(word).includes(missing) && telling(typed).includes(extra));
	return word.length > longestShortWord && undoubled(typed) === undoubled(word) && telling(typed) === telling(word);
}

/** For two words that differ in more than accents. */
export function compareForeignLetters(typed: string, word: string, language: Language): Comparison {
	const bareTyped = foldLetters(typed);
	const bareWord = foldLetters(word);
	if (!isNear(bareTyped, bareWord)) return {outcome: 'wrong'};
	// One character of Chinese is a word, and one of Korean a syllable.
	if (word.length < 2 || (word.length < 3 && /^[a-z]*$/.test(bareWord))) return {outcome: 'wrong'};
	if (/\p{Script=Han}/u.test(word) || word.length < 3) return {outcome: 'close'};
	// The ending is what is being learnt, so a second try at it would be a second guess.
	if (bareTyped.at(-1) !== bareWord.at(-1)) return {outcome: 'close'};
	const ownLettersOf = (text: string): string => text.match(ownLetters)?.join() ?? '';
	const isSlip =
		isSlipOfFingers(bareTyped, bareWord, language) &&
		ownLettersOf(typed) === ownLettersOf(word) &&
		typed.at(-1) === word.at(-1);
	return isSlip ? {outcome: 'slip'} : retry('spelling');
}
