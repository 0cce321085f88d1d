// What a line of a Markdown deck can be, and how text that only looks like that is escaped.

import {hasNumberedGap} from '../../../content/numbered-gaps.js';
import {replaceOutsideCode} from '../../../content/verbatim.js';

/** `Note (Plural):` starts an extra field of that name. */
export const marker =
	/^ {0,3}(Q|A|C|Question|Answer|Also|Hint|Note|Wrong|Tags|q|a|also|hint|note|wrong|tags)(?:(?<=Note) \(([^\n]{1,60}?)\))?:/;
const looseMarker =
	/^[\s>]{0,12}(?:(?:[-*+]|\d{1,4}[.)]|#{1,6}) +)?(?<bold>\*{0,2}|__)(?:\d{1,4}[.)] +)?(?<name>q|question|front|a|answer|back|hint|note|explanation)(?: ?#?\d{1,4}(?:[.)](?<closed>\k<bold>)?|(?=[:：*_]))|(?=[:：*_]))(?:(?<!\w)|[:：](?<closedAfter>\k<bold>)?|(?<closedBefore>\k<bold>) ?[:：])/i;

/** `key` is Q, A, Hint or Note. With `closing`, the bold marks go on to the end of the line. */
export type LooseMarker = {key: string; length: number; isBold: boolean; closing: string};

/** A marker as people and chat models write it: `**Q:**`, `1. Question:`, `- **Back**:`, `### Q3.` and the like. */
export function looseMarkerOf(line: string): LooseMarker | undefined {
	const {0: whole, groups: {bold = '', name = '', closed, closedAfter, closedBefore} = {}} = looseMarker.exec(
		line.slice(0, 80),
	) ?? {0: ''};
	if (whole === '') return undefined;
	const key = {q: 'Q', f: 'Q', a: 'A', b: 'A', h: 'Hint'}[name.charAt(0).toLowerCase()] ?? 'Note';
	return {key, length: whole.length, isBold: bold !== '', closing: closed || closedAfter || closedBefore ? '' : bold};
}

export const heading = /^#{1,6}[ \t](.*)$/s;
export const rule = /^ {0,3}-{3,}\s*$/;
export const comment = /^ {0,3}<!--/;
const fence = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;

const cardStart = /^ {0,3}(?:Q|C|Question):(?![\\/])/;

/** Gives the index of the line that closes a code fence opened at `index`, if there is one. */
export function fenceFinder(lines: readonly string[]): (opening: string, index: number) => number | undefined {
	const unclosed = new Set<string>();
	return (opening, index) => {
		const mark = fence.exec(opening)?.[1];
		if (!mark || unclosed.has(mark.charAt(0))) return undefined;
		let hasPassedCard = false;
		for (let at = index + 1; at < lines.length; at++) {
			const line = lines[at]?.trim() ?? '';
			if (line.startsWith(mark) && line.replaceAll(mark.charAt(0), '') === '') return at;
			// A later card opens a fence of its own, so this one was left open.
			if (hasPassedCard && line.startsWith(mark)) return undefined;
			hasPassedCard ||= cardStart.test(line) || isOneLineCard(line);
		}
		// Searching again for every later opening would take quadratic time.
		unclosed.add(mark.charAt(0));
		return undefined;
	};
}

/** Gives the index of the line that closes a comment opened at `index`, if it is a comment and not a card's text. */
export function commentFinder(lines: readonly string[]): (index: number) => number | undefined {
	let isUnclosed = false;
	return index => {
		let hasPassedCard = false;
		for (let at = index; at < lines.length && !isUnclosed; at++) {
			const line = lines[at] ?? '';
			hasPassedCard ||= cardStart.test(line) || (at > index && isOneLineCard(line));
			const [opening, closing] = [at > index ? line.indexOf('<!--') : -1, line.indexOf('-->')];
			// The next comment opens first, or the arrow is part of what a later card says.
			if (opening !== -1 && (closing === -1 || opening < closing)) return undefined;
			if (closing === -1) continue;
			const isInCard = line.slice(closing + 3).trim() !== '' || line.slice(0, closing).trim().endsWith(':');
			return hasPassedCard && isInCard ? undefined : at;
		}
		isUnclosed = true;
		return undefined;
	};
}

export function isStructure(line: string): boolean {
	return (
		[marker, heading, rule, comment, fence].some(pattern => pattern.test(line)) ||
		/^[QA]$/.test(looseMarkerOf(line)?.key ?? '')
	);
}

export function unescapeColons(text: string): string {
	return text.includes('\\::') ? replaceOutsideCode(text, /\\(?=::)/g, () => '') : text;
}

/** `always` also escapes a `::` that has no backslash before it. */
export function escapeColons(text: string, always: boolean): string {
	if (!text.includes(always ? '::' : '\\::')) return text;
	return replaceOutsideCode(text, always ? /(?<!:):{2,}/g : /(?<=\\):{2,}/g, colons => `\\${colons}`);
}

export function looksEscapedOrStructural(line: string): boolean {
	return isStructure(line.replace(/^\\+/, ''));
}

/** A line of a field, as it is meant. */
export function unescapeLine(line: string): string {
	return unescapeColons(line.startsWith('\\') && looksEscapedOrStructural(line) ? line.slice(1) : line);
}

/** Whether the lines hold a question with its answer, or a text with gaps. */
export function holdsCards(lines: readonly string[]): boolean {
	const first = lines.findIndex(line => cardStart.test(line));
	return first !== -1 && lines.slice(first).some(line => /^ {0,3}(?:(?:A|Answer):|C: .*(?:\]|\}\}))/.test(line));
}

/** Whether the lines start with a question and its answer, marked in a way that was not read. */
export function looksLikeCard([first = '', ...following]: readonly string[]): boolean {
	if (/\S #card\s*$/.test(first)) return true;
	return (
		/^\W{0,12}(?:\d+\W{1,6})?(?:q|question|front) ?\d*\W{0,3}[:.)]/i.test(first) &&
		following.some(line => /^\W{0,12}(?:a|answer|back) ?\d*\W{0,3}[:.)]/i.test(line))
	);
}

/** At a glance, for telling what a comment or a fence has swallowed. */
export function isOneLineCard(line: string): boolean {
	return hasNumberedGap(line) || (/[^\s:\\] ?:{2,3}(?!:) ?\S/.test(line) && !/[;{}(]\s*$/.test(line));
}
