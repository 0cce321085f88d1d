import {type Grader, isAccepted} from '../grading/verdict.js';
import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Prompt} from '../model/game.js';
import {JudgedTurn, PickedTurn, Turn} from '../model/turn.js';
import type {Circumstances, Judgement} from '../progress/log/events.js';
import type {Progress} from '../progress/progress.js';
import type {CardState} from '../schedule/card-state.js';
import {type Rating, ratings} from '../schedule/rating.js';

type Given = {
	turn: Turn;
	card: CardId;
	mode: string;
	wasHinted: boolean;
	/** False for a choice among options, and for a retry just after seeing the answer. */
	isRecall: boolean;
	/** The learner gave the verdict, as on a flip card, and the grader has no say in it. */
	isJudged?: boolean;
	/** The learner's own, for a card that they judged. */
	rating?: Rating;
	prompt: Prompt;
	stateBefore?: CardState;
	circumstances: Circumstances;
};

export const longestStoredGuess = 500;

/** Where a turn's events go. */
export type Log = Pick<Progress, 'record'>;

/** A turn on record. Each change to it is on disk before the method returns. */
export class RecordedTurn {
	readonly card: CardId;
	readonly wasHinted: boolean;
	readonly isRecall: boolean;
	readonly isJudged: boolean;
	/** What was asked. Its card is as it was then, before any edit. */
	readonly prompt: Prompt;
	readonly stateBefore: CardState | undefined;
	/** Among the prompt's options. */
	readonly picks: readonly string[] | undefined;
	/** As first decided, before any overturning. */
	graded: Turn;
	turn: Turn;
	wasRetried = false;
	readonly #progress: Log;
	/** A showing is no answer, and is not recorded. */
	readonly #eventId: string | undefined;
	readonly #wasShown: boolean;
	#chosenRating: Rating | undefined;
	#acceptEventId: string | undefined;

	constructor(
		progress: Log,
		{turn, card, mode, wasHinted, isRecall, isJudged = false, rating, prompt, stateBefore, circumstances}: Given,
	) {
		this.prompt = prompt;
		this.stateBefore = stateBefore;
		this.#wasShown = !!circumstances.shown;
		this.isJudged = isJudged;
		this.wasHinted = wasHinted;
		this.isRecall = isRecall;
		this.picks = turn instanceof PickedTurn ? turn.picks : undefined;
		this.graded = turn;
		this.turn = turn;
		this.#progress = progress;
		this.card = card;
		this.#chosenRating = rating;
		const guess = turn.guess.slice(0, longestStoredGuess);
		const answer = {card, mode, guess, step: prompt.step, ...circumstances, ...this.#judgement()};
		this.#eventId = prompt.isShowing ? undefined : progress.record({kind: 'answer', ...answer});
	}

	get rating(): Rating {
		if (!this.turn.isCorrect) return ratings.again;
		return this.#chosenRating ?? (this.wasHinted || this.turn.verdict.outcome === 'slip' ? ratings.hard : ratings.good);
	}

	/** The card was new and was only shown, which is no miss. */
	get isShown(): boolean {
		return !!this.prompt.isShowing || (this.#wasShown && !this.turn.isCorrect);
	}

	get isOverturned(): boolean {
		return this.turn.isCorrect !== this.graded.isCorrect;
	}

	/** Whether the guess is now an accepted answer for the card. */
	get isAccepted(): boolean {
		return this.#acceptEventId !== undefined;
	}

	overturn(): void {
		this.#rule(!this.turn.isCorrect);
	}

	/** Again makes the answer wrong, and the others make it right. */
	rate(rating: Rating): void {
		this.#rule(rating !== ratings.again, rating);
	}

	toggleAccepted(): void {
		if (this.isAccepted) {
			this.#withdrawAcceptance();
			this.#rule(this.graded.isCorrect);
		} else {
			this.#acceptEventId = this.#progress.record({kind: 'accept', card: this.card, guess: this.turn.guess.trim()});
			this.#rule(true);
		}
	}

	/** The second try that a doubt allows. Right then counts as a slip. */
	retry(guess: string, grader: Grader): void {
		const {doubt: _doubt, check: _check, ...verdict} = grader(guess, this.graded.card);
		this.wasRetried = true;
		this.#regrade(
			new Turn(guess, this.graded.card, () => (isAccepted(verdict.outcome) ? {...verdict, outcome: 'slip'} : verdict)),
		);
	}

	/** For a card that was edited. With a `grader`, the guess is graded again if what the card accepts has changed. */
	moveTo(edited: Card, grader?: Grader): void {
		const {guess, card, verdict, isCorrect} = this.graded;
		const isRegraded = grader && [card.answer, ...card.also].join() !== [edited.answer, ...edited.also].join();
		const turn = this.isJudged
			? new JudgedTurn(guess, edited, isCorrect)
			: new Turn(guess, edited, isRegraded ? grader : () => verdict);
		this.#regrade(turn);
	}

	/** A verdict that the learner overturned stands. */
	#regrade(graded: Turn): void {
		const isCorrect = this.isOverturned ? this.turn.isCorrect : graded.isCorrect;
		this.graded = graded;
		this.#rule(isCorrect, this.#chosenRating);
	}

	undo(): void {
		this.#withdrawAcceptance();
		if (this.#eventId) this.#progress.record({kind: 'undo', card: this.card, target: this.#eventId});
	}

	#judgement(): Judgement {
		return {correct: this.turn.isCorrect, rating: this.isRecall ? this.rating : undefined};
	}

	#rule(isCorrect: boolean, rating?: Rating): void {
		const before = this.#judgement();
		this.turn =
			isCorrect === this.graded.isCorrect
				? this.graded
				: new JudgedTurn(this.graded.guess, this.graded.card, isCorrect);
		this.#chosenRating = rating === ratings.again ? undefined : rating;
		if (!isCorrect) this.#withdrawAcceptance();
		const after = this.#judgement();
		if (!this.#eventId) return;
		if (after.correct === before.correct && after.rating === before.rating) return;
		this.#progress.record({kind: 'amend', card: this.card, target: this.#eventId, ...after});
	}

	#withdrawAcceptance(): void {
		if (this.#acceptEventId) this.#progress.record({kind: 'undo', card: this.card, target: this.#acceptEventId});
		this.#acceptEventId = undefined;
	}
}
