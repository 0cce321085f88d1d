// An Anki card's review log, schedule and suspension as events, without those that the log has already.

import {hash} from 'node:crypto';
import type {CardId} from '../model/card-id.js';
import {type Event, type EventBody, type EventOf, eventAt, schedulingMode} from '../progress/events.js';
import {isImported, standingEvents} from '../progress/lineage.js';
import type {Rating} from '../schedule/rating.js';
import {clamp, maxBy} from '../support/collections.js';
import {type Day, dayOf, formatDay} from '../support/day.js';
import type {AnkiCard, Collection} from './collection.js';
import type {LogRow} from './review-logs.js';
import {isExportOf, logTypes, suspendedQueue} from './review-rows.js';

/** A due value above this is a time in seconds, as for a card in learning. Below, it counts days. */
const leastTimestamp = 1e9;
const latestTime = Date.UTC(9000, 0);

/** What is needed of a card once its text is rendered. */
export type Scheduling = Pick<AnkiCard, 'id' | 'guid' | 'mod' | 'type' | 'queue' | 'due' | 'ivl' | 'data'>;

/** Starts the ids of a card's events, as it did in the first release. */
export function sourceIdOf({guid, id}: Scheduling): string {
	return `anki-${hash('sha256', `${guid} ${id}`).slice(0, 12)}`;
}

function isNew({type}: Scheduling): boolean {
	return type === 0;
}

function changeTimeOf({mod}: Scheduling): number {
	return clamp(mod * 1000, 0, Date.now());
}

const isAnswer = ([, ease]: LogRow): boolean => ease >= 1 && ease <= 4;

/** A filtered deck that doesn't reschedule logs no factor. */
const isCram = ([, , type, factor]: LogRow): boolean => type === logTypes.filtered && factor === 0;

function toAnswer(row: LogRow, card: CardId, sourceId: string, schedulerVersion: number): Event {
	const [at, ease, type, , milliseconds] = row;
	// The first scheduler had no Hard button while learning, so its 2 and 3 mean Good and Easy.
	const isShifted = schedulerVersion === 1 && (type === logTypes.learn || type === logTypes.relearn) && ease > 1;
	const rating = isCram(row) ? undefined : (Math.min(4, ease + Number(isShifted)) as Rating);
	return {
		id: `${sourceId}-${at}`,
		at,
		day: formatDay(dayOf(at)),
		kind: 'answer',
		card,
		mode: schedulingMode,
		correct: ease > 1,
		rating,
		ms: milliseconds > 0 ? milliseconds : undefined,
	};
}

/** When the card was made new again. Older versions logged no row for that, and it shows only in learning starting over. */
function resetTimes(rows: readonly LogRow[]): number[] {
	const times: number[] = [];
	let wasLearnt = false;
	for (const row of rows) {
		const [time, ease, type, factor] = row;
		const isLogged = ease === 0 && type === logTypes.manual && factor === 0;
		if (isLogged || (wasLearnt && isAnswer(row) && type === logTypes.learn)) {
			times.push(isLogged ? time : time - 1);
			wasLearnt = false;
		} else if (isAnswer(row) && (type === logTypes.review || type === logTypes.relearn)) {
			wasLearnt = true;
		}
	}
	return times;
}

function memoryOf({data}: Scheduling): {stability?: number; difficulty?: number; last?: string} {
	try {
		const {s, d, lrt} = JSON.parse(data || '{}');
		const last = lrt > 0 && lrt * 1000 < latestTime ? formatDay(dayOf(lrt * 1000)) : undefined;
		return s > 0 && d > 0 ? {stability: Number(s), difficulty: Number(d), last} : {last};
	} catch {
		// Empty unless the collection uses FSRS.
		return {};
	}
}

function dueDayOf({due}: Scheduling, {firstDay, rollover}: Collection): Day {
	return due > leastTimestamp ? dayOf(Math.min(due * 1000, latestTime), rollover) : firstDay + due;
}

type ScheduleBody = Extract<EventBody, {kind: 'schedule'}>;

function toSchedule(source: Scheduling, card: CardId, collection: Collection): ScheduleBody {
	if (isNew(source)) return {kind: 'schedule', card};
	const due = formatDay(clamp(dueDayOf(source, collection), 0, dayOf(latestTime)));
	return {kind: 'schedule', card, due, interval: Math.max(1, source.ivl), ...memoryOf(source)};
}

