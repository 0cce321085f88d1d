import {loadLibrary} from '../support/libraries.js';
import type {Comparison} from './verdict.js';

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
