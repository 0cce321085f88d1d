import type {CardId} from '../model/card-id.js';
import {type Score, toScore} from '../model/score.js';
import type {Turn} from '../model/turn.js';
import type {RecordedTurn} from './recorded-turn.js';

type Running = {correct: number; total: number; streak: number};

/** The turns of a game so far, with running totals, so that no turn has to go through those before it. */
export class TurnRecord {
	readonly answers: RecordedTurn[] = [];
	/** The turn of each answer, as games take them. */
	readonly turns: Turn[] = [];
	readonly #running: Running[] = [];
	readonly #timesAsked = new Map<CardId, number>();
	readonly #byQuestion = new Map<string, Turn[]>();

	get score(): Score {
		return toScore(this.#running.at(-1)?.correct ?? 0, this.#running.at(-1)?.total ?? 0);
	}

	/** Right answers in a row, without a hint. */
	get streak(): number {
		return this.#running.at(-1)?.streak ?? 0;
	}

	hasAsked(card: CardId): boolean {
		return (this.#timesAsked.get(card) ?? 0) > 0;
	}

	turnsAsking(question: string): readonly Turn[] {
		return this.#byQuestion.get(question) ?? [];
	}

	push(answer: RecordedTurn): void {
		const {turn, card, wasHinted, isShown} = answer;
		const {correct = 0, total = 0, streak = 0} = this.#running.at(-1) ?? {};
		this.#running.push({
			correct: correct + Number(turn.isCorrect && !isShown),
			total: total + Number(!isShown),
			streak: isShown ? streak : turn.isCorrect && !wasHinted ? streak + 1 : 0,
		});
		this.#timesAsked.set(card, (this.#timesAsked.get(card) ?? 0) + 1);
		if (!this.#byQuestion.get(turn.card.question)?.push(turn)) this.#byQuestion.set(turn.card.question, [turn]);
		this.answers.push(answer);
		this.turns.push(turn);
	}

	/** To change an answer, take it off and push it again. */
	pop(): RecordedTurn | undefined {
		const answer = this.answers.pop();
		this.#byQuestion.get(this.turns.pop()?.card.question ?? '')?.pop();
		this.#running.pop();
		if (answer) this.#timesAsked.set(answer.card, (this.#timesAsked.get(answer.card) ?? 0) - 1);
		return answer;
	}
}
