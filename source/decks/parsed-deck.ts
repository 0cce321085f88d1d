// What every deck format shares: the shape of what it reads, and of how it writes.

import type {CardRules} from '../model/card.js';

/** A card as a file holds it. An empty category stands for the deck's name. */
export type CardFields = {
	question: string;
	answer: string;
	category: string;
	also?: readonly string[];
	wrong?: readonly string[];
	hint?: string;
	note?: string;
};

export type FieldName = keyof CardFields;

export const fieldNames: readonly FieldName[] = ['question', 'answer', 'category', 'also', 'wrong', 'hint', 'note'];

/** A stretch of the text, by offsets, and the line on which it starts. */
export type Place = {line: number; start: number; end: number};

export type Entry = CardFields & Place;

/** An error is something left unread. A warning is a guess or an oddity. Line 0 means the whole file. */
export type Problem = {line: number; severity: 'error' | 'warning'; message: string};

export type DeckSettings = CardRules & {title?: string; reverse?: boolean};

export type Splice = {start: number; end: number; text: string};

/** How to change a file in its own style. */
export type DeckEditor = {
	/** The fields that the file has room for. */
	fields: readonly FieldName[];
	add(card: CardFields): Splice[];
	replace(entry: Entry, card: CardFields): Splice[];
	remove(entry: Entry): Splice[];
};

export type ParsedDeck = {
	entries: Entry[];
	problems: Problem[];
	settings: DeckSettings;
	/** Absent when the file is too broken to be changed safely. */
	editor?: DeckEditor;
	/** The file is something else, such as a README. */
	isNoDeck?: boolean;
};

export function emptyDeck(): ParsedDeck {
	return {entries: [], problems: [], settings: {}};
}

export function error(line: number, message: string): Problem {
	return {line, severity: 'error', message};
}

export function warning(line: number, message: string): Problem {
	return {line, severity: 'warning', message};
}

export function isError(problem: Problem): boolean {
	return problem.severity === 'error';
}

/** Adds lines at the end of the text, after `breaks` line breaks. */
export function appendLines(text: string, lines: string, breaks = 1): Splice[] {
	const present = text === '' ? breaks : (/\n*$/.exec(text.slice(-breaks))?.[0].length ?? 0);
	return [{start: text.length, end: text.length, text: `${'\n'.repeat(breaks - present)}${lines}\n`}];
}

export function removeLines(text: string, {start, end}: Place): Splice[] {
	return [{start, end: Math.min(end + 1, text.length), text: ''}];
}
