import type {GapSyntax} from '../../../content/clozes.js';
import type {Note, Place} from '../../../model/note.js';
import {type FieldName, type ParsedDeck, type Problem, report, warning} from '../../parsed-deck.js';
import type {Rules} from './rules.js';
import {commentFinder, fenceFinder} from './syntax.js';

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
};

/** Reads what starts at a line, and returns the index of the first line after it. Nothing if it is not of this syntax. */
export type Syntax = (scan: Scan, index: number) => number | undefined;

/** A Markdown file being read: what every syntax needs to know, and where it puts what it finds. */
export class Scan {
	readonly blocks: Block[] = [];
	/** Warnings that matter only if the file turns out to be a deck. */
	readonly doubts: Problem[];
	readonly text: string;
	readonly lines: readonly string[];
	readonly rules: Rules;
	readonly parsed: ParsedDeck;
	readonly findFenceEnd: ReturnType<typeof fenceFinder>;
	readonly findCommentEnd: ReturnType<typeof commentFinder>;
	/** The last heading read, the one before it, and its line if nothing but prose has followed it. */
	heading: {title: string; before: string; index?: number} = {title: '', before: ''};
	/** From the last line of tags. `deck` is what follows `#flashcards/`. */
	tagged: {deck?: string; tags?: readonly string[]} = {};
	/** Where the prose since the last card, heading or rule starts, and where its last paragraph does. */
	prose = {start: 0, paragraph: 0};
	readonly #offsets: Uint32Array;

	constructor(text: string, lines: readonly string[], rules: Rules, parsed: ParsedDeck, doubts: Problem[]) {
		this.text = text;
		this.lines = lines;
		this.rules = rules;
		this.parsed = parsed;
		this.doubts = doubts;
		this.findFenceEnd = fenceFinder(lines);
		this.findCommentEnd = commentFinder(lines);
		this.#offsets = new Uint32Array(lines.length + 1);
		for (const [index, line] of lines.entries()) this.#offsets[index + 1] = this.offsetOf(index) + line.length + 1;
	}

	get category(): string {
		return this.tagged.deck ?? this.heading.title;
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

	/** Adds a block that takes the lines from `first` to `last`. */
	add(first: number, last: number, block: Pick<Block, 'layout' | 'kind' | 'fields'> & Partial<Block>): Block {
		const [line, start, end] = [first + 1, this.offsetOf(first), this.endOf(last)];
		const added = {line, start, end, category: this.category, tags: this.tagged.tags, ...block};
		this.blocks.push(added);
		return added;
	}

	doubt(index: number, message: string): void {
		report({problems: this.doubts}, warning(index + 1, message));
	}
}
