import {TopicExams} from '../catalogue/exams.js';
import type {Profile} from '../catalogue/profile.js';
import type {ModeDefinition} from '../games/modes.js';
import type {Card, CardFile} from '../model/card.js';
import type {Exam} from '../model/deck-settings.js';
import type {Turn} from '../model/turn.js';
import type {Circumstances} from '../progress/log/events.js';
import type {Progress} from '../progress/progress.js';
import {poolOf} from '../schedule/allowance.js';
import {type Enrolment, examOf, intervalsAfter, isLeech, isUnseen, nextReviewDay} from '../schedule/card-state.js';
import type {Scheduler} from '../schedule/fsrs.js';
import {memoize} from '../support/collections.js';
import {type Day, today} from '../support/day.js';
import type {Hand} from './hand.js';
import type {RecordedTurn} from './recorded-turn.js';

/** Less than this many milliseconds is a script, and more a learner who went away. */
const answerTimes = {least: 200, most: 60_000};

/** Where the cards of a game stand with the schedule. */
export class SessionSchedule {
	readonly #progress: Progress;
	readonly #hand: Hand;
	readonly #isReview: boolean;
	readonly #isLesson: boolean;
	/** As of the last answer, so that drawing needs no query. */
	#scheduler: Scheduler;
	#lastAnswerAt = performance.now();

	readonly #enrolmentIn: (file: CardFile) => Enrolment;

	constructor(profile: Profile, hand: Hand, {picks}: ModeDefinition) {
		const {progress} = profile;
		const examsIn = memoize((root: string) => new TopicExams(profile, root));
		this.#enrolmentIn = memoize(file => examsIn(file.root).enrolmentIn([file]));
		this.#progress = progress;
		this.#hand = hand;
		this.#isReview = picks === 'due';
		this.#isLesson = picks === 'new';
		this.#scheduler = progress.scheduler;
	}

	/** Whether answers to the card move its schedule. */
	isScheduled(card: Card): boolean {
		return this.#isReview || !!this.#hand.stateOf(card)?.schedule;
	}

	/** Whether it comes up in a review without ever having been answered. */
	isNew(card: Card): boolean {
		return this.#isReview && isUnseen(this.#hand.stateOf(card));
	}

	examOf(card: Card): Exam | undefined {
		return examOf(card, today(), this.#enrolmentIn(card.file));
	}

	isLeech(card: Card): boolean {
		return isLeech(this.#hand.stateOf(card));
	}

	/** Nothing while answers are not being saved, as the day would not hold, or while an exam's plan picks the days. */
	nextReview(card: Card): Day | undefined {
		const studied = {card, state: this.#hand.stateOf(card)};
		const isKnown = this.#progress.saves && !this.#progress.failure && !this.examOf(card);
		return isKnown ? nextReviewDay(studied, {day: today(), scheduler: this.#scheduler}) : undefined;
	}

	/** The days until the next review after each rating, for an answer that was given or else for the one to come. */
	intervals(card: Card, answer?: RecordedTurn): number[] | undefined {
		// Due days vary by the root that the card had when it was answered, whatever an edit has made of it since.
		const state = answer
			? {...answer.stateBefore, root: answer.stateBefore?.root ?? answer.card}
			: this.#hand.stateOf(card);
		return this.#isLesson || this.examOf(card) ? undefined : intervalsAfter({card, state}, today(), this.#scheduler);
	}

	/** For a turn that is about to be recorded. The next is timed from now. */
	circumstancesOf({card, guess, isCorrect}: Turn): Circumstances {
		const taken = performance.now() - this.#lastAnswerAt;
		this.#lastAnswerAt += taken;
		this.#scheduler = this.#progress.scheduler;
		return {
			ms: taken < answerTimes.least ? undefined : Math.round(Math.min(taken, answerTimes.most)),
			pool:
				((this.#isReview || this.#isLesson) &&
					(this.examOf(card)?.pool ?? poolOf(card, !this.#hand.stateOf(card)?.schedule))) ||
				undefined,
			shown: (this.isNew(card) && !isCorrect && guess.trim() === '') || undefined,
			trace: this.#progress.newTraceOf(card),
		};
	}
}
