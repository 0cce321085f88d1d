import {bracketGaps} from './bracket-gaps.js';
import type {Clozes} from './gaps.js';
import {hasNumberedGap, numberedGaps} from './numbered-gaps.js';
import {type GapStyle, patternGaps} from './pattern-gaps.js';
import {maskCode} from './verbatim.js';

export type GapSyntax = 'numbered' | GapStyle;

/** The gaps of a text. Unless `syntax` says which kind it has, Anki's go before brackets, and those in code come last. */
export function clozesIn(text: string, syntax?: GapSyntax): Clozes {
	if (typeof syntax === 'object') return patternGaps(text, syntax);
	if (syntax === 'numbered' || hasNumberedGap(maskCode(text))) return numberedGaps(text);
	const brackets = bracketGaps(text);
	return brackets.isSure || !hasNumberedGap(text) ? brackets : numberedGaps(text);
}

/**
 * A text with one word made a gap, in the syntax that its other gaps have. A word right after a gap joins that.
 * The text comes in two parts, the first up to the gap's end.
 */
export function markGap(
	before: string,
	word: string,
	after: string,
	syntax?: GapSyntax,
): {before: string; after: string} {
	const joined = (closing: string): string | undefined =>
		closing !== '' && before.endsWith(`${closing} `)
			? `${before.slice(0, -closing.length - 1)} ${word}${closing}`
			: undefined;
	if (typeof syntax === 'object') {
		const pattern = (syntax.patterns[0] ?? '').replaceAll(/(?<!\\)\[(?:\\.|[^\]\\])*\]/g, '');
		const [opening = '', closing = ''] = pattern.split('answer');
		return {before: joined(closing) ?? before + opening + word + closing, after};
	}
	if (syntax === 'numbered' || hasNumberedGap(before + after)) {
		const number = Math.max(0, ...numberedGaps(before + word + after).numbers) + 1;
		// A gap that ends in its hint can't take more words.
		const isOpen = /\{\{c\d+::(?:(?!::).)*\}\} $/s.test(before.slice(before.lastIndexOf('{{c')));
		return {before: (isOpen && joined('}}')) || `${before}{{c${number}::${word}}}`, after};
	}
	// On a gap it takes the brackets off.
	if (before.endsWith('[') && after.startsWith(']')) return {before: before.slice(0, -1) + word, after: after.slice(1)};
	return {before: joined(']') ?? `${before}[${word}]`, after};
}
