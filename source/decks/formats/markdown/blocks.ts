import {hasNumberedGap} from '../../../content/numbered-gaps.js';
import {maskCode} from '../../../content/verbatim.js';
import type {Place} from '../../../model/note.js';
import {lazy} from '../../../support/collections.js';
import {error, type FieldName, type ParsedDeck, type Problem, report, warning} from '../../parsed-deck.js';
import {applySettingComment} from '../../settings/in-deck.js';
import {isFirstImport} from './first-import.js';
import {readFrontMatter} from './front-matter.js';
import {
	bookkeeping,
	comment,
	commentFinder,
	fenceFinder,
	heading,
	holdsCards,
	isOneLineCard,
	looksLikeCard,
	marker,
	mayBeSentence,
	noteIdIn,
	rule,
	splitInlineCard,
	unescapeColons,
	unescapeLine,
} from './syntax.js';

/** One field as it is written. Its text runs from `textStart` to `end`, and its marker starts at `start`. */
export type WrittenField = {
	name: FieldName;
	/** The name of an extra field. */
	label?: string;
	lines: string[];
	start: number;
	textStart: number;
	end: number;
};

/** The lines of one note, sorted into fields. */
export type Block = Place & {kind: 'sides' | 'inline' | 'cloze'; category: string; fields: WrittenField[]; id?: string};

/** Walks the lines of a Markdown deck and gathers the blocks among its prose. */
export class BlockReader {
	readonly blocks: Block[] = [];
	/** The last heading read. */
	category = '';
	/** Warnings that matter only if the file turns out to be a deck. */
	readonly doubts: Problem[] = [];
	readonly isFirstImport: boolean;
	readonly #lines: readonly string[];
	readonly #parsed: ParsedDeck;
	readonly #findFenceEnd: ReturnType<typeof fenceFinder>;
	readonly #findCommentEnd: ReturnType<typeof commentFinder>;
	/** In a file of one-line cards, a line that could also be a sentence is one more. */
	readonly #hasInlineCards = lazy(() => this.#lines.some(line => splitInlineCard(line) && !mayBeSentence(line)));
	#index = 0;
	#offset = 0;
	#open: Block | undefined;
	/** The last block that was given an answer. */
	#answered: Block | undefined;

