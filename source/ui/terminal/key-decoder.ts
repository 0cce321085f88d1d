// Ink's own parser drops keys that arrive together, can't tell Delete from Backspace, and knows no paste.

import {readSequence} from './escape-sequences.js';

/** `text` is a run of printable keys, and `paste` is what the terminal marked as pasted. */
export type Input = {kind: 'key' | 'text' | 'paste'; value: string};

const esc = '\x1b';
const interrupt = '\x03';
const pasteStart = `${esc}[200~`;
const pasteEnd = `${esc}[201~`;

/** Ten times what a field may hold. The rest of a paste is dropped. */
const longestPaste = 1_000_000;
const longestSequence = 100_000;

const controls: Record<string, string> = {
	'\r': 'enter',
	'\n': 'enter',
	'\t': 'tab',
	'\x7f': 'backspace',
	'\b': 'backspace',
};

const key = (value: string): Input => ({kind: 'key', value});

/** The pieces of one paste come within so many milliseconds of each other. */
const pasteGap = 30;

/** For Windows, where Node may not mark a paste. Gives a function that marks text which comes at once and goes on after a line break. */
export function pasteMarker(): (chunk: string) => string {
	let lastAt = Number.NEGATIVE_INFINITY;
	let isMarkedByTerminal = false;
	return chunk => {
		isMarkedByTerminal ||= chunk.includes(pasteStart);
		const goesOn = performance.now() - lastAt < pasteGap;
		const isText = !/[^\P{Cc}\r\n\t]/u.test(chunk);
		if (isMarkedByTerminal || !isText || !(goesOn || /\S[ \t]*[\r\n]\s*\S/.test(chunk))) return chunk;
		lastAt = performance.now();
		return pasteStart + chunk + pasteEnd;
	};
}

/** Turns what a terminal sends into keys, however it is cut into chunks. */
export class KeyDecoder {
	#pending = '';
	/** What has come so far of a paste that is under way. */
	#paste: string | undefined;

	readonly #onReply: ((sequence: string) => void) | undefined;

	/** `onReply` gets each escape sequence that is no key. */
	constructor(onReply?: (sequence: string) => void) {
		this.#onReply = onReply;
	}

	/** How many milliseconds to wait for the rest of what has begun, before calling `giveUp`. Nothing if all is decoded. */
	get patience(): number | undefined {
		if (this.#paste !== undefined) return 1000;
		if (this.#pending === '') return undefined;
		// So short a start may be the Esc key, or Alt with a key.
		return this.#pending.length <= 2 ? 25 : 250;
	}

	decode(chunk: string): Input[] {
		// A key arrives by itself, where a pasted control code comes among text.
		if (this.#paste !== undefined && chunk === interrupt) return [...this.giveUp(), key('ctrl+c')];
		const inputs: Input[] = [];
		let rest = this.#pending + chunk;
		while (rest !== '') {
			const length = this.#paste === undefined ? this.#take(rest, inputs) : this.#takePasted(rest, inputs);
			if (length === 0) break;
			rest = rest.slice(length);
		}
		this.#pending = rest.length > longestSequence ? rest.slice(0, 3) : rest;
		return inputs;
	}

	/** Nothing more is coming. A lone escape was the Esc key, a paste counts as ended, and half a sequence is dropped. */
	giveUp(): Input[] {
		const pending = this.#pending;
		const paste = this.#paste;
		this.#pending = '';
		this.#paste = undefined;
		if (paste !== undefined) return paste.includes(interrupt) ? [key('ctrl+c')] : [{kind: 'paste', value: paste}];
		return pending.replaceAll(esc, '') === '' ? Array.from(pending, () => key('escape')) : [];
	}

	#takePasted(rest: string, inputs: Input[]): number {
		const end = rest.indexOf(pasteEnd);
		// The end mark may be cut in two, so what could be its start waits.
		const lastEscape = rest.lastIndexOf(esc);
		const length =
			end !== -1 ? end : lastEscape !== -1 && pasteEnd.startsWith(rest.slice(lastEscape)) ? lastEscape : rest.length;
		const room = longestPaste - (this.#paste?.length ?? 0);
		if (room === 0 && rest.includes(interrupt)) inputs.push(key('ctrl+c'));
		this.#paste += rest.slice(0, Math.min(length, room));
		if (end === -1) return length;
		inputs.push({kind: 'paste', value: this.#paste ?? ''});
		this.#paste = undefined;
		return end + pasteEnd.length;
	}

	#take(rest: string, inputs: Input[]): number {
		if (rest.startsWith(pasteStart)) {
			this.#paste = '';
			return pasteStart.length;
		}
		if (rest.startsWith(esc)) {
			const {name, length = 0} = readSequence(rest) ?? {};
			if (name) inputs.push(key(name));
			else if (length > 0) this.#onReply?.(rest.slice(0, length));
			return length;
		}
		const text = /^\P{Cc}+/u.exec(rest)?.[0];
		if (text) inputs.push({kind: 'text', value: text});
		else if (rest < '\x80')
			inputs.push(key(controls[rest.charAt(0)] ?? `ctrl+${String.fromCharCode(rest.charCodeAt(0) + 96)}`));
		return text?.length ?? (rest.startsWith('\r\n') ? 2 : 1);
	}
}
