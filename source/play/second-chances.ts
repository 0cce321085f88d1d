import {isFlipCard} from '../model/asking.js';
import type {Card} from '../model/card.js';
import {countOf} from '../support/collections.js';
import {plural} from '../support/text.js';
import type {RecordedTurn} from './recorded-turn.js';

/** Whether only the learner can say if the guess is right. */
export function isBeyondGrader({graded, prompt}: RecordedTurn): boolean {
	return graded.verdict.doubt === 'judge' || (!prompt.options && isFlipCard(graded.card));
}

/** Where the grader had no verdict to give, the learner's own is no second chance. */
export function secondChanceIn(answer: RecordedTurn): 'overturned' | 'judged' | undefined {
	const {turn, isOverturned, isJudged, prompt} = answer;
	if (isOverturned && !isJudged && !isBeyondGrader(answer)) return 'overturned';
	return isJudged && turn.isCorrect && !prompt.isShowing && !isFlipCard(turn.card) ? 'judged' : undefined;
}

/** The ways in which a game's score owes something to the players' own word. */
export class SecondChances {
	/** For each turn that was taken again after its answer had been seen, who took it. */
	readonly #takenBack: Array<string | undefined> = [];
	#revealed: Card | undefined;

	noteReveal(card: Card): void {
		this.#revealed = card;
	}

	noteTurn({turn, isJudged, prompt}: RecordedTurn): void {
		if (this.#revealed === turn.card && !isJudged) this.#takenBack.push(prompt.player);
		this.#revealed = undefined;
	}

	noteUndo({turn, isShown, prompt}: RecordedTurn): void {
		if (!turn.isCorrect && !isShown) this.#takenBack.push(prompt.player);
	}

	/** Whether the player has a right answer that the grader didn't give at first. */
	wasLetOff(answers: readonly RecordedTurn[], player?: string): boolean {
		const isOwnWord = (answer: RecordedTurn): boolean =>
			answer.prompt.player === player && answer.turn.isCorrect && !!secondChanceIn(answer);
		return this.#takenBack.includes(player) || answers.some(isOwnWord);
	}

	/** A sentence for each kind that the game has had. */
	describe(answers: readonly RecordedTurn[]): string[] {
		const overturned = countOf(answers, answer => secondChanceIn(answer) === 'overturned');
		const judged = countOf(answers, answer => secondChanceIn(answer) === 'judged');
		const takenBack = this.#takenBack.length;
		return [
			overturned > 0 && `${plural(overturned, 'verdict was', 'verdicts were')} overturned.`,
			judged > 0 && `${plural(judged, 'answer was', 'answers were')} revealed, and counted as known.`,
			takenBack > 0 && `${plural(takenBack, 'turn was', 'turns were')} taken again after the answer had shown.`,
		].filter(sentence => sentence !== false);
	}
}
