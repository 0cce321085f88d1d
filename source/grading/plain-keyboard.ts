// The same word, as a keyboard without its letters writes it.

import {loadLibrary} from '../support/libraries.js';
import type {Comparison} from './verdict.js';

/** Each letter, and the pattern of what may stand for it. */
const standIns: Record<string, string> = {
	ä: 'ae',
	ö: 'oe',
	ü: 'ue',
	ß: 'ss',
	œ: 'oe',
	æ: 'ae',
	ø: 'oe',
	å: 'aa',
	ō: 'o[ou]',
	ū: 'uu',
	ā: 'aa',
	ē: 'e[ei]',
	ī: 'ii',
	ё: 'е',
};

/** Arabic and Hebrew vowel marks, and the stress on a Cyrillic vowel. They are optional, but must be right if typed. */
const optionalMark = /[\u064b-\u0652\u0670\u0640\u0591-\u05c7]|(?<=\p{Script=Cyrillic})[\u0300\u0301]/gu;

export function hasOptionalMarks(word: string): boolean {
	return word.search(optionalMark) !== -1;
}

/** Both are words in lower case. */
export function isPlainSpelling(typed: string, word: string): boolean {
	if (/^[a-z]*$/.test(word) || word.length > 100) return false;
	// An answer that has no marks says nothing against those that are typed.
	const guess = hasOptionalMarks(word) ? typed : typed.replaceAll(optionalMark, '');
	const pattern = word
		.replaceAll(optionalMark, '$&?')
		.replaceAll(/\p{L}/gu, letter => (standIns[letter] ? `(?:${letter}|${standIns[letter]})` : letter));
	return new RegExp(`^${pattern}$`, 'u').test(word.includes('ё') ? guess : guess.replaceAll('ё', 'е'));
}

const toneMarks = '\u0304\u0301\u030c\u0300';

/** From 1 to 4, and 0 for what is no tone mark. */
const toneOf = (mark: string): number => toneMarks.indexOf(mark) + 1;

/** `ni3 hao3` for `nǐ hǎo`. Nothing unless the guess has tone numbers and the answer's letters. */
export function comparePinyin(guess: string, answer: string): Comparison | undefined {
	if (!/[a-zü:][1-5]/i.test(guess) || !/^[\p{Script=Latin}\P{L}]*$/u.test(answer)) return undefined;
	const simplify = (text: string): string =>
		text
			.toLowerCase()
			.normalize('NFD')
			.replaceAll(/u\u0308|u:/g, 'v')
			.replaceAll(/[^a-z\d\p{M}]/gu, '');
	const typed = simplify(guess);
	const marked = simplify(answer);
	if (!/\p{M}/u.test(marked) || typed.replaceAll(/\d/g, '') !== marked.replaceAll(/\p{M}/gu, '')) return undefined;
	// A number ends its syllable, and one with the neutral tone may have none.
	const pattern = marked.replaceAll(
		/(\p{M})([aeiouv]{0,2}(?:ng?|r)?r?)|[a-z]/gu,
		(letter, mark?: string, rest = '') => {
			if (!mark) return letter;
			const optionalTone = `(?:${toneOf(mark)})?`;
			return [...rest].map(next => optionalTone + next).join('') + optionalTone;
		},
	);
	const tones = [...marked].map(toneOf).filter(tone => tone > 0);
	const sounded = typed.replaceAll(/[05]/g, '');
	const hasSameTones = sounded.replaceAll(/\D/g, '') === tones.join('');
	return {outcome: hasSameTones && new RegExp(`^${pattern}$`).test(sounded) ? 'right' : 'close'};
}

export function isKana(text: string): boolean {
	return /[ぁ-ゖァ-ヺ]/.test(text) && /^[ぁ-ゖァ-ヺー\P{L}]+$/u.test(text);
}

/** What is said as another kana is: は as wa, and so on. */
const soundAlikes: Record<string, string> = {は: 'わ', へ: 'え', を: 'お', づ: 'ず', ぢ: 'じ'};
const lengtheners = [
	['[あかさたなはまやらわがざだばぱゃぁ]', 'あ'],
	['[いきしちにひみりぎじぢびぴぃ]', 'い'],
	['[うくすつぬふむゆるぐずづぶぷゔゅぅ]', 'う'],
	['[えけせてねへめれげぜでべぺぇ]', 'えい'],
	['[おこそとのほもよろごぞどぼぽょぉ]', 'おう'],
];

/** Romaji, or the other syllabary, for an answer in kana. Nothing if it is another word. */
export function compareKana(guess: string, answer: string): Comparison | undefined {
	if (!isKana(answer) || guess.length > 200) return undefined;
	const {toHiragana} = loadLibrary('wanakana');
	const read = (text: string): string =>
		toHiragana(text, {convertLongVowelMark: false})
			.replaceAll(/[^\p{L}\d]/gu, '')
			.replaceAll(/ん+/g, 'ん');
	const romaji = guess
		.toLowerCase()
		.replaceAll('ō', 'ou')
		.replaceAll(/[āīūē]/g, vowel => vowel.normalize('NFD').charAt(0).repeat(2))
		.replaceAll(/m(?=[bp])/g, 'n')
		.replaceAll('tch', 'cch');
	const pattern = read(answer).replaceAll(
		/(?<=(.))ー/g,
		(_, before: string) => `[ー${lengtheners.find(([row = '']) => new RegExp(row).test(before))?.[1] ?? ''}]`,
	);
	const typed = read(romaji);
	if (new RegExp(`^${pattern}$`).test(typed)) return {outcome: 'right'};
	if (!new RegExp(`^${pattern.replaceAll(/[はへをづぢ]/g, kana => `[${kana}${soundAlikes[kana]}]`)}$`).test(typed))
		return undefined;
	return {outcome: /[a-z]/i.test(guess) ? 'right' : 'slip'};
}
