import {maskCode} from '../../../content/verbatim.js';
import {hasDeletion} from '../../cloze.js';
import {applySetting, applySettingComment} from '../../deck-settings.js';
import {error, type FieldName, type ParsedDeck, type Place, warning} from '../../parsed-deck.js';
import {
	bookkeeping,
	comment,
	fenceFinder,
	heading,
	marker,
	rule,
	splitInlineCard,
	unescapeColons,
	unescapeLine,
} from './syntax.js';

/** The lines of one card, or of one text with gaps, sorted into fields. */
export type Block = Place & {
	kind: 'sides' | 'inline' | 'cloze';
	category: string;
	fields: Array<{name: FieldName; lines: string[]}>;
};

/** Reads the settings between `---` or `+++` lines, and returns the number of lines that they take. */
function readFrontMatter(lines: readonly string[], parsed: ParsedDeck): number {
	const mark = lines[0]?.trim();
	if (mark !== '---' && mark !== '+++') return 0;
	const end = lines.findIndex((line, index) => index > 0 && line.trim() === mark);
	const body = lines.slice(1, Math.max(1, end));
	// A deck may also just start with a rule.
	if (end === -1 || body.some(line => /^[QC]:/.test(line) || /^[^:=]*::/.test(line))) return 0;
	for (const [index, line] of body.entries()) {
		const [, key = '', written = ''] = /^([\w-]+) *[:=](.*)$/.exec(line) ?? [];
		const value = /^\s*(["'])(.*)\1\s*$/.exec(written)?.[2] ?? written.replace(/ #.*/, '');
		applySetting(parsed, key === 'name' ? 'title' : key, value.replaceAll(/\\(["\\])/g, '$1'), index + 2);
	}
	return end + 1;
}

/** Walks the lines of a Markdown deck and gathers the blocks among its prose. */
export class BlockReader {
	readonly blocks: Block[] = [];
	/** The last heading read. */
	category = '';
	readonly #lines: readonly string[];
	readonly #parsed: ParsedDeck;
	readonly #findFenceEnd: ReturnType<typeof fenceFinder>;
	#index = 0;
	#offset = 0;
	#open: Block | undefined;
	#hasUnclosedComment = false;

	constructor(text: string, parsed: ParsedDeck) {
		this.#lines = text.split('\n');
		this.#parsed = parsed;
		this.#findFenceEnd = fenceFinder(this.#lines);
		this.#skipTo(readFrontMatter(this.#lines, parsed));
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
		return !isAwaitingText && field.lines.at(-1)?.trim() === '' && field.lines.some(line => line.trim() !== '');
	}

	#skipTo(index: number): void {
		for (; this.#index < index; this.#index++) this.#offset += this.#line.length + 1;
	}

	#readLine(line: string): void {
		if (line.startsWith('<!--') && line.replace(bookkeeping, '').trim() === '') return;
		const [prefix, name] = marker.exec(line) ?? [];
		if (prefix && name && this.#readMarker(name, line.slice(prefix.length))) return;
		const title = heading.exec(line)?.[1];
		if (title !== undefined) {
			this.#open = undefined;
			if (this.blocks.length === 0 && applySettingComment(this.#parsed, line, this.#index + 1)) return;
			this.category = title.trim().replace(/ #+$/, '').trim();
		} else if (rule.test(line)) {
			this.#open = undefined;
		} else if (!(this.#isAfterBreak && this.#readAfterBreak(line))) {
			if (this.#open?.kind === 'inline') this.#open = undefined;
			this.#addText(line, unescapeLine);
		}
	}

	/** Comments and one-line cards. */
	#readAfterBreak(line: string): boolean {
		if (comment.test(line)) return this.#skipComment();
		if (line.includes('{{c') && !this.#open && hasDeletion(maskCode(line))) {
			this.#begin('cloze', line);
			this.#open = undefined;
			return true;
		}
		const sides = splitInlineCard(line);
		if (!sides) return false;
		this.#begin('inline', sides[0]).fields.push({name: 'answer', lines: [unescapeColons(sides[1])]});
		return true;
	}

	#skipComment(): boolean {
		let end = this.#hasUnclosedComment ? this.#lines.length : this.#index;
		while (end < this.#lines.length && !this.#lines[end]?.includes('-->')) end++;
		this.#hasUnclosedComment = end === this.#lines.length;
		if (!this.#hasUnclosedComment) this.#skipTo(end);
		return !this.#hasUnclosedComment;
	}

	#readMarker(name: string, rest: string): boolean {
		const open = this.#open;
		const isAwaitingAnswer = open?.kind === 'sides' && open.fields.every(field => field.name !== 'answer');
		const isMistyped =
			(name === 'a' && isAwaitingAnswer && !this.#isNext(/^A:/)) || (name === 'q' && this.#isNext(/^a:/i));
		const line = this.#index + 1;
		if (isMistyped) {
			this.#parsed.problems.push(warning(line, `read "${name}:" as "${name.toUpperCase()}:"; write it with a capital`));
		}
		const key = isMistyped || name === 'Question' || name === 'Answer' ? name.charAt(0).toUpperCase() : name;
		if (key === 'Q' || key === 'C') {
			// A drive letter, as in C:\Users.
			if (key === 'C' && /^[\\/]/.test(rest)) return false;
			this.#begin(key === 'Q' ? 'sides' : 'cloze', rest);
		} else if (key === 'A' && !open) {
			this.#parsed.problems.push(error(line, 'this answer has no question; put a "Q:" line above it'));
		} else if (open && (key === 'A' ? isAwaitingAnswer : key.length > 1)) {
			open.fields.push({name: key === 'A' ? 'answer' : (key.toLowerCase() as FieldName), lines: []});
			this.#addText(rest, unescapeColons);
		} else {
			if (key === 'A')
				this.#parsed.problems.push(
					warning(line, 'a second "A:" was read as more of the card above; add its "Q:" line'),
				);
			return false;
		}
		return true;
	}

	/** Whether the next of the few following lines to start a card or an answer matches. */
	#isNext(pattern: RegExp): boolean {
		const next = this.#lines
			.slice(this.#index + 1, this.#index + 8)
			.find(line => /^(?:[QAC]:|---)/.test(line) || pattern.test(line));
		return pattern.test(next ?? '');
	}

	#begin(kind: Block['kind'], text: string): Block {
		const start = this.#offset;
		const block: Block = {
			kind,
			category: this.category,
			line: this.#index + 1,
			start,
			end: start,
			fields: [{name: 'question', lines: []}],
		};
		this.blocks.push(block);
		this.#open = block;
		this.#addText(text, unescapeColons);
		return block;
	}

	/** Adds text to the open field, if there is one. Text that opens a code fence brings the whole fence with it. */
	#addText(text: string, unescaped: (text: string) => string): void {
		const lines = this.#open?.fields.at(-1)?.lines;
		const fenceEnd = this.#findFenceEnd(text, this.#index);
		lines?.push(fenceEnd === undefined ? unescaped(text) : text);
		if (lines && fenceEnd !== undefined && /\n\nQ: .*\nA: /.test(this.#lines.slice(this.#index, fenceEnd).join('\n'))) {
			this.#parsed.problems.push(
				warning(this.#index + 1, 'this code fence holds what looks like cards; check that it is closed'),
			);
		}
		while (this.#index < (fenceEnd ?? 0)) {
			this.#skipTo(this.#index + 1);
			lines?.push(this.#line);
		}
		if (this.#open && this.#line.trim() !== '') this.#open.end = this.#offset + this.#line.length;
	}
}
