let segmenter: Intl.Segmenter | undefined;

// The segmenter copies its input for every segment, so long text goes through it in pieces.
const segmenterPiece = 256;

function isAscii(text: string): boolean {
	return /^[ -~]*$/.test(text);
}

/** Splits text into what a reader sees as single characters. */
export function graphemes(text: string): string[] {
	if (isAscii(text)) return text.split('');
	segmenter ??= new Intl.Segmenter();
	const found: string[] = [];
	for (let start = 0; start < text.length; ) {
		const piece = text.slice(start, start + segmenterPiece);
		const segments = Array.from(segmenter.segment(piece), ({segment}) => segment);
		const mayBeCut = start + piece.length < text.length && segments.length > 2;
		for (const segment of mayBeCut ? segments.slice(0, -2) : segments) {
			found.push(segment);
			start += segment.length;
		}
	}
	return found;
}

export function collapseSpaces(text: string): string {
	// Most text needs no change, and finding that out is far quicker than replacing.
	const isTidy = !/[^ -~]| {2}/.test(text);
	return (isTidy ? text : text.replaceAll(/\s+/g, ' ')).trim();
}

const unaccented: Record<string, string> = {ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th'};

/** Lower case without accents. Marks that make a letter in other scripts, as in が, stay. */
export function foldLetters(text: string): string {
	const lower = text.toLowerCase();
	if (isAscii(lower)) return lower;
	return lower
		.normalize('NFD')
		.replaceAll(/[\u0300-\u036f]/g, '')
		.replaceAll(/[øłđðıßæœþ]/g, letter => unaccented[letter] ?? letter)
		.normalize('NFC');
}

/** Text that is safe to send to a terminal: control codes and direction overrides become a visible mark. */
export function printable(text: string): string {
	// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
	return text.replaceAll('\t', '  ').replaceAll(/[\0-\t\v-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, '\ufffd');
}

/** The start of a text, on one line, for quoting in a message. */
export function excerpt(text: string, length = 40): string {
	const characters = [...collapseSpaces(text.slice(0, length * 4))];
	return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

/** 1234567 as `1,234,567`. Intl would do, but loading its number formats slows the start. */
export function formatCount(count: number): string {
	return String(count).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
	return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** `a, b or c` */
export function listChoices(choices: readonly string[], lastLink: 'or' | 'and' = 'or'): string {
	return choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} ${lastLink} ${choices.at(-1)}`;
}

/** JSON may hold some control codes as they are, and a terminal would obey them. */
export function toSafeJson(value: unknown): string {
	const escaped = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
	return JSON.stringify(value, undefined, 2).replaceAll(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

/** Orders by code unit, which is the same on every machine. */
export function compareText(one: string, other: string): number {
	return one < other ? -1 : Number(one > other);
}

/** Gives the line of an offset. It counts on from the last one asked for, so going through a file is linear. */
export function lineCounter(text: string): (offset: number) => number {
	let position = 0;
	let line = 1;
	return offset => {
		if (offset < position) [position, line] = [0, 1];
		for (; position < offset; position++) if (text[position] === '\n') line++;
		return line;
	};
}

/** The offset of the next line break, or else of the text's end. */
export function endOfLine(text: string, from: number): number {
	const end = text.indexOf('\n', from);
	return end === -1 ? text.length : end;
}

/** Sorts without regard to case, and `2` before `10`. */
export function sortKey(name: string): string {
	const parts = foldLetters(name).split(/(\d+)/);
	for (let index = 1; index < parts.length; index += 2) parts[index] = (parts[index] as string).padStart(12, '0');
	return parts.join('');
}

export function compareNames(one: string, other: string): number {
	return compareText(sortKey(one), sortKey(other));
}
