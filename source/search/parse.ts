// The one language in which the browser, the command line, exams and the readiness map pick cards.

import {excerpt, listChoices} from '../support/text.js';

const stateNames = ['due', 'new', 'suspended', 'leech', 'known', 'missed', 'marked', 'buried'] as const;

export type StateName = (typeof stateNames)[number];

/** The pieces of a text between its wildcards. */
export type Pattern = readonly string[];

export type NameKind = 'tag' | 'deck' | 'category';

export type Search =
	| {kind: 'all' | 'any'; parts: readonly Search[]}
	| {kind: 'not'; part: Search}
	| {kind: 'words'; pattern: Pattern}
	// Where no card has such a tag, `#include` is a word like any other.
	| {kind: NameKind; pattern: Pattern; mayBeWord?: boolean}
	| {kind: 'state'; states: readonly StateName[]}
	| {kind: 'missed'; days: number};

/** After a `mistake`, the `search` is what the text most likely will be once it is typed to its end. */
export type Parsed = {search: Search; mistake?: string};

export const everything: Search = {kind: 'all', parts: []};

const mostTokens = 1000;
const deepestBrackets = 20;

/** A bracket, a minus, or a term. Inside a term, brackets that pair up are its own, as in `f(x)`. */
const token = /[()]|-(?=[^\s)])|(?:"(?:[^"\\]|\\.?)*"?|\\.?|\([^\s()"]*\)|[^\s()"\\])+/gs;

/** Quotes go, and a backslash makes the mark after it plain text. */
function patternOf(text: string): Pattern {
	const pieces = [''];
	for (const [whole, escaped] of text.matchAll(/\\(["*\\()])|./gs)) {
		if (whole === '*') pieces.push('');
		else if (whole !== '"') pieces[pieces.length - 1] += escaped ?? whole;
	}
	return pieces;
}

function termOf(text: string, complain: (mistake: string) => Search): Search {
	if (text.replaceAll(/\\.|[^"]/gs, '').length % 2 === 1) complain(`The quote in ${excerpt(text)} is not closed.`);
	// Anki puts the quote before the name of the field.
	const [prefix = '', field = 'tag'] = /^#|^"?(tag|deck|category|is|missed):/i.exec(text) ?? [];
	const pattern = patternOf(text.slice(prefix.length));
	const value = pattern.join('*').toLowerCase();
	const kind = field.toLowerCase();
	if (prefix === '') return {kind: 'words', pattern};
	if (kind === 'is') {
		const states = value === '' ? [] : stateNames.filter(name => name.startsWith(value));
		const refusal = value === '' ? 'After is: comes' : `There is no is:${excerpt(value, 20)}. Use`;
		return states.length > 0 ? {kind: 'state', states} : complain(`${refusal} ${listChoices(stateNames)}.`);
	}
	if (kind === 'missed') {
		const isDays = /^[1-9]\d{0,4}$/.test(value);
		return isDays ? {kind, days: Number(value)} : complain('After missed: comes a number of days, as in missed:7.');
	}
	if (value === '') return complain(`After ${prefix} comes the name of a ${kind}.`);
	return {kind: kind as NameKind, pattern, mayBeWord: prefix === '#'};
}

/** For example, `valve "left atrium" #Renal -#Heart (is:due or missed:7)`. Terms side by side must all hold. */
export function parseSearch(text: string): Parsed {
	const tokens = text.match(token) ?? [];
	if (tokens.length > mostTokens) return {search: everything, mistake: `A search has at most ${mostTokens} terms.`};
	let next = 0;
	let mistake: string | undefined;
	const complain = (said: string): Search => {
		mistake ??= said;
		return everything;
	};
	const isAt = (word: string): boolean => tokens[next]?.toLowerCase() === word;
	const isAtEnd = (): boolean => next >= tokens.length || isAt(')') || isAt('or');

	function readOne(depth: number): Search {
		const word = tokens[next++] as string;
		if (depth > deepestBrackets) return complain(`Brackets go at most ${deepestBrackets} deep.`);
		if (word === '-' && !isAtEnd()) return {kind: 'not', part: readOne(depth + 1)};
		if (word !== '(') return word.toLowerCase() === 'and' ? everything : termOf(word, complain);
		const inner = isAt(')') ? complain('There is nothing between ( and ).') : readAlternatives(depth + 1);
		if (tokens[next++] !== ')') complain('A ( is not closed. To find a bracket, put it in quotes.');
		return inner;
	}

	function readAlternatives(depth: number): Search {
		const alternatives: Search[][] = [[]];
		while (next < tokens.length && !isAt(')')) {
			if (isAt('or')) {
				alternatives.push([]);
				next++;
			} else alternatives.at(-1)?.push(readOne(depth));
		}
		const filled = alternatives.filter(parts => parts.length > 0);
		if (alternatives.length > 1 && filled.length < alternatives.length)
			complain('"or" needs something on each side. To find the word, put it in quotes.');
		return filled.length === 0 ? everything : {kind: 'any', parts: filled.map(parts => ({kind: 'all', parts}))};
	}

	const parts = [readAlternatives(0)];
	while (next++ < tokens.length) {
		complain('A ) has no ( before it. To find a bracket, put it in quotes.');
		parts.push(readAlternatives(0));
	}
	return {search: {kind: 'all', parts}, mistake};
}

/** A name as a search must have it, in quotes if need be. */
export function quoted(name: string): string {
	return /[\s"*\\()]/.test(name) ? `"${name.replaceAll(/["*\\]/g, '\\$&')}"` : name;
}
