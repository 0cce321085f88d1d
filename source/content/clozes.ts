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

/** A text with one word made a gap, in the syntax that its other gaps have. It comes in two parts, the first up to the gap's end. */
export function markGap(
	before: string,
	word: string,
	after: string,
	syntax?: GapSyntax,
): {before: string; after: string} {
	if (typeof syntax === 'object') {
		const pattern = (syntax.patterns[0] ?? '').replaceAll(/(?<!\\)\[(?:\\.|[^\]\\])*\]/g, '');
		return {before: before + pattern.replace('answer', () => word), after};
	}
	if (syntax === 'numbered' || hasNumberedGap(before + after)) {
		const number = Math.max(0, ...numberedGaps(before + word + after).numbers) + 1;
		return {before: `${before}{{c${number}::${word}}}`, after};
	}
	// On a gap it takes the brackets off, and right after one it takes the word in.
	if (before.endsWith('[') && after.startsWith(']')) return {before: before.slice(0, -1) + word, after: after.slice(1)};
	return {before: before.endsWith('] ') ? `${before.slice(0, -2)} ${word}]` : `${before}[${word}]`, after};
}
