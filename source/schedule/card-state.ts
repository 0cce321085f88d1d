import {uniqBy} from 'es-toolkit';
import type {Card, CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Exam, StudyRules} from '../model/deck-settings.js';
import {type Day, isAhead} from '../support/day.js';
import type {Schedule, Scheduler} from './fsrs.js';
import {ratings} from './rating.js';

/** Where a card stands now. */
export type CardState = {
	/** Present when the card shares its history with earlier or later forms of itself. It is the same in all of them. */
	root?: CardId;
	/** Absent until review mode first asks the card, or it is learnt. */
	schedule?: Schedule;
	/** The step of learning that a card has reached, while it is not on the schedule. */
	step?: number;
	wasLastRight?: boolean;
	lastAnswerDay?: Day;
	/** How many answers it had on that day, if more than one. */
	lastDayAnswers?: number;
	/** On how many days it was forgotten after it had been learnt. */
	lapses?: number;
	isSuspended?: boolean;
	/** The day on which the learner said "not today". */
	buriedDay?: Day;
	/** A mark to come back to, as one of Anki's seven colours. */
	flag?: number;
	/** Guesses that the learner has declared right. */
	accepted?: string[];
};

/** A card with its state, which it lacks until something happens to it. */
export type Studied<Known extends CardOutline = Card> = {card: Known; state?: CardState};

/** A card's outline with its state, which is enough to plan a review. */
export type Countable = Studied<CardOutline>;

/** A card that review mode asked on a given day. The forms of an edited card have one `root`. It counts against the limit of `pool`. */
export type Reviewed = {id: CardId; root: CardId; wasNew: boolean; pool: string};

export type ReviewDay = {day: Day; scheduler: Scheduler; reviewed: readonly Reviewed[]; buried?: ReadonlySet<CardId>};

/** Only a wrong clock dates an answer in the future. Such a card is due now, which puts its schedule right. */
export function isMisdated(state: CardState | undefined, today: Day): boolean {
	return !!state?.schedule && !state.isSuspended && isAhead(state.lastAnswerDay ?? today, today);
}

/** When the ordinary schedule next asks the card. Never, for one that is new or suspended. */
export function nextReviewDay(
	{card, state}: Countable,
	{day, scheduler}: Omit<ReviewDay, 'reviewed'>,
): Day | undefined {
	if (!state?.schedule || state.isSuspended) return undefined;
	return isMisdated(state, day) ? day : scheduler.dueDay(state.schedule, card.file.study.retention);
}

/** The chance that the card is recalled today. It is 0 for one that is not on the schedule, or that was last missed. */
export function recallNow(state: CardState | undefined, {day, scheduler}: Omit<ReviewDay, 'reviewed'>): number {
	// FSRS gives 100% on the day of any answer, a wrong one too.
	if (!state?.schedule || !state.wasLastRight) return 0;
	return scheduler.recall(state.schedule.stability, day - state.schedule.lastDay);
}

/** The days until the card's next review, if it is now given each of the four ratings. */
export function intervalsAfter({card, state}: Countable, day: Day, scheduler: Scheduler): number[] {
	return Object.values(ratings).map(rating => {
		const schedule = scheduler.afterAnswer(state?.schedule, rating, day, state?.root ?? card.id);
		return scheduler.dueDay(schedule, card.file.study.retention) - day;
	});
}

/** A deck's exam, until that day is over. */
export function comingExam({exam}: StudyRules, today: Day): StudyRules['exam'] {
	return exam && exam.day >= today ? exam : undefined;
}

/** The exam on a topic that each of some cards is in: the nearest, if it is in several. */
export type Enrolment = ReadonlyMap<CardId, Exam>;

/** The nearer of its deck's exam and its topic's. */
export function examOf(
	{id, file}: Pick<CardOutline, 'id' | 'file'>,
	today: Day,
	enrolment: Enrolment,
): Exam | undefined {
	const ofDeck = comingExam(file.study, today);
	const ofTopic = enrolment.get(id);
	return ofTopic && !(ofDeck && ofDeck.day < ofTopic.day) ? ofTopic : ofDeck;
}

export function isBuried(state: CardState | undefined, today: Day): boolean {
	return state?.buriedDay === today;
}

/** It has never been answered, in any mode, or not since it was made new again. */
export function isUnseen(state: CardState | undefined): boolean {
	return !state?.schedule && state?.lastAnswerDay === undefined;
}

export const leechLapses = 6;

/** A card that keeps being forgotten. */
export function isLeech(state: CardState | undefined): boolean {
	return (state?.lapses ?? 0) >= leechLapses;
}

/** Equal cards share their history, and count as one wherever they are written. */
export function distinct<Item extends Countable>(cards: readonly Item[]): Item[] {
	return uniqBy(cards, ({card}) => card.id);
}
