import {UserError} from '../../support/errors.js';

export const gateCount = 3;

export function requireEnoughRiddles(count: number): void {
	if (count < gateCount)
		throw new UserError(
			`The Sphinx needs at least three riddles, and there ${count === 1 ? 'is' : 'are'} only ${count}.`,
		);
}

/** What the Sphinx says to an answer. `solved` counts the riddles solved in a row, this one included. */
export function sphinxReply(isCorrect: boolean, solved: number): string {
	if (!isCorrect) return "You've been strangled by a sphinx!";
	return solved < gateCount ? 'Correct! Next question....' : 'Welcome! The ancient treasure of Thebes is yours!';
}
