// Gaps written as [brackets], one card for each.

import type {Clozes} from './gaps.js';
import {findVerbatim, replaceOutsideCode, type Verbatim} from './verbatim.js';
import {hasWikiLink} from './wiki-links.js';

/** The offsets of the two brackets. */
type Pair = {start: number; end: number; inside?: Verbatim['kind']};

/** The outermost pairs in `text`, which starts at `offset` of the whole. Links, checkboxes and TeX's own are passed over. */
function pairsIn(text: string, offset: number, inside?: Verbatim['kind']): Pair[] {
	const pairs: Pair[] = [];
	let depth = 0;
	let start = 0;
	for (const {0: bracket, index} of text.matchAll(/\\(?:left\[|right\]|sqrt\[\w+\]|.)|[[\]]/g)) {
		if (bracket === '[' && depth++ === 0) start = index;
		if (bracket !== ']' || depth === 0 || --depth > 0) continue;
		const isLink =
			text[start - 1] === '!' || /^\((?:https?:|[^\s()]*[./][^\s()]*\))/.test(text.slice(index + 1, index + 300));
		if (isLink || /^(?:\s*|\.{3})$/.test(text.slice(start + 1, index))) continue;
		pairs.push({start: offset + start, end: offset + index, inside});
	}
	return pairs;
}

/**
 * Code and maths have brackets of their own, as in `a[0]` or `$[0,1]$`. So one of those is a gap only when it
 * stands for a result, as in `$x = [5]$`, or when the text has no likelier gap.
 */
function findPairs(text: string): Pair[] {
	const verbatims = findVerbatim(text).filter(({start}) => !text.startsWith('\\[', start));
	const masked = verbatims.map(
		({start, end}, index) => text.slice(verbatims[index - 1]?.end ?? 0, start) + '`'.repeat(end - start),
	);
	const all = pairsIn(masked.join('') + text.slice(verbatims.at(-1)?.end ?? 0), 0);
	const unlinked = all.filter(
		({start, end}) => !(text[start + 1] === '[' && text[end - 1] === ']' && hasWikiLink(text.slice(start, end + 1))),
	);
	const outer = unlinked.length > 0 ? unlinked : all;
	const hidden = new Uint8Array(text.length);
	for (const {start, end} of outer) hidden.fill(1, start, end);
	const inner = verbatims
		.filter(verbatim => (verbatim.kind === 'code' || verbatim.kind === 'maths') && !hidden[verbatim.start])
		.flatMap(verbatim =>
			verbatim.kind === 'maths'
				? pairsIn(verbatim.text, verbatim.start + verbatim.opening.length, 'maths')
				: pairsIn(text.slice(verbatim.start, verbatim.end), verbatim.start, 'code'),
		);
	const isNotation = ({start, end, inside}: Pair): boolean =>
		/[\w\])}]/.test(text.charAt(start - 1)) ||
		text[end + 1] === '[' ||
		(inside === 'maths' && /[,;]/.test(text.slice(start, end)));
	const likely = inner.filter(pair => !isNotation(pair));
	const results = likely.filter(({start, inside}) => inside === 'maths' && /= *$/.test(text.slice(start - 3, start)));
	const sure = [...outer, ...results].sort((one, other) => one.start - other.start);
	return [sure, likely].find(pairs => pairs.length > 0) ?? inner;
}

function unescapeBrackets(text: string): string {
	return replaceOutsideCode(text, /\\(?=[[\]])/g, () => '');
}

/** `isSure` is false when the only brackets are inside code or maths. */
export function bracketGaps(text: string): Clozes & {isSure: boolean} {
	const pairs = findPairs(text);
	const hidden = pairs.map(({start, end}) => unescapeBrackets(text.slice(start + 1, end)));
	const shown = [...pairs, {start: text.length}].map(({start}, index) =>
		unescapeBrackets(text.slice((pairs[index - 1]?.end ?? -1) + 1, start)),
	);
	const joined = (from: number, to: number): string =>
		shown
			.slice(from, to + 1)
			.map((piece, index) => (index > 0 ? hidden[from + index - 1] : '') + piece)
			.join('');
	return {
		isSure: pairs.some(pair => !pair.inside),
		numbers: pairs.map((_, index) => index + 1),
		hide: number => ({
			around: [joined(0, number - 1), joined(number, pairs.length)],
			gaps: [{hidden: hidden[number - 1]?.trim() ?? ''}],
		}),
	};
}
