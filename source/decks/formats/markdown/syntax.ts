// What a line of a Markdown deck can be, and how text that only looks like that is escaped.

import {hasNumberedGap} from '../../../content/numbered-gaps.js';
import {maskCode, replaceOutsideCode} from '../../../content/verbatim.js';

/** `Note (Plural):` starts an extra field of that name. */
export const marker =
	/^ {0,3}(Q|A|C|Question|Answer|Also|Hint|Note|Wrong|Tags|q|a|also|hint|note|wrong|tags)(?:(?<=Note) \(([^\n]{1,60}?)\))?:/;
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
			hasPassedCard ||= cardStart.test(line);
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

/** Prose that names something like `ranges::sort` without backticks looks like this. So do some cards. */
const nameInSentence = /^\S+ \S+ [^:]*\b[a-z]+::[a-z_]+ .*\.$/;

export function mayBeSentence(line: string): boolean {
	return nameInSentence.test(line.slice(0, 300));
}

/** A `::` that separates two sides, and is not part of a name such as `std::vector`. */
const inlineSeparator =
	/(?<![\\:])(?!(?<=\b(?:std|boost|crate|self|super|core|tokio|serde)(?:::\w+){0,5})::[\w{*])(?::{2,3})(?!:)/;

/** What Obsidian's plug-ins, and our import, write into a card to keep track of it. */
export const bookkeeping = /<!--(?:ID|SR):[^>]{0,200}>| #flashcards?(?= *(?:<!--|$))/g;

export function noteIdIn(line: string): string | undefined {
	return /<!--ID: *([^\s>]{1,100}?) *-->/.exec(line)?.[1];
}

/** The offsets of the two sides of `question::answer`, without a bullet before them or bookkeeping after. */
export function splitInlineCard(line: string): {question: [number, number]; answer: [number, number]} | undefined {
	const masked = line.includes('::') ? maskCode(line) : '';
	const match = inlineSeparator.exec(masked);
	if (!match || hasNumberedGap(masked)) return undefined;
	const start = /^\s*(?:[-*+]|\d+\.) /.exec(line.slice(0, match.index))?.[0].length ?? 0;
	if (line.slice(start, match.index).trim() === '') return undefined;
	const answerStart = match.index + match[0].length;
	const kept = [...line.slice(answerStart).matchAll(bookkeeping)];
	const end = kept.reduceRight(
		(end, {0: mark, index}) => (line.slice(answerStart + index + mark.length, end).trim() ? end : answerStart + index),
		line.length,
	);
	return {question: [start, match.index], answer: [answerStart, end]};
}

export function isStructure(line: string): boolean {
	return [marker, heading, rule, comment, fence].some(pattern => pattern.test(line));
}

export function unescapeColons(text: string): string {
	return text.includes('\\::') ? replaceOutsideCode(text, /\\(?=::)/g, () => '') : text;
}

/** `always` also escapes a `::` that has no backslash before it. */
export function escapeColons(text: string, always: boolean): string {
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

/** Whether the lines start with a question and its answer, marked in a way that is not ours. */
export function looksLikeCard([first = '', ...following]: readonly string[]): boolean {
	return (
		/^\W{0,12}(?:\d+\W{1,6})?(?:q|question|front) ?\d*\W{0,3}[:.)]/i.test(first) &&
		following.some(line => /^\W{0,12}(?:a|answer|back) ?\d*\W{0,3}[:.)]/i.test(line))
	);
}

export function isOneLineCard(line: string): boolean {
	return hasNumberedGap(line) || splitInlineCard(line) !== undefined;
}
