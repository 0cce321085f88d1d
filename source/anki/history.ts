import {hash} from 'node:crypto';
import type {CardId} from '../model/card-id.js';
import type {EventLog} from '../progress/event-log.js';
import {type Event, type EventBody, eventAt, schedulingMode} from '../progress/events.js';
import type {Rating} from '../schedule/rating.js';
import {clamp} from '../support/collections.js';
import {dayOf, formatDay} from '../support/day.js';
import type {AnkiCard, Collection, LogRow} from './collection.js';

const logTypes = {learn: 0, relearn: 2, filtered: 3};
const suspendedQueue = -1;

/** A due value above this is a time in seconds, as for a card in learning. Below, it counts days. */
const leastTimestamp = 1e9;
const latestTime = Date.UTC(9000, 0);

/** What is needed of a card once its text is rendered. */
export type Scheduling = Pick<AnkiCard, 'id' | 'guid' | 'mod' | 'type' | 'queue' | 'due' | 'ivl' | 'data'>;

/** The same on every machine and in every export, so that importing twice adds nothing. */
export function sourceIdOf({guid, id}: Scheduling): string {
	return `anki-${hash('sha256', `${guid} ${id}`).slice(0, 12)}`;
}

function isNew({type}: Scheduling): boolean {
	return type === 0;
}

function changeTimeOf({mod}: Scheduling): number {
	return clamp(mod * 1000, 0, Date.now());
}

function toAnswer([, ease, type, factor]: LogRow, card: CardId, schedulerVersion: number): EventBody {
	// The first scheduler had no Hard button while learning, so its 2 and 3 mean Good and Easy.
	const isShifted = schedulerVersion === 1 && (type === logTypes.learn || type === logTypes.relearn) && ease > 1;
	const rating = Math.min(4, ease + Number(isShifted)) as Rating;
	// A filtered deck that doesn't reschedule logs no factor.
	const isCram = type === logTypes.filtered && factor === 0;
	return {kind: 'answer', card, mode: schedulingMode, correct: ease > 1, rating: isCram ? undefined : rating};
}

function memoryOf({data}: Scheduling): {stability?: number; difficulty?: number} {
	try {
		const {s, d} = JSON.parse(data || '{}');
		return s > 0 && d > 0 ? {stability: Number(s), difficulty: Number(d)} : {};
	} catch {
		// Empty unless the collection uses FSRS.
		return {};
	}
}

function toSchedule(source: Scheduling, card: CardId, {createdAt}: Collection): EventBody {
	if (isNew(source)) return {kind: 'schedule', card};
	// Eight hours are added so that a nearby time zone still gets the day on which the collection was made.
	const firstDay = dayOf(createdAt + 8 * 3_600_000);
	const due = source.due > leastTimestamp ? dayOf(Math.min(source.due * 1000, latestTime)) : firstDay + source.due;
	const day = formatDay(clamp(due, 0, dayOf(latestTime)));
	return {kind: 'schedule', card, due: day, interval: Math.max(1, source.ivl), ...memoryOf(source)};
}

function answersAndSchedule(source: Scheduling, card: CardId, collection: Collection, setsSchedule: boolean): Event[] {
	const sourceId = sourceIdOf(source);
	// Ease 0 is a reschedule by hand, whose effect the card's due day already holds.
	const log = collection
		.logOf(source.id)
		.filter(([time, ease]) => ease >= 1 && ease <= 4 && time > 0 && time < latestTime);
	const events = log.map(row =>
		eventAt(toAnswer(row, card, collection.schedulerVersion), row[0], `${sourceId}-${row[0]}`),
	);
	if (!setsSchedule || (isNew(source) && log.length === 0)) return events;
	const at = log.reduce((latest, [time]) => Math.max(latest, time + 1), changeTimeOf(source));
	const id = `${sourceId}-schedule-${log.length}-${isNew(source) ? 'new' : source.due}`;
	return [...events, eventAt(toSchedule(source, card, collection), at, id)];
}

/** `earlier` has the card that each Anki card became in an earlier import, by its source id. */
type Sources = {collection: Collection; log: EventLog; earlier: ReadonlyMap<string, CardId>};

/** The events for one of our cards. Anki cards with the same text become one card, suspended only if all of them are. */
export function historyOf(card: CardId, twins: readonly Scheduling[], sources: Sources): Event[] {
	const {collection, log} = sources;
	const isSuspended = twins.every(({queue}) => queue === suspendedQueue);
	return twins.flatMap(source => {
		const events = answersAndSchedule(source, card, collection, !isNew(source) || twins.every(isNew));
		const add = (body: EventBody, name: string): number =>
			events.push(eventAt(body, changeTimeOf(source), `${sourceIdOf(source)}-${name}`));
		const earlier = sources.earlier.get(sourceIdOf(source));
		// The card's text has changed in Anki since an earlier import.
		if (earlier && earlier !== card) add({kind: 'link', card: earlier, other: card}, card);
		if (isSuspended) add({kind: 'suspend', card}, `suspend-${source.mod}`);
		else if (earlier && log.cache.statesOf([earlier])[0]?.isSuspended)
			add({kind: 'resume', card}, `resume-${source.mod}`);
		return events;
	});
}

/** Notes which of our cards an Anki card became. */
export function originEvent(source: Scheduling, card: CardId): Event {
	return eventAt({kind: 'origin', card}, changeTimeOf(source), sourceIdOf(source));
}