const contentOf = ({due, interval, stability, difficulty, last}: ScheduleBody): string =>
	[due, interval, stability, difficulty, last].join();

/** Pairs rows with the answers that the log has of them. Returns the other rows, and the answers that Anki has not seen. */
function compareLogs(rows: readonly LogRow[], known: readonly Event[]): {fresh: LogRow[]; unseen: Event[]} {
	const unseen = new Set(known.filter(({kind}) => kind === 'answer'));
	const imported = new Set([...unseen].filter(isImported).map(({at}) => at));
	const fresh = rows.filter(row => {
		if (!isAnswer(row)) return !known.some(({kind, at}) => kind === 'schedule' && at === row[0]);
		if (imported.has(row[0])) return false;
		for (const answer of unseen) if (isExportOf(answer, row)) return !unseen.delete(answer);
		return true;
	});
	const standing = new Set(unseen.size > 0 ? standingEvents(known).map(({id}) => id) : []);
	return {fresh, unseen: [...unseen].filter(answer => standing.has(answer.id) && !isImported(answer))};
}

/** `known` are the events that the card has so far. `isOurs` says that Anki had it from our export. `logs` are Anki's, by its card ids. */
export type Target = {card: CardId; known: readonly Event[]; isOurs: boolean; logs: ReadonlyMap<number, LogRow[]>};

function eventsOf(
	source: Scheduling,
	{card, known, isOurs, logs}: Target,
	collection: Collection,
	setsSchedule: boolean,
): Event[] {
	const sourceId = sourceIdOf(source);
	const rows = (logs.get(source.id) ?? [])
		.filter(([time]) => time > 0 && time < latestTime)
		.sort(([one], [other]) => one - other);
	const {fresh, unseen} = known.length > 0 ? compareLogs(rows, known) : {fresh: rows, unseen: []};
	const schedules = known.filter((event): event is EventOf<'schedule'> => event.kind === 'schedule');
	const events = fresh.filter(isAnswer).map(row => toAnswer(row, card, sourceId, collection.schedulerVersion));
	for (const time of resetTimes(rows)) {
		if (!schedules.some(({at}) => at === time))
			events.push(eventAt({kind: 'schedule', card}, time, `${sourceId}-reset-${time}`));
	}
	const lastRowAt = rows.at(-1)?.[0] ?? 0;
	// Anki's due day is out of date if the card has been reviewed here since, and is our own if nothing happened there.
	const isOutdated =
		unseen.some(answer => answer.kind === 'answer' && answer.rating && answer.at > lastRowAt) ||
		(isOurs && fresh.length === 0);
	if (!setsSchedule || isOutdated || (isNew(source) && rows.length + schedules.length === 0)) return events;
	const [body, latest] = [toSchedule(source, card, collection), maxBy(schedules, ({at}) => at)];
	const at = Math.max(lastRowAt + 1, changeTimeOf(source));
	if (latest && (at < latest.at - 1000 || (contentOf(latest) === contentOf(body) && latest.at > lastRowAt)))
		return events;
	const ordered = Math.max(at, (latest?.at ?? 0) + 1);
	return [...events, eventAt(body, ordered, `${sourceId}-schedule-${ordered}-${body.due ?? 'new'}`)];
}

/** The events for one of our cards. Anki cards with the same text become one card, suspended only if all of them are. */
export function historyOf(target: Target, twins: readonly Scheduling[], collection: Collection): Event[] {
	const {card, known} = target;
	const scheduler = maxBy(twins, source => (isNew(source) ? 0 : source.mod + 1)) as Scheduling;
	const events = ([] as Event[]).concat(
		...twins.map(source => eventsOf(source, target, collection, source === scheduler)),
	);
	const kind = twins.every(({queue}) => queue === suspendedQueue) ? 'suspend' : 'resume';
	const last = standingEvents(known).findLast(event => event.kind === 'suspend' || event.kind === 'resume');
	// Anki notes the time in whole seconds.
	const at = Math.max(
		changeTimeOf(scheduler),
		last && isSameSecond(last.at, scheduler) && last.id.startsWith('anki-') ? last.at + 1 : 0,
	);
	if ((last?.kind ?? 'resume') !== kind)
		events.push(eventAt({kind, card}, at, `${sourceIdOf(scheduler)}-${kind}-${scheduler.mod}`));
	return events;
}

function isSameSecond(time: number, {mod}: Scheduling): boolean {
	return Math.floor(time / 1000) === mod;
}
