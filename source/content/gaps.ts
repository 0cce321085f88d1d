import {gapMark} from './parts.js';

export type Gap = {hidden: string; hint?: string};

/** A text with holes in it. `around` has what stands before, between and after the gaps. */
export type Gapped = {around: readonly string[]; gaps: readonly Gap[]};

/** The gaps of a card that is written as two sides, such as `[...] is in [...]` and `Lima, Peru`, if they fit. */
export function gapsBetween(question: string, answer: string): Gapped | undefined {
	if (!question.includes(gapMark)) return undefined;
	const around = question.split(gapMark);
	const answers = around.length === 2 ? [answer] : answer.split(', ');
	if (answers.length !== 1 && answers.length !== around.length - 1) return undefined;
	return {around, gaps: around.slice(1).map((_, index) => ({hidden: answers[index] ?? answer}))};
}
