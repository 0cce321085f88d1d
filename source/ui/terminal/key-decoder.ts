// Ink's own parser drops keys that arrive together, can't tell Delete from Backspace, and knows no paste.

/** `text` is a run of printable keys, and `paste` is what the terminal marked as pasted. */
export type Input = {kind: 'key' | 'text' | 'paste'; value: string};

const esc = '\x1b';
const [pasteStart, pasteEnd] = [`${esc}[200~`, `${esc}[201~`];

const finalLetters: Record<string, string> = {
	A: 'up',
	B: 'down',
	C: 'right',
	D: 'left',
	H: 'home',
	F: 'end',
	P: 'f1',
	Z: 'shift+tab',
	M: 'enter',
};
const tildeNumbers: Record<string, string> = {
	1: 'home',
	7: 'home',
	4: 'end',
	8: 'end',
	3: 'delete',
	5: 'pageup',
	6: 'pagedown',
	11: 'f1',
};
const controls: Record<string, string> = {
	'\r': 'enter',
	'\n': 'enter',
	'\t': 'tab',
	'\x7f': 'backspace',
	'\b': 'backspace',
};
const altKeys: Record<string, string> = {b: 'word-left', f: 'word-right', '\x7f': 'ctrl+w'};

/** The key that follows an escape character, and how many more characters it takes. */
function decodeSequence(rest: string): {name?: string; length: number} {
	if (rest.startsWith('[[A')) return {name: 'f1', length: 3};
	const [sequence, parameters = '', final = ''] = /^(?:\[([0-?]*)[ -/]*|O(?=[A-DFHMP-S]))([@-~])/.exec(rest) ?? [];
	if (!sequence) {
		const name = altKeys[rest.charAt(0)];
		return name ? {name, length: 1} : {name: 'escape', length: 0};
	}
	const [number = '', modifier] = parameters.split(';');
	const name = final === '~' ? tildeNumbers[number] : finalLetters[final];
	return {name: modifier && (name === 'left' || name === 'right') ? `word-${name}` : name, length: sequence.length};
}

/** Turns what a terminal sends into keys, however it is cut into chunks. */
export class KeyDecoder {
	#pending = '';

	/** Whether the input ends in what is either the Esc key or the start of a sequence. */
	get isUndecided(): boolean {
		return this.#pending !== '' && !this.#pending.startsWith(pasteStart);
	}

	/** With `isFinal`, nothing more is coming to complete a sequence. */
	decode(chunk: string, isFinal = false): Input[] {
		const inputs: Input[] = [];
		let rest = this.#pending + chunk;
		while (rest !== '') {
			const length = this.#take(rest, isFinal, inputs);
			if (length === 0) break;
			rest = rest.slice(length);
		}
		this.#pending = rest;
		return inputs;
	}

	#take(rest: string, isFinal: boolean, inputs: Input[]): number {
		if (rest.startsWith(pasteStart)) {
			const end = rest.indexOf(pasteEnd);
			if (end !== -1) inputs.push({kind: 'paste', value: rest.slice(pasteStart.length, end)});
			return end === -1 ? 0 : end + pasteEnd.length;
		}
		if (rest.startsWith(esc)) {
			const following = rest.slice(1, 40);
			if (!isFinal && /^(?:\[[0-?]*|O)?$/.test(following)) return 0;
			const {name, length} = decodeSequence(following);
			if (name) inputs.push({kind: 'key', value: name});
			return 1 + length;
		}
		const text = /^\P{Cc}+/u.exec(rest)?.[0];
		if (text) inputs.push({kind: 'text', value: text});
		else
			inputs.push({
				kind: 'key',
				value: controls[rest.charAt(0)] ?? `ctrl+${String.fromCharCode(rest.charCodeAt(0) + 96)}`,
			});
		return text?.length ?? (rest.startsWith('\r\n') ? 2 : 1);
	}
}
