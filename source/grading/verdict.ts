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
	readonly category: string;
	readonly also: readonly string[];
	readonly rules: {readonly grading?: Policy; readonly anyPart?: boolean};
};

export type Verdict = {
	readonly outcome: Outcome;
	/** The accepted answer that the guess came nearest to. */
	readonly expected: string;
	/** The guess is a part of the answer. */
	readonly isPartial?: boolean;
	/** The question of the other card that this guess answers. */
	readonly answersInstead?: string;
};

export type Grader = (guess: string, card: Gradable) => Verdict;

/** Higher is nearer to the answer. */
export const nearness: Record<Outcome, number> = {wrong: 0, close: 1, slip: 2, right: 3};

export function isAccepted(outcome: Outcome): boolean {
	return nearness[outcome] >= nearness.slip;
}
