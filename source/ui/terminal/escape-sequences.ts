// Splits escape sequences by their grammar, and names those that are keys. Any other is dropped whole.

const esc = '\x1b';

const finalLetters: Record<string, string> = {
	A: 'up',
	B: 'down',
	C: 'right',
	D: 'left',
	H: 'home',
	F: 'end',
	P: 'f1',
	Q: 'f2',
	Z: 'shift+tab',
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
	12: 'f2',
};
const altKeys: Record<string, string> = {
	b: 'word-left',
	f: 'word-right',
	d: 'word-delete',
	'\r': 'alt+enter',
	'\x7f': 'ctrl+w',
	'\b': 'ctrl+w',
};

/** `length` counts the escape character too. Without a `name` it is no key of ours. */
export type Sequence = {name?: string; length: number};

function withModifier(name: string | undefined, isModified: boolean): string | undefined {
	return isModified && (name === 'left' || name === 'right') ? `word-${name}` : name;
}

/** Each gives the sequence at the start of `rest`, or nothing if more of it is to come. */
type Grammar = (rest: string) => Sequence | undefined;

const controlSequence: Grammar = rest => {
	// The old mouse report has three bytes after its end, and the Linux console's F1 to F5 have one.
	if (rest.startsWith('[M', 1)) return rest.length < 6 ? undefined : {length: 6};
	if (rest.startsWith('[[', 1))
		return rest.length < 4 ? undefined : {name: rest[3] === 'A' ? 'f1' : undefined, length: 4};
	const [whole = '', parameters = '', intermediates, final = ''] = /^.\[([0-?]*)([ -/]*)([@-~]?)/.exec(rest) ?? [];
	if (final === '') return whole.length === rest.length ? undefined : {length: whole.length};
	const [, number, modifier] = (!intermediates && /^(\d*)(;\d+)?$/.exec(parameters)) || [];
	const name =
		final === '~' ? tildeNumbers[number ?? ''] : number === '' || number === '1' ? finalLetters[final] : undefined;
	return {name: withModifier(name, !!modifier), length: whole.length};
};

const singleShift: Grammar = rest => {
	const [whole = '', modifier, final = ''] = /^.O([\d;]*)([ -~]?)/.exec(rest) ?? [];
	if (final === '' && whole.length === rest.length) return undefined;
	return {name: final === 'M' ? 'enter' : withModifier(finalLetters[final], !!modifier), length: whole.length};
};

/** A terminal's reply (OSC, DCS, APC, PM or SOS) runs to its terminator. Any other control code breaks it off. */
const controlString: Grammar = rest => {
	const end = 2 + (/^\P{Cc}*/u.exec(rest.slice(2))?.[0].length ?? 0);
	if (rest.slice(end) === '' || rest.slice(end) === esc) return undefined;
	return {length: end + (rest.startsWith(`${esc}\\`, end) ? 2 : Number(rest[end] === '\x07' || rest[end] === '\x9c'))};
};

/** Some terminals send Alt with an arrow as an escape before the arrow's own sequence. Otherwise the first is Esc. */
const doubleEscape: Grammar = rest => {
	if (rest.length === 2) return undefined;
	if (!/^..(?:\[[A-D]?$|\[[A-D]|O[A-D]?$|O[A-D])/.test(rest.slice(0, 4))) return {name: 'escape', length: 1};
	const inner = readSequence(rest.slice(1));
	return inner && {name: withModifier(inner.name, true), length: inner.length + 1};
};

/** `rest` starts with an escape character. Gives nothing if the sequence is not all there yet. */
export function readSequence(rest: string): Sequence | undefined {
	const [next = ''] = rest.slice(1, 3);
	if (next === '') return undefined;
	if (next === '[') return controlSequence(rest);
	if (next === 'O') return singleShift(rest);
	if (']P_^X'.includes(next)) return controlString(rest);
	if (next === esc) return doubleEscape(rest);
	// Ctrl+C must work whatever came before it.
	return next === '\x03' ? {length: 1} : {name: altKeys[next], length: 1 + next.length};
}
