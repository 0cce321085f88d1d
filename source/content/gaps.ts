import {gapMark} from './parts.js';

export type Gap = {hidden: string; hint?: string};

/** A text with holes in it. `around` has what stands before, between and after the gaps. */
export type Gapped = {around: readonly string[]; gaps: readonly Gap[]};

/** The cards that one text makes. Each has a number, and hides the gaps of that number. */
export type Clozes = {numbers: readonly number[]; hide(number: number): Gapped};

/** The question, the answer and the hint as single strings, as card ids and exports have them. */
export function sidesOf({around, gaps}: Gapped): {question: string; answer: string; hint?: string} {
	const join = (texts: ReadonlyArray<string | undefined>): string => [...new Set(texts)].filter(Boolean).join(', ');
	return {
		question: around.join(gapMark).trim(),
		answer: join(gaps.map(gap => gap.hidden)),
		hint: join(gaps.map(gap => gap.hint)) || undefined,
	};
}

/** The gaps of a card that is written as two sides, such as `[...] is in [...]` and `Lima, Peru`, if they fit. */
export function gapsBetween(question: string, answer: string): Gapped | undefined {
	if (!question.includes(gapMark)) return undefined;
	const around = question.split(gapMark);
	const answers = around.length === 2 ? [answer] : answer.split(', ');
	if (answers.length !== 1 && answers.length !== around.length - 1) return undefined;
	return {around, gaps: around.slice(1).map((_, index) => ({hidden: answers[index] ?? answer}))};
}