	constructor(text: string, parsed: ParsedDeck) {
		this.#lines = text.split('\n');
		this.#parsed = parsed;
		this.#findFenceEnd = fenceFinder(this.#lines);
		this.#findCommentEnd = commentFinder(this.#lines);
		this.#skipTo(readFrontMatter(this.#lines, {...parsed, problems: this.doubts}));
		this.isFirstImport = isFirstImport(text.slice(0, this.#offset));
		while (this.#index < this.#lines.length) {
			this.#readLine(this.#line);
			this.#skipTo(this.#index + 1);
		}
	}

	get #line(): string {
		return this.#lines[this.#index] ?? '';
	}

	/** Whether the current line could belong to something new: no card is open, or a paragraph of it has ended. */
	get #isAfterBreak(): boolean {
		const field = this.#open?.fields.at(-1);
		if (!field || this.#open?.kind === 'inline') return true;
		const isAwaitingText = this.#open?.kind === 'sides' && field.name === 'question';
		return !isAwaitingText && field.lines.at(-1)?.trim() === '' && field.end > field.textStart;
	}

	#skipTo(index: number): void {
		for (; this.#index < index; this.#index++) this.#offset += this.#line.length + 1;
	}

	#readLine(line: string): void {
		if (line.startsWith('<!--') && line.replaceAll(bookkeeping, '').trim() === '') {
			this.#readBookkeeping(line);
			return;
		}
		const [prefix, name, label] = marker.exec(line) ?? [];
		if (prefix && name && this.#readMarker(name, prefix.length, label)) return;
		const title = heading.exec(line)?.[1];
		if (title !== undefined) {
			this.#open = undefined;
			if (
				this.blocks.length === 0 &&
				!/^tags? ?:/i.test(title) &&
				applySettingComment(this.#parsed, line, this.#index + 1)
			)
				return;
			this.category = title.trim().replace(/ #+$/, '').trim();
		} else if (rule.test(line)) {
			this.#open = undefined;
		} else if (!(this.#isAfterBreak && this.#readAfterBreak(line))) {
			if (this.#open?.kind === 'inline') this.#open = undefined;
			if (
				!this.#open &&
				/^\W{0,12}[\dqf]/i.test(line) &&
				looksLikeCard(this.#lines.slice(this.#index, this.#index + 6))
			) {
				report(
					this.#parsed,
					warning(this.#index + 1, 'this looks like a card, and was not read; start its lines with "Q:" and "A:"'),
				);
			}
			this.#resumeAfterTags();
			this.#addText(line, unescapeLine);
		}
	}

	#doubt(message: string): void {
		report({problems: this.doubts}, warning(this.#index + 1, message));
	}

	/** It belongs to the note right above it. */
	#readBookkeeping(line: string): void {
		const block = this.blocks.at(-1);
		if (block?.end !== this.#offset - 1) return;
		block.end = this.#offset + line.length;
		block.id ??= noteIdIn(line);
	}

	/** Tags take one line. Text after them goes on with the field before. */
	#resumeAfterTags(): void {
		if (this.#open?.fields.at(-1)?.name !== 'tags' || this.#line.trim() === '') return;
		const {name = 'question', label} = this.#open.fields.findLast(field => field.name !== 'tags') ?? {};
		this.#open.fields.push({...this.#fieldAt(name, 0, 0), label});
	}

	/** A field with no text yet. The columns are where its marker and its text start on the current line. */
	#fieldAt(name: FieldName, column: number, textColumn: number): WrittenField {
		const textStart = this.#offset + textColumn;
		return {name, lines: [], start: this.#offset + column, textStart, end: textStart};
	}

	/** Comments and one-line cards. */
	#readAfterBreak(line: string): boolean {
		if (comment.test(line)) return this.#skipComment();
		if (this.#open?.kind !== 'cloze' && hasNumberedGap(line) && hasNumberedGap(maskCode(line))) {
			this.#begin('cloze', 0);
			this.#open = undefined;
			return true;
		}
		const sides = splitInlineCard(line);
		if (!sides) return false;
		if (mayBeSentence(line) && !this.#hasInlineCards()) {
			if (!this.#open) this.#doubt('taken for a sentence; if it is a card, put spaces around its "::"');
			return false;
		}
		const fields = (['question', 'answer'] as const).map(name => {
			const [start, end] = sides[name];
			return {
				...this.#fieldAt(name, start, start),
				lines: [unescapeColons(line.slice(start, end))],
				end: this.#offset + end,
			};
		});
		const place = {line: this.#index + 1, start: this.#offset, end: this.#offset + line.length};
		this.#open = {kind: 'inline', category: this.category, ...place, fields, id: noteIdIn(line)};
		this.blocks.push(this.#open);
		return true;
	}

	#skipComment(): boolean {
		const end = this.#findCommentEnd(this.#index);
		if (end === undefined) return false;
		const lines = this.#lines.slice(this.#index, end + 1);
		// Marks on lines of their own, right against the cards, are how cards are switched off on purpose.
		const isPlainlyMeant = lines.at(-1)?.trim() === '-->' && (!this.#open || lines.at(-2)?.trim() !== '');
		if (!isPlainlyMeant && (holdsCards(lines) || lines.slice(1).some(isOneLineCard))) {
			report(this.#parsed, warning(this.#index + 1, `this comment hides what looks like cards, up to line ${end + 1}`));
		}
		this.#skipTo(end);
		return true;
	}

	#readMarker(name: string, column: number, label?: string): boolean {
		const rest = this.#line.slice(column);
		if ((label !== undefined || /^tags$/i.test(name)) && !this.#isNewMarker(name, rest)) return false;
		const open = this.#open;
		const isAwaitingAnswer = open?.kind === 'sides' && this.#answered !== open;
		const isMistyped =
			(name === 'a' && isAwaitingAnswer && !this.#isNext(/^A:/)) || (name === 'q' && this.#isNext(/^a:/i));
		const line = this.#index + 1;
		if (isMistyped) {
			report(this.#parsed, warning(line, `read "${name}:" as "${name.toUpperCase()}:"; write it with a capital`));
		}
		const key = isMistyped || name === 'Question' || name === 'Answer' ? name.charAt(0).toUpperCase() : name;
		if (key === 'Q' || key === 'C') {
			// A drive letter, as in C:\Users.
			if (key === 'C' && /^[\\/]/.test(rest)) return false;
			this.#begin(key === 'Q' ? 'sides' : 'cloze', column);
		} else if (key === 'A' && !open) {
			report(this.#parsed, error(line, 'this answer has no question; put a "Q:" line above it'));
		} else if (open && (key === 'A' ? isAwaitingAnswer : key.length > 1)) {
			if (key === 'A') this.#answered = open;
			const field = key === 'A' ? 'answer' : (key.toLowerCase() as FieldName);
			open.fields.push({...this.#fieldAt(field, 0, column), label});
			this.#addText(rest, unescapeColons);
		} else {
			if (key === 'A')
				report(this.#parsed, warning(line, 'a second "A:" was read as more of the card above; add its "Q:" line'));
			return false;
		}
		return true;
	}

	/** The first release knew neither tags nor extra fields, so its import left such lines in a card's text unescaped. */
	#isNewMarker(name: string, rest: string): boolean {
		if (this.isFirstImport) return name === 'Tags' && rest.startsWith(' #');
		return name === 'Note' || rest.trim() !== '';
	}

	/** Whether the next of the few following lines to start a card or an answer matches. */
	#isNext(pattern: RegExp): boolean {
		const next = this.#lines
			.slice(this.#index + 1, this.#index + 8)
			.find(line => /^(?:[QAC]:|---)/.test(line) || pattern.test(line));
		return pattern.test(next ?? '');
	}

	#begin(kind: 'sides' | 'cloze', column: number): void {
		const place = {line: this.#index + 1, start: this.#offset, end: this.#offset};
		this.#open = {kind, category: this.category, ...place, fields: [this.#fieldAt('question', 0, column)]};
		this.blocks.push(this.#open);
		this.#addText(this.#line.slice(column), unescapeColons);
	}

	/** Adds text to the open field, if there is one. Text that opens a code fence brings the whole fence with it. */
	#addText(text: string, unescaped: (text: string) => string): void {
		const field = this.#open?.fields.at(-1);
		const lines = field?.lines;
		const fenceEnd = this.#findFenceEnd(text, this.#index);
		lines?.push(fenceEnd === undefined ? unescaped(text) : text);
		if (fenceEnd !== undefined && holdsCards(this.#lines.slice(this.#index, fenceEnd))) {
			this.#doubt('this code fence holds what looks like cards; check that it is closed');
		}
		while (this.#index < (fenceEnd ?? 0)) {
			this.#skipTo(this.#index + 1);
			lines?.push(this.#line);
		}
		if (!this.#open || !field || this.#line.trim() === '') return;
		this.#open.end = this.#offset + this.#line.length;
		if (text.trim() !== '' || fenceEnd !== undefined) field.end = this.#open.end;
	}
}
