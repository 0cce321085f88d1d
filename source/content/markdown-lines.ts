// Where Markdown has code fences, comments and headings. Every reader of it takes these from here.

export type Heading = {level: number; title: string};

/** Tells a line that starts something new, such as a card, and so may show that a fence or a comment was left open. */
type StartsAnew = (line: string) => boolean;

export const fenceOpening = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
export const commentOpening = /^ {0,3}<!--/;

export function headingOf(line: string): Heading | undefined {
	const [, hashes, title] = (line.startsWith('#') && /^(#{1,6})[ \t](.*)$/s.exec(line)) || [];
	return hashes ? {level: hashes.length, title: (title ?? '').trim().replace(/ #+$/, '').trim()} : undefined;
}

/** Gives the index of the line that closes a fence. `opening` is the text of line `index`, after any marker or bullet. */
export function fenceFinder(
	lines: readonly string[],
	startsAnew?: StartsAnew,
): (opening: string, index: number) => number | undefined {
	const unclosed = new Set<string>();
	return (opening, index) => {
		const mark = fenceOpening.exec(opening)?.[1];
		if (!mark || unclosed.has(mark.charAt(0))) return undefined;
		let hasPassedStart = false;
		for (let at = index + 1; at < lines.length; at++) {
			const line = lines[at]?.trim() ?? '';
			if (line.startsWith(mark) && line.replaceAll(mark.charAt(0), '') === '') return at;
			// What came later opens a fence of its own, so this one was left open.
			if (hasPassedStart && line.startsWith(mark)) return undefined;
			hasPassedStart ||= !!startsAnew?.(line);
		}
		// Searching again for every later opening would take quadratic time.
		unclosed.add(mark.charAt(0));
		return undefined;
	};
}

/** Gives the index of the line that closes a comment which line `index` opens. */
export function commentFinder(
	lines: readonly string[],
	startsAnew?: StartsAnew,
): (index: number) => number | undefined {
	let isUnclosed = false;
	return index => {
		if (!commentOpening.test(lines[index] ?? '')) return undefined;
		let hasPassedStart = false;
		for (let at = index; at < lines.length && !isUnclosed; at++) {
			const line = lines[at] ?? '';
			hasPassedStart ||= at > index && !!startsAnew?.(line);
			const opening = at > index ? line.indexOf('<!--') : -1;
			const closing = line.indexOf('-->');
			// The next comment opens first, or the arrow is part of what a later card says.
			if (opening !== -1 && (closing === -1 || opening < closing)) return undefined;
			if (closing === -1) continue;
			const isInText = line.slice(closing + 3).trim() !== '' || line.slice(0, closing).trim().endsWith(':');
			return hasPassedStart && isInText ? undefined : at;
		}
		isUnclosed = true;
		return undefined;
	};
}

/** The number of a list's item that is a heading, as in `1. ### What is a slice?`. */
export const itemBeforeHeading = /^ {0,3}\d{1,4}[.)] +(?=#)/;

/** Those outside code and comments, each with the index of its line. `inLists` adds those that are items of a list. */
export function headingsIn(lines: readonly string[], from = 0, inLists = false): Array<Heading & {index: number}> {
	const findFenceEnd = fenceFinder(lines);
	const findCommentEnd = commentFinder(lines);
	const headings: Array<Heading & {index: number}> = [];
	for (let index = from; index < lines.length; index++) {
		const line = lines[index] as string;
		const heading = headingOf(inLists ? line.replace(itemBeforeHeading, '') : line);
		if (heading) headings.push({...heading, index});
		else index = findFenceEnd(line, index) ?? findCommentEnd(index) ?? index;
	}
	return headings;
}

/** By their offsets, from the first mark to the last. `inner` starts with the name of the language, if there is one. */
export function fencesIn(text: string): Array<{start: number; end: number; inner: string}> {
	const lines = text.includes('```') || text.includes('~~~') ? text.split('\n') : [];
	const findFenceEnd = fenceFinder(lines);
	const fences = [];
	for (let index = 0, offset = 0; index < lines.length; index++) {
		const line = lines[index] as string;
		const last = findFenceEnd(line, index);
		const whole = last === undefined ? line : lines.slice(index, last + 1).join('\n');
		if (last !== undefined) {
			const inner = whole.slice(fenceOpening.exec(line)?.[0].length, whole.lastIndexOf('\n') + 1);
			fences.push({start: offset + line.search(/\S/), end: offset + whole.trimEnd().length, inner});
		}
		index = last ?? index;
		offset += whole.length + 1;
	}
	return fences;
}
