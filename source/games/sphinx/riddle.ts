import {Card} from '../../model/card.js';
import {Turn} from '../../model/turn.js';

export class Riddle {
	readonly question: string;
	readonly answer: string;

	constructor(question: string, answer: string) {
		this.question = question;
		this.answer = answer;
	}

	/** Graded fairly, as any card is. */
	isSolvedBy(guess: string): boolean {
		return new Turn(guess, new Card(this.question, this.answer, 'Riddles')).isCorrect;
	}
}
