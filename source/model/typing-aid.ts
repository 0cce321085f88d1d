// Help with the letters that a US keyboard lacks.

import {wordsOf} from '../content/parts.js';
import {isKana} from '../grading/kana.js';
import {isEnglish} from '../grading/languages/index.js';
import {groupBy, memoize, memoizeWeakly} from '../support/collections.js';
import {loadLibrary} from '../support/libraries.js';
import type {Card, CardFile} from './card.js';
import {languageOf} from './languages.js';

const commonLetters = 'áàâäãåāæçéèêëēíìîïīñóòôöõøōœßúùûüūý';
const plainKeys: Record<string, string> = {
	ß: 's',
	œ: 'o',
	æ: 'a',
	ø: 'o',
	ł: 'l',
	đ: 'd',
	ð: 'd',
	ı: 'i',
	þ: 't',
	'¿': '?',
	'¡': '!',
};

function keyOf(letter: string): string {
	return plainKeys[letter] ?? letter.normalize('NFD').charAt(0);
}

/** Those in the answers of a deck that is asked one way round or the other, the commonest first. */
const lettersIn = memoizeWeakly(({cards}: CardFile) =>
	memoize((isReversed: boolean): string[] => {
		const answers = cards
			.slice(0, 2000)
			.map(card => (card.isReversed === isReversed ? card.answer : card.question).slice(0, 100));
		const found =
			answers
				.join()
				.normalize()
				.toLowerCase()
				.match(/[¡¿ß-öø-ɏḀ-ỿάέήίόύώёй]/g) ?? [];
		return [...groupBy(found, String).values()]
			.sort((one, other) => other.length - one.length)
			.flatMap(([letter]) => letter ?? []);
	}),
);

/** What a letter turns into next: each of its accented forms, the deck's own first, and then itself. Nothing in a deck that needs none. */
export function nextForm(letter: string, card: Card): string | undefined {
	const own = lettersIn(card.file)(card.isReversed);
	const language = own.length > 0 || card.rules.language ? languageOf(card, 'answer') : undefined;
	if (own.length === 0 && (!language || isEnglish(language))) return undefined;
	const lower = letter.toLowerCase();
	const key = keyOf(lower);
	const forms = [...new Set([key, ...own, ...(language?.letters ?? commonLetters)])].filter(
		form => keyOf(form) === key && (lower === letter || form !== 'ß'),
	);
	const next = forms[(forms.indexOf(lower) + 1) % forms.length];
	return forms.length < 2 ? undefined : lower === letter ? next : next?.toUpperCase();
}

/** Whether romaji is to turn into kana as it is typed. */
export function typesKana(card: Card): boolean {
	const answers = [wordsOf(card.back), ...card.also];
	return answers.some(isKana) && !/[a-z]/i.test(answers[0] ?? '');
}

/** An `n` at the end waits for the next letter, which may make it a syllable. With `isWhole` it is ん. */
export function withKana(text: string, card: Card, isWhole = false): string {
	const {toKana, toKatakana} = loadLibrary('wanakana');
	const waiting = isWhole ? '' : (/ny?$/i.exec(text)?.[0] ?? '');
	const kana = text
		.slice(0, text.length - waiting.length)
		.replaceAll(/[a-z'-]+/gi, romaji => toKana(romaji.toLowerCase()))
		.replaceAll(/[んン]{2}/g, 'ん');
	return (
		(/[ァ-ヺ]/.test(card.answer) && !/[ぁ-ゖ]/.test(card.answer)
			? kana.replaceAll(/[ぁ-ゖ]+/g, run => toKatakana(run))
			: kana) + waiting
	);
}
