import type {Parts} from '../content/parts.js';

export const policies = ['fair', 'strict', 'exact'] as const;
export type Policy = (typeof policies)[number];

/** `right` and `slip` count as correct, `close` and `wrong` don't. */
export type Outcome = 'right' | 'slip' | 'close' | 'wrong';

/** What grading needs to know of a card. */
export type Gradable = {
	readonly question: string;
	readonly answer: string;
	/** The answer as parts, if it has been parsed already. */
	readonly back?: Parts;
	/** The question as parts, whose gaps know what they hide. */
	readonly front?: Parts;
	readonly category: string;
	readonly also: readonly string[];
	/** The least and the greatest number that is right. */
	readonly range?: readonly [number, number];
	/** It asks for the side that its deck has as the question. */
	readonly isReversed?: boolean;
	readonly rules: {
		readonly grading?: Policy;
		readonly anyPart?: boolean;
		/** A code for the side that is not in English, or one for each side, as in `en,es`. */
		readonly language?: string;
	};
};

/** What is amiss in a guess that is nearly the answer. */
export type Check = 'spelling' | 'accents' | 'article' | 'unit' | 'form' | 'capitals';

export type Verdict = {
	readonly outcome: Outcome;
	/** The accepted answer that the guess came nearest to. */
	readonly expected: string;
	/** The guess is a part of the answer. */
	readonly isPartial?: boolean;
	/** For a guess that is not accepted: it is nearly the answer and gets a `retry`, or only the learner can `judge` it. */
	readonly doubt?: 'retry' | 'judge';
	readonly check?: Check;
	/** The guess is one item of a list, which the setting `anyPart` would accept. */
	readonly isOneOfList?: boolean;
	/** The question of the other card that this guess answers. */
	readonly answersInstead?: string;
};

export type Grader = (guess: string, card: Gradable) => Verdict;

/** Higher is nearer to the answer. */
const nearness: Record<Outcome, number> = {wrong: 0, close: 1, slip: 2, right: 3};

export function isAccepted(outcome: Outcome): boolean {
	return nearness[outcome] >= nearness.slip;
}

/** A verdict on a guess against one text. */
export type Comparison = Omit<Verdict, 'expected' | 'answersInstead'>;

export function retry(check: Check): Comparison {
	return {outcome: 'close', doubt: 'retry', check};
}

/** Higher is better for the learner. A second try is nearer to the answer than a question is. */
export function rankOf({outcome, doubt}: Comparison): number {
	return nearness[outcome] * 3 + (doubt === 'retry' ? 2 : Number(doubt === 'judge'));
}
