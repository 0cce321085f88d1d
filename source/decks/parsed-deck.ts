// What every deck format shares: the shape of what it reads, and of how it writes.

import type {CardId} from '../model/card-id.js';
import type {DeckSettings, Surroundings} from '../model/deck-settings.js';
import type {Entry, Fields, Note, Place} from '../model/note.js';
import {formatCount} from '../support/text.js';
import {limits} from './limits.js';
import type {TablePreview} from './tables/read-table.js';
import type {Vault} from './vault/vault.js';

/** The fields that a form or a column can hold. */
export const fieldNames = ['question', 'answer', 'category', 'also', 'wrong', 'hint', 'note', 'tags'] as const;

export type FieldName = (typeof fieldNames)[number];

/** An error is something left unread. A warning is a guess or an oddity. Line 0 means the whole file. */
export type Problem = {line: number; severity: 'error' | 'warning'; message: string};

export type Splice = {start: number; end: number; text: string};

/** How to change a file in its own style. */
export type DeckEditor = {
	/** The fields that the file has room for. */
	fields: readonly FieldName[];
	/** Those of one note, where it has fewer. */
	fieldsOf?(note: Note): readonly FieldName[];
	add(fields: Fields): Splice[];
	/** In the syntax of another program that reads the file. That can't hold every text, so `add` stands in where it fails. */
	addInStyle?(fields: Fields): Splice[] | undefined;
	/** Leaves alone whatever `fields` has as the note had it. */
	replace(note: Note, fields: Fields): Splice[];
	remove(note: Note): Splice[];
	/** For an import, which writes whole entries. Only Markdown has them. */
	entries?: {
		addAll(entries: readonly Entry[]): Splice[];
		rewrite(note: Note, entries: readonly Entry[]): Splice[];
		markAsCurrent(): Splice[];
	};
};

/** The Anki deck that an import made a file of, and the version of the format that it wrote. */
export type ImportMark = {deck: string; version: number};

export type ParsedDeck = {
	notes: Note[];
	problems: Problem[];
	settings: DeckSettings;
	/** Absent when the file is too broken to be changed safely. */
	editor?: DeckEditor;
	/** Why the file is no deck, if it is something else, such as a README. */
	whyNoDeck?: string;
	isMarkdown?: boolean;
	importMark?: ImportMark;
	embeddedPictures?: Map<string, string>;
	/** As the header names them, in the form of the setting. */
	language?: string;
	table?: TablePreview;
	/** The ids that lines would have as cards, which were passed over for having no history. */
	passedOver?: CardId[];
};

/** All that reading a file depends on, besides its content. */
export type ReadContext = Surroundings & {
	path: string;
	/** It was named on the command line, not found in a folder. */
	isNamed?: boolean;
	vault?: Vault;
	/** Whether the learner has studied a card. Such a card stays one, where the line would otherwise be passed over. */
	hasHistory?(card: CardId): boolean;
};

export function emptyDeck(): ParsedDeck {
	return {notes: [], problems: [], settings: {}};
}

export function error(line: number, message: string): Problem {
	return {line, severity: 'error', message};
}

export function warning(line: number, message: string): Problem {
	return {line, severity: 'warning', message};
}

/** Past the limit, one last problem says that there are more. It is an error if any of those is. */
export function report({problems}: Pick<ParsedDeck, 'problems'>, problem: Problem): void {
	const last = problems[limits.problemsInFile];
	if (problems.length < limits.problemsInFile) problems.push(problem);
	else if (!last)
		problems.push({
			...problem,
			message: `more problems follow; only the first ${formatCount(limits.problemsInFile)} are listed`,
		});
	else if (isError(problem)) last.severity = 'error';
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

/** Splices count in the text as it was read, where every line ends in one character. */
export function applySplices(text: string, splices: readonly Splice[]): string {
	const lineEnding = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
	const pieces: string[] = [];
	let [seen, real] = [0, 0];
	const advanceTo = (offset: number): number => {
		for (; seen < offset; seen++) real += text.startsWith('\r\n', real) ? 2 : 1;
		return real;
	};
	for (const {start, end, text: added} of splices.toSorted((one, other) => one.start - other.start)) {
		pieces.push(text.slice(real, advanceTo(start)), added.replaceAll('\n', lineEnding));
		advanceTo(end);
	}
	return pieces.join('') + text.slice(real);
}

/** `file:line: message`, as editors and build tools read it. */
export function describeProblem(file: string, {line, severity, message}: Problem): string {
	return `${file}:${Math.max(line, 1)}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}
