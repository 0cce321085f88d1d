import {french} from './french.js';
import {german} from './german.js';
import {italian} from './italian.js';
import {english, type Language, unknownLanguage} from './language.js';
import {others} from './others.js';
import {portuguese} from './portuguese.js';
import {russian} from './russian.js';
import {spanish} from './spanish.js';

export const languages: readonly Language[] = [spanish, french, german, italian, portuguese, russian, ...others];

/** `code` may name a region too, as `pt-br` does. */
export function languageWithCode(code: string): Language {
	const table = [english, ...languages].find(language => language.code === code.split('-')[0]) ?? unknownLanguage;
	return {...table, code};
}

export function isEnglish({code}: Language): boolean {
	return /^en\b/.test(code);
}
