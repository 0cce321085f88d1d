// A Markdown file as its syntaxes see it, and what they give back. None of them changes what another sees.

import type {GapSyntax} from '../../../content/clozes.js';
import {commentFinder, fenceFinder} from '../../../content/markdown-lines.js';
import type {DeckSettings} from '../../../model/deck-settings.js';
import type {FieldName, Note, Place} from '../../../model/note.js';
import type {Problem} from '../../problems.js';
import {withoutBookkeeping} from './bookkeeping.js';
import type {Rules} from './rules.js';
import {startsCard} from './syntax.js';

/** One field as it is written. Its text runs from `textStart` to `end`, and its marker starts at `start`. */
export type WrittenField = {
	name: FieldName;
	/** The name of an extra field. */
	label?: string;
	lines: string[];
	start: number;
	textStart: number;
	end: number;
	/** Writing it anew would lose something, such as a comment in the middle of it. */
	isFixed?: boolean;
};

/** The lines of one note. `foreign` is any syntax that has no place for more fields. */
export type Block = Place & {
	layout: 'marked' | 'one-line' | 'foreign';
	kind: Note['kind'];
	gapSyntax?: GapSyntax;
	category: string;
	tags?: readonly string[];
	fields: WrittenField[];
	/** A table has made its note already. */
	note?: Note;
	/** That of the heading which is its question. */
	level?: number;
	/** A line of stars stands between its sides. */
	isDivided?: boolean;
	/** Its heading is only its name, as flashimp wants one for each card. */
	isNamed?: boolean;
	/** Those that are written further down, for several blocks at once. */
	schedules?: Note['schedules'];
	/** Its category is what follows the plugin's tag. */
	isFiledByTag?: boolean;
};

/** What the lines above say about a line. */
export type Above = Readonly<{
	/** The last heading, the one before it, and its line if nothing but prose has followed it. */
	heading: {title: string; before: string; index?: number};
	/** From the last line of tags. `deck` is what follows `#flashcards/`. */
	tagged: {deck?: string; tags?: readonly string[]};
	/** Where the prose since the last card, heading or rule starts, and where its last paragraph does. */
	proseStart: number;
	paragraphStart: number;
	hasCards: boolean;
}>;

/** The lines of a table. Whether it holds cards can depend on the rest of the file. */
export type Table = {first: number; end: number; above: Above};

export type Found = {
	/** The index of the first line after it. Without one, nothing was read, and the next syntax has its turn. */
	end?: number;
	blocks?: Block[];
	problems?: Problem[];
	/** Warnings that matter only if the file turns out to be a deck. */
	remarks?: Problem[];
	settings?: DeckSettings;
	table?: Table;
} & Partial<Pick<Above, 'heading' | 'tagged'>>;

/** Reads what starts at a line. Nothing if it is not of this syntax. */
export type Syntax = (page: Page, index: number, above: Above) => Found | undefined;

export function categoryUnder({tagged, heading}: Above): string {
	return tagged.deck ?? heading.title;
}

/** For a block that is found by its heading, and not in the walk over the lines. */
export function underHeading(title: string): Above {
	return {heading: {title, before: ''}, tagged: {}, proseStart: 0, paragraphStart: 0, hasCards: false};
}

export class Page {
	readonly text: string;
	readonly lines: readonly string[];
	readonly rules: Rules;
	readonly findFenceEnd: ReturnType<typeof fenceFinder>;
	readonly findCommentEnd: ReturnType<typeof commentFinder>;
	readonly #offsets: Uint32Array;

	constructor(text: string, lines: readonly string[], rules: Rules) {
		this.text = text;
		this.lines = lines;
		this.rules = rules;
		this.findFenceEnd = fenceFinder(lines, startsCard);
		this.findCommentEnd = commentFinder(lines, startsCard);
		this.#offsets = new Uint32Array(lines.length + 1);
		for (const [index, line] of lines.entries()) this.#offsets[index + 1] = this.offsetOf(index) + line.length + 1;
	}

	line(index: number): string {
		return this.lines[index] ?? '';
	}

	offsetOf(index: number): number {
		return this.#offsets[index] ?? 0;
	}

	endOf(index: number): number {
		return this.offsetOf(index) + this.line(index).length;
	}

	/** After the hashes, if the line is a heading. */
	startOfText(index: number): number {
		return this.offsetOf(index) + (/^#{1,6} /.exec(this.line(index))?.[0].length ?? 0);
	}

	/** Before any marks that a plugin has put at the end of the line. */
	endOfText(index: number): number {
		return this.offsetOf(index) + withoutBookkeeping(this.line(index), this.rules.isTagged).length;
	}

	isBlank(index: number): boolean {
		return this.line(index).trim() === '';
	}

	/** The index after a line, or after the whole code fence that it opens. */
	after(index: number): number {
		return (this.findFenceEnd(this.line(index), index) ?? index) + 1;
	}

	/** A field with no marker, which is the text between two offsets without the space around it. */
	fieldBetween(name: FieldName, from: number, to: number): WrittenField {
		const written = this.text.slice(from, Math.max(from, to));
		const start = from + written.length - written.trimStart().length;
		return {name, lines: [written.trim()], start, textStart: start, end: start + written.trim().length};
	}

	/** A block that takes the lines from `first` to `last`. */
	block(
		first: number,
		last: number,
		above: Above,
		rest: Pick<Block, 'layout' | 'kind' | 'fields'> & Partial<Block>,
	): Block {
		const {tags, deck} = above.tagged;
		const line = first + 1;
		const start = this.offsetOf(first);
		const end = this.endOf(last);
		return {line, start, end, category: categoryUnder(above), tags, isFiledByTag: deck !== undefined, ...rest};
	}
}
