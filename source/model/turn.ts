import {createGrader} from '../grading/grader.js';
import {type Grader, isAccepted, type Verdict} from '../grading/verdict.js';
import type {Card} from './card.js';

/** A guess at a card, graded once and never changed. */
export class Turn {
	readonly guess: string;
	readonly card: Card;
	readonly verdict: Verdict;

	constructor(guess: string, card: Card, grader: Grader = createGrader()) {
		this.guess = guess;
		this.card = card;
		this.verdict = grader(guess, card);
	}

	get isCorrect(): boolean {
		return isAccepted(this.verdict.outcome);
	}

	get feedback(): 'Correct!' | 'Incorrect.' {
		return this.isCorrect ? 'Correct!' : 'Incorrect.';
	}
}

/** A turn that the learner or a choice of options decided, not the grader. */
export function decidedTurn(guess: string, card: Card, isCorrect: boolean): Turn {
	return new Turn(guess, card, () => ({outcome: isCorrect ? 'right' : 'wrong', expected: card.answer}));
}
