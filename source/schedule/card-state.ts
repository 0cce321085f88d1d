import type {Card, CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Day} from '../support/day.js';
import {isAhead} from '../support/day.js';
import {dueDay, type Schedule} from './fsrs.js';

/** Where a card stands now. */
export type CardState = {
	/** Present when the card shares its history with earlier or later forms of itself. It is the same in all of them. */
	root?: CardId;
	/** Absent until review mode first asks the card. */
	schedule?: Schedule;
	wasLastRight?: boolean;
	lastAnswerDay?: Day;
	isSuspended?: boolean;
	/** Guesses that the learner has declared right. */
	accepted?: string[];
};

/** A card with its state, which it lacks until something happens to it. */
export type Studied<Known extends CardOutline = Card> = {card: Known; state?: CardState};

/** Enough of one to count it. */
export type Countable = Studied<CardOutline>;

/** When review mode next asks the card. Never, for one that is new or suspended. */
export function nextReviewDay(state: CardState | undefined, retention: number, today: Day): Day | undefined {
	if (!state?.schedule || state.isSuspended) return undefined;
	// Only a wrong clock dates an answer in the future. Asking the card now puts its schedule right.
	if (isAhead(state.lastAnswerDay ?? today, today)) return today;
	return dueDay(state.schedule, retention);
}
