import type {TokenType} from 'sugar-high/core';
import {loadLibrary} from '../support/libraries.js';

export type CodeToken = {type: TokenType; value: string};

const longestCode = 20_000;

/** The code in pieces that join up to it. Nothing for a language that is not known. */
export function highlight(code: string, language: string | undefined): CodeToken[] | undefined {
	if (!language || code.length > longestCode) return undefined;
	const {lang, languages} = loadLibrary('sugar-high/lang');
	const known = languages.find(({id}) => id === lang(language));
	if (!known) return undefined;
	const {lines} = loadLibrary('sugar-high/core').parse(code, known.config);
	const tokens = lines.flatMap(({tokens}, index): CodeToken[] => [
		...(index > 0 ? [{type: 'break', value: '\n'} as const] : []),
		...tokens,
	]);
	return tokens.map(({value}) => value).join('') === code ? tokens : undefined;
}
