// Languages of which little more is known than how to tell them.

import type {Language} from './language.js';

export const others: readonly Language[] = [
	{code: 'ja', looksLike: /[\p{Script=Hiragana}\p{Script=Katakana}]/u, letters: 'ōūāēī'},
	{
		code: 'zh',
		looksLike: /\p{Script=Han}|[ǎěǐǒǔǖǘǚǜ]|^(?:zh|x[iu]|q[iī]).*[āēīōūáéíóúàèìòù]/u,
		letters: 'āáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜ',
	},
	{code: 'ko', looksLike: /\p{Script=Hangul}/u},
	{code: 'el', looksLike: /\p{Script=Greek}{3}/u, letters: 'άέήίόύώ'},
	{code: 'ar', looksLike: /\p{Script=Arabic}/u},
	{code: 'he', looksLike: /\p{Script=Hebrew}/u},
];
