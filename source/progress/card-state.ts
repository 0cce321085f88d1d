import type {CardId} from '../model/card-id.js';
import {compareText} from '../support/text.js';
import {type Day, parseDay} from './day.js';
import type {Event, EventOf} from './events.js';
import {afterAnswer, afterImport, dueDay, type Schedule} from './scheduler.js';

export type CardState = {
	/** For linked cards, the same in all of them. */
	root?: CardId;
	/** Absent until review mode first asks the card. */
	schedule?: Schedule;
	wasLastRight?: boolean;
	lastAnswerDay?: Day;
	isSuspended?: boolean;
	/** Guesses that the learner has declared right. */
	accepted?: string[];
};

/** What statistics need of a card. A day stands in a list once for each answer. */
export type CardHistory = {
	answered: Day[];
	misses: number;
	/** The day's first scheduled answer, when at least a day had passed: the stuff of true retention. */
	recalled: Day[];
	forgotten: Day[];
};

export type Folded = {state: CardState; history: CardHistory; joinedDay?: Day; reviewedDay?: Day};

/** The events that still stand, in order: undone ones are gone, and amended answers carry their amendment. */
export function standingEvents(events: readonly Event[]): Event[] {
	const ordered = events.toSorted((one, other) => one.at - other.at || compareText(one.id, other.id));
	const undone = new Set<string>();
	const amendments = new Map<string, EventOf<'amend'>>();
	for (const event of ordered) {
		if (event.kind === 'undo') undone.add(event.target);
		if (event.kind === 'amend') amendments.set(event.target, event);
	}
	return ordered
		.filter(event => event.kind !== 'undo' && event.kind !== 'amend' && !undone.has(event.id))
		.map(event => {
			const amendment = amendments.get(event.id);
			return amendment && event.kind === 'answer'
				? {...event, correct: amendment.correct, rating: amendment.rating}
				: event;
		});
}

function applyAnswer(folded: Folded, {correct, rating, mode}: EventOf<'answer'>, day: Day): void {
	const {state, history} = folded;
	state.wasLastRight = correct;
	state.lastAnswerDay = day;
	history.answered.push(day);
	if (!correct) history.misses++;
	if (!rating || (!state.schedule && mode !== 'review')) return;
	if (!state.schedule) folded.joinedDay = day;
	else if (day > state.schedule.lastDay) (correct ? history.recalled : history.forgotten).push(day);
	if (mode === 'review') folded.reviewedDay = day;
	state.schedule = afterAnswer(state.schedule, rating, day);
}

/** A card's state from its events, given in any order. */
export function foldEvents(events: readonly Event[]): Folded {
	const folded: Folded = {state: {}, history: {answered: [], misses: 0, recalled: [], forgotten: []}};
	const {state} = folded;
	for (const event of standingEvents(events)) {
		if (event.kind === 'answer') {
			applyAnswer(folded, event, parseDay(event.day));
		} else if (event.kind === 'suspend' || event.kind === 'resume') {
			state.isSuspended = event.kind === 'suspend' || undefined;
		} else if (event.kind === 'accept') {
			state.accepted = [...(state.accepted ?? []), event.guess];
		} else if (event.kind === 'schedule') {
			state.schedule = event.due ? afterImport(state.schedule, {...event, due: parseDay(event.due)}) : undefined;
			if (event.due) state.wasLastRight ??= true;
		}
	}
	return folded;
}

/** When review mode next asks the card. Never, for one that is new or suspended. */
export function nextReviewDay(state: CardState | undefined, retention: number): Day | undefined {
	return state?.schedule && !state.isSuspended ? dueDay(state.schedule, retention) : undefined;
}
