// Korean as a US keyboard writes it: the Revised Romanization, by sound or letter by letter.

import {loadLibrary} from '../support/libraries.js';
import type {Comparison} from './verdict.js';

// In Unicode's order. Where a letter has several spellings, the first is the usual one.
const initials = 'g kk n d tt r|l m b pp s ss  j jj ch k t p h'.split(' ');
const vowels = 'a ae ya yae eo e yeo ye o wa wae oe yo u wo we wi yu eu ui i'.split(' ');
const finals = ' k|g kk gs n nj nh t|d l|r lg lm lb ls lt lp lh m p|b bs s ss ng j ch k t p h'.split(' ');

const firstSyllable = 0xac00;

/** As in 월요일(月). */
const hanja = / ?\(\p{Script=Han}+\)/gu;

export function isHangul(text: string): boolean {
	return /[가-힣]/.test(text) && /^[가-힣\P{L}]+$/u.test(text.replaceAll(hanja, ''));
}

const anyOf = (spellings: readonly string[]): string =>
	[...new Set(spellings.flatMap(one => one.split('|')))].sort((one, other) => other.length - one.length).join('|');

/** A consonant goes with the next syllable if that would else start with a vowel. */
const syllable = new RegExp(`(${anyOf(initials)})(${anyOf(vowels)})((?:${anyOf(finals)})(?![aeiouwy])|)-?`, 'g');

/** `mul` as 물. A hyphen ends a syllable, as in `hanguk-eo`. */
export function toHangul(text: string): string {
	const placeIn = (spellings: readonly string[], typed: string): number =>
		spellings.findIndex(one => one.split('|').includes(typed));
	return text.toLowerCase().replaceAll(syllable, (_, initial: string, vowel: string, final: string) => {
		const place =
			(placeIn(initials, initial) * vowels.length + placeIn(vowels, vowel)) * finals.length + placeIn(finals, final);
		return String.fromCharCode(firstSyllable + place);
	});
}

function spellingsOf(character: string): string {
	const place = character.charCodeAt(0) - firstSyllable;
	const letters = [
		initials[Math.floor(place / finals.length / vowels.length)],
		vowels[Math.floor(place / finals.length) % vowels.length],
		finals[place % finals.length],
	];
	return letters.map(spellings => `(?:${spellings})`).join('');
}

/** Latin letters for an answer in Hangul, or its Hangul without its hanja. Nothing if they are another word. */
export function compareHangul(guess: string, written: string): Comparison | undefined {
	if (!isHangul(written) || written.length > 200) return undefined;
	const answer = written.replaceAll(hanja, '');
	if (!/[a-z]/i.test(guess)) return guess === answer ? {outcome: 'right'} : undefined;
	const bare = (text: string): string => text.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');
	const isSpelt = new RegExp(`^${bare(answer).replaceAll(/[가-힣]/g, spellingsOf)}$`).test(bare(guess));
	return isSpelt || bare(loadLibrary('es-hangul').romanize(answer)) === bare(guess) ? {outcome: 'right'} : undefined;
}
