import {createGrader} from '../grading/grader.js';
import {type Grader, isAccepted, type Verdict} from '../grading/verdict.js';
import type {Card} from './card.js';
import {isRightPick} from './options.js';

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

function ruling(isCorrect: boolean): Grader {
	return (_guess, {answer}) => ({outcome: isCorrect ? 'right' : 'wrong', expected: answer});
}

/** A turn that the learner decided, with the answer in view. */
export class JudgedTurn extends Turn {
	constructor(guess: string, card: Card, isCorrect: boolean) {
		super(guess, card, ruling(isCorrect));
	}
}

/** Two options may be a slip apart, so those that are picked are not graded. */
export class PickedTurn extends Turn {
	readonly picks: readonly string[];

	constructor(picks: readonly string[], card: Card) {
		super(picks.join(', '), card, ruling(isRightPick(card, picks)));
		this.picks = picks;
	}
}
