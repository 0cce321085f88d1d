// An Anki card's review log, schedule and suspension as events, without those that the log has already.

import {hash} from 'node:crypto';
import {maxBy} from 'es-toolkit';
import {
	type AnkiCard,
	buriedQueue,
	flagBits,
	type LogRow,
	leastTimestamp,
	suspendedQueue,
} from '../../decks/anki-notes/schema.js';
import type {CardId} from '../../model/card-id.js';
import {type Event, type EventBody, type EventOf, eventAt, schedulingMode} from '../../progress/log/events.js';
import {isFromAnki, standingEvents} from '../../progress/states/lineage.js';
import type {Rating} from '../../schedule/rating.js';
import {clamp} from '../../support/collections.js';
import {type Day, dayOf, formatDay, today} from '../../support/day.js';
import {byTime, isAnswer, logTypes, unmatched} from '../review-rows.js';

const latestTime = Date.UTC(9000, 0);

/** A card, and the guid of its note. */
export type Source = {guid: string; card: AnkiCard};

/** Starts the ids of a card's events. It is part of the stored format. */
export function sourceIdOf(guid: string, {id}: AnkiCard): string {
	return `anki-${hash('sha256', `${guid} ${id}`).slice(0, 12)}`;
}

function isNew({type}: AnkiCard): boolean {
	return type === 0;
}

function changeTimeOf({mod}: AnkiCard): number {
	return clamp(mod * 1000, 0, Date.now());
}

/** A filtered deck that doesn't reschedule logs no factor. */
const isCram = ([, , type, factor]: LogRow): boolean => type === logTypes.filtered && factor === 0;

