import {randomBytes} from 'node:crypto';
import type {CardId} from '../../model/card-id.js';
import type {Rating} from '../../schedule/rating.js';
import {dayOf, formatDay} from '../../support/day.js';

/** An answer without a rating counts in statistics and leaves the schedule alone. */
export type Judgement = {correct: boolean; rating?: Rating};

export const schedulingMode = 'review';

/** Whether an answer puts its card on the schedule: any in a review, and a right one at the last step of learning it. */
export function startsSchedule({mode, rating, correct, step}: EventOf<'answer'>): boolean {
	return !!rating && (mode === schedulingMode || (step !== undefined && correct));
}

export type Circumstances = {
	/** How many milliseconds it took. */
	ms?: number;
	/** The daily limit that it counts against, if not that of settings.json. */
	pool?: string;
	/** The card was new, and the learner asked to see it. That is no miss. */
	shown?: boolean;
	/** In a lesson, the step that the card was at. */
	step?: number;
	/** Hashes by which a machine that never saw this wording can find the card's next. See following/trace.ts. */
	trace?: string;
};

export type EventBody =
	| ({kind: 'answer'; card: CardId; mode: string; guess?: string} & Judgement & Circumstances)
	| ({kind: 'amend'; card: CardId; target: string} & Judgement)
	| {kind: 'undo'; card: CardId; target: string}
	| {kind: 'suspend' | 'resume'; card: CardId}
	// The card is left out of reviews on the day `on`. Without one, it is back.
	| {kind: 'bury'; card: CardId; on?: string}
	// `flag` is one of Anki's seven colours, or 0 for no mark.
	| {kind: 'mark'; card: CardId; flag: number}
	| {kind: 'accept'; card: CardId; guess: string}
	// `card` was edited into `other`, and the two share one history. Without `keepsDue`, the due day is varied afresh.
	| {kind: 'link'; card: CardId; other: CardId; keepsDue?: boolean}
	// Ends the link `target`, as both of its cards are in the decks. The edited one keeps the history so far.
	| {kind: 'unlink'; card: CardId; target: string}
	// The Anki card `ord` of the note `guid` is `card`. `shown` has a hash of each of its texts as Anki then had them.
	| {kind: 'anki'; card: CardId; guid: string; ord: number; shown: string}
	// Set by hand, or brought from another program. With no due day the card is new again. `last` is the day of its last review.
	| {
			kind: 'schedule';
			card: CardId;
			due?: string;
			interval?: number;
			stability?: number;
			difficulty?: number;
			last?: string;
	  }
	// FSRS's parameters from now on, and the log loss without and with them.
	| {kind: 'parameters'; weights: number[]; reviews: number; before: number; after: number}
	// `cards` are some of those played. They tell which deck the game was on, even after its file is renamed.
	| {kind: 'game'; mode: string; cards: CardId[]; correct: number; total: number};

/**
 * `at` puts a card's events in order. It is the time in milliseconds since 1970, or just after the card's latest event
 * if that is later. `day` is the learner's local day.
 */
export type Event = EventBody & {id: string; at: number; day: string};

export type EventOf<Kind> = Extract<Event, {kind: Kind}>;

/** It starts like its card's id, which keeps a card's events together in the index and makes a large sync quick. */
function randomId(body: EventBody): string {
	return `${'card' in body ? body.card.slice(0, 6) : body.kind}-${randomBytes(12).toString('base64url')}`;
}

export function eventAt(body: EventBody, at: number, id = randomId(body)): Event {
	return {id, at, day: formatDay(dayOf(at)), ...body};
}

const kinds: Record<EventBody['kind'], true> = {
	answer: true,
	amend: true,
	undo: true,
	unlink: true,
	suspend: true,
	resume: true,
	anki: true,
	bury: true,
	mark: true,
	accept: true,
	link: true,
	schedule: true,
	parameters: true,
	game: true,
};

/** Events of other kinds are kept and passed on, and mean nothing here. */
export const knownKinds = Object.keys(kinds);

export function cardsIn(body: EventBody): CardId[] {
	if (!('card' in body)) return [];
	return body.kind === 'link' ? [body.card, body.other] : [body.card];
}

/** Events for what happens now. Each comes after all that is known of its cards, whatever the clocks said. */
export function eventsNow(bodies: readonly EventBody[], latestOf: (card: CardId) => number): Event[] {
	const now = Date.now();
	return bodies.map(body => {
		const at = Math.max(now, ...cardsIn(body).map(card => latestOf(card) + 1));
		return {...eventAt(body, now), at};
	});
}

export function latestTime(events: readonly Event[]): number {
	return events.reduce((latest, {at}) => Math.max(latest, at), 0);
}