function toAnswer(row: LogRow, card: CardId, sourceId: string): Event {
	const [at, ease, , , milliseconds] = row;
	const rating = isCram(row) ? undefined : (ease as Rating);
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

function memoryOf({data}: AnkiCard): {stability?: number; difficulty?: number; last?: string} {
	try {
		const {s, d, lrt} = JSON.parse(data || '{}');
		const last = lrt > 0 && lrt * 1000 < latestTime ? formatDay(dayOf(lrt * 1000)) : undefined;
		return s > 0 && d > 0 ? {stability: Number(s), difficulty: Number(d), last} : {last};
	} catch {
		// Empty unless the collection uses FSRS.
		return {};
	}
}

function dueDayOf({due: there, odue, filteredDeck, firstDay}: AnkiCard, rollover: number): Day {
	const due = filteredDeck !== undefined && odue ? odue : there;
	return due > leastTimestamp ? dayOf(Math.min(due * 1000, latestTime), rollover) : firstDay + due;
}

type ScheduleBody = Extract<EventBody, {kind: 'schedule'}>;

function toSchedule(source: AnkiCard, card: CardId, rollover: number): ScheduleBody {
	if (isNew(source)) return {kind: 'schedule', card};
	const due = formatDay(clamp(dueDayOf(source, rollover), 0, dayOf(latestTime)));
	return {kind: 'schedule', card, due, interval: Math.max(1, source.ivl), ...memoryOf(source)};
}

const contentOf = ({due, interval, stability, difficulty, last}: ScheduleBody): string =>
	[due, interval, stability, difficulty, last].join();

/** `known` are the events that the card has so far. `isOurs` says that Anki had it from our export. `logs` are Anki's, by its card ids. */
export type Target = {
	card: CardId;
	known: readonly Event[];
	isOurs: boolean;
	logs: ReadonlyMap<number, LogRow[]>;
	/** When a package last went from here to Anki. */
	exportedAt: number;
};

function eventsOf(
	{guid, card: source}: Source,
	{card, known, isOurs, logs}: Target,
	rollover: number,
	setsSchedule: boolean,
): Event[] {
	const sourceId = sourceIdOf(guid, source);
	const rows = (logs.get(source.id) ?? []).filter(([time]) => time > 0 && time < latestTime).sort(byTime);
	const {fresh, unseen, endsInOurs} = unmatched(rows, known);
	const schedules = known.filter((event): event is EventOf<'schedule'> => event.kind === 'schedule');
	const events = fresh.filter(isAnswer).map(row => toAnswer(row, card, sourceId));
	for (const time of resetTimes(rows)) {
		if (!schedules.some(({at}) => at === time))
			events.push(eventAt({kind: 'schedule', card}, time, `${sourceId}-reset-${time}`));
	}
	const lastRowAt = rows.at(-1)?.[0] ?? 0;
	// Anki's due day is out of date if the card has been reviewed here since, and is our own if nothing happened there.
	const isOutdated =
		unseen.some(answer => answer.kind === 'answer' && answer.rating && answer.at > lastRowAt) ||
		((isOurs || endsInOurs) && fresh.length === 0);
	// Forgetting a card leaves a row, so one that is new and has none says nothing of its schedule.
	if (!setsSchedule || isOutdated || (isNew(source) && rows.length === 0)) return events;
	const body = toSchedule(source, card, rollover);
	const latest = maxBy(schedules, ({at}) => at);
	const at = Math.max(lastRowAt + 1, changeTimeOf(source));
	if (latest && (at < latest.at - 1000 || (contentOf(latest) === contentOf(body) && latest.at > lastRowAt)))
		return events;
	const ordered = Math.max(at, (latest?.at ?? 0) + 1);
	return [...events, eventAt(body, ordered, `${sourceId}-schedule-${ordered}-${body.due ?? 'new'}`)];
}

/** The events for one of our cards. Anki cards with the same text become one card, suspended only if all of them are. */
export function historyOf(target: Target, twins: readonly Source[], rollover: number): Event[] {
	const {card, known} = target;
	// Of the twins that have been studied, the one that was changed last gives the schedule.
	const {guid, card: latest} = maxBy(twins, ({card}) => (isNew(card) ? 0 : card.mod + 1)) as Source;
	const events = ([] as Event[]).concat(
		...twins.map(source => eventsOf(source, target, rollover, source.card === latest)),
	);
	const kind = twins.every(({card}) => card.queue === suspendedQueue) ? 'suspend' : 'resume';
	const last = standingEvents(known).findLast(event => event.kind === 'suspend' || event.kind === 'resume');
	// Anki notes the time in whole seconds.
	const at = Math.max(
		changeTimeOf(latest),
		last && isSameSecond(last.at, latest) && isFromAnki(last) ? last.at + 1 : 0,
	);
	if ((last?.kind ?? 'resume') !== kind)
		events.push(eventAt({kind, card}, at, `${sourceIdOf(guid, latest)}-${kind}-${latest.mod}`));
	return [...events, ...marksOf(target, twins, latest, guid, rollover)];
}

/** Anki's flag and its burying, where they differ from ours. What was done here since the last export stays, as Anki can't know of it. */
function marksOf(
	{card, known, exportedAt}: Target,
	twins: readonly Source[],
	latest: AnkiCard,
	guid: string,
	rollover: number,
): Event[] {
	const flag = twins.map(source => source.card.flags & flagBits).find(Boolean) ?? 0;
	const isBuried =
		latest.queue === buriedQueue && dayOf(changeTimeOf(latest), rollover) === dayOf(Date.now(), rollover);
	if (known.length === 0 && flag === 0 && !isBuried) return [];
	const standing = standingEvents(known);
	const mark = standing.findLast(event => event.kind === 'mark');
	const burial = standing.findLast(event => event.kind === 'bury');
	const on = formatDay(today());
	const differences: Array<[EventBody, Event | undefined]> = [];
	if (flag !== (mark?.flag ?? 0)) differences.push([{kind: 'mark', card, flag}, mark]);
	if (isBuried !== (burial?.on === on)) differences.push([{kind: 'bury', card, on: isBuried ? on : undefined}, burial]);
	return differences.flatMap(([body, last]) => {
		const isNewer = !last || (latest.mod >= Math.floor(last.at / 1000) && (isFromAnki(last) || last.at <= exportedAt));
		const at = Math.max(changeTimeOf(latest), (last?.at ?? 0) + 1);
		return isNewer ? eventAt(body, at, `${sourceIdOf(guid, latest)}-${body.kind}-${at}`) : [];
	});
}

function isSameSecond(time: number, {mod}: AnkiCard): boolean {
	return Math.floor(time / 1000) === mod;
}
