// A card as Anki is to have it: as it was kept, with what has happened to it here.

import {
	type AnkiCard,
	buriedQueue,
	flagBits,
	type LogRow,
	leastTimestamp,
	suspendedQueue,
} from '../../decks/anki-notes/schema.js';
import {defaultStudyRules} from '../../model/deck-settings.js';
import type {Event} from '../../progress/log/events.js';
import {isFromAnki, isImported} from '../../progress/states/lineage.js';
import type {CardState} from '../../schedule/card-state.js';
import type {Schedule, Scheduler} from '../../schedule/fsrs.js';
import {countOf} from '../../support/collections.js';
import {type Day, localStartOf, today} from '../../support/day.js';
import {sourceIdOf} from '../import/history.js';
import {type KeptCard, logOf} from '../kept/kept-note.js';
import {byTime, isAnswer, reviewRowsOf, unmatched, usualFactor} from '../review-rows.js';
import type {OutgoingCard} from './outgoing.js';

/** `isFirst` is false for a second card with the same text, which gets no copy of the answers given here. */
export type History = {events: readonly Event[]; state?: CardState; isFirst: boolean};

/** `position` is a new card's place in the queue, and `id` is for one that has none yet. */
type Setting = {guid: string; id: number; position: number; firstDay: Day; scheduler: Scheduler};

const cardTypes = {new: 0, review: 2};
const queues = {learning: 1, dayLearning: 3};

const nowInSeconds = (): number => Math.floor(Date.now() / 1000);

function blankCard({ord, deck}: OutgoingCard, {id, position, firstDay}: Setting): AnkiCard {
	const mod = nowInSeconds();
	return {
		id,
		ord,
		deck,
		firstDay,
		mod,
		type: 0,
		queue: 0,
		due: position,
		odue: 0,
		ivl: 0,
		factor: 0,
		reps: 0,
		lapses: 0,
		left: 0,
		flags: 0,
		data: '{}',
	};
}

/** With its due days counted from another day. */
function countingFrom(card: AnkiCard, firstDay: Day): AnkiCard {
	const moved = (due: number): number =>
		card.type !== cardTypes.new && due < leastTimestamp ? due + card.firstDay - firstDay : due;
	const isAway = card.filteredDeck !== undefined;
	return {
		...card,
		firstDay,
		due: isAway ? card.due : moved(card.due),
		odue: isAway && card.odue ? moved(card.odue) : card.odue,
	};
}

function dataIn(json: string): object {
	try {
		return {...JSON.parse(json)};
	} catch {
		return {};
	}
}

/** Anki's database check wants the time of the last review to be that of its row. */
function memoryOf(
	{stability, difficulty, lastDay}: Schedule,
	rows: readonly LogRow[],
	retention: number,
	{parameters}: Scheduler,
): object {
	const [lastAt = localStartOf(Math.min(lastDay, today())).getTime()] =
		rows.findLast(row => isAnswer(row) && row[3] > 0) ?? [];
	return {s: stability, d: difficulty, dr: retention, decay: parameters[20], lrt: Math.floor(lastAt / 1000)};
}

/** The queue of a card that is neither suspended nor buried. `usualQueue` in collection-writer.ts says the same in SQL. */
function usualQueueOf({type, due, odue}: AnkiCard): number {
	if (type === cardTypes.new || type === cardTypes.review) return type;
	// In a filtered deck, `due` is only a position.
	return (odue || due) > leastTimestamp ? queues.learning : queues.dayLearning;
}

function withSuspension(card: AnkiCard, isSuspended: boolean): AnkiCard {
	if (isSuspended === (card.queue === suspendedQueue)) return card;
	return {...card, queue: isSuspended ? suspendedQueue : usualQueueOf(card), mod: nowInSeconds()};
}

function withBurial(card: AnkiCard, isBuried: boolean): AnkiCard {
	if (card.queue === suspendedQueue || isBuried === (card.queue === buriedQueue)) return card;
	return {...card, queue: isBuried ? buriedQueue : usualQueueOf(card), mod: nowInSeconds()};
}

/** Tells the events that the kept rows lack: answers given here, and those that only another machine has imported. */
function lackedBy(
	kept: KeptCard,
	rows: readonly LogRow[],
	{events, isFirst}: History,
	guid: string,
): (event: Event) => boolean {
	const unseen = new Set(isFirst ? unmatched(rows, events).unseen : []);
	const lastAt = rows.at(-1)?.[0] ?? 0;
	const isOwnReset = (event: Event): boolean => event.kind === 'schedule' && !isFromAnki(event) && event.at > lastAt;
	return event =>
		unseen.has(event) ||
		(isFirst && isOwnReset(event)) ||
		(event.at > lastAt && isImported(event) && event.id.startsWith(sourceIdOf(guid, kept)));
}

export function cardRowOf(
	outgoing: OutgoingCard,
	history: History,
	setting: Setting,
): {row: AnkiCard; reviews: LogRow[]} {
	const {kept, card, deck, isDeleted} = outgoing;
	const {events, state: {schedule, lapses = 0, isSuspended = false, flag = 0, buriedDay} = {}} = history;
	const {scheduler, firstDay, guid} = setting;
	const {retention} = card?.file.study ?? defaultStudyRules;
	const due = schedule ? scheduler.dueDay(schedule, retention) : 0;
	const interval = schedule ? Math.max(1, due - schedule.lastDay) : 0;
	const keptRows = kept ? logOf(kept).sort(byTime) : [];
	const added = reviewRowsOf(events, interval, kept ? lackedBy(kept, keptRows, history, guid) : () => true);
	const reviews = added.length > 0 ? [...keptRows, ...added].sort(byTime) : keptRows;
	let row: AnkiCard = kept ? {...countingFrom(kept, firstDay), deck} : blankCard(outgoing, setting);
	row.reps += countOf(added, isAnswer);

	const lastKeptAt = keptRows.at(-1)?.[0] ?? 0;
	/** Whether the last of some events is news to Anki. */
	const isDecidedHere = (...kinds: Array<Event['kind']>): boolean => {
		const last = events.findLast(({kind}) => kinds.includes(kind));
		return !kept || (!!last && (!isFromAnki(last) || last.at >= (kept.mod + 1) * 1000));
	};
	const setByHand = events.findLast(({kind}) => kind === 'schedule');
	const isRescheduled = !!setByHand && !isFromAnki(setByHand) && setByHand.at > lastKeptAt;
	if (kept && !schedule && isRescheduled) {
		const {mod, type, due, ivl, factor, left, odue, data} = blankCard(outgoing, setting);
		const queue = row.queue === suspendedQueue ? suspendedQueue : cardTypes.new;
		row = {...row, mod, type, queue, due, ivl, factor, left, odue, data, filteredDeck: undefined};
	}
	if (schedule && (!kept || isRescheduled || added.some(([time, , , factor]) => factor > 0 && time > lastKeptAt))) {
		row = {
			...row,
			mod: nowInSeconds(),
			type: cardTypes.review,
			queue: row.queue === suspendedQueue ? suspendedQueue : cardTypes.review,
			due: due - firstDay,
			ivl: interval,
			factor: row.factor || usualFactor,
			lapses: Math.max(row.lapses, lapses),
			left: 0,
			odue: 0,
			filteredDeck: undefined,
			data: JSON.stringify({...dataIn(row.data), ...memoryOf(schedule, reviews, retention, scheduler)}),
		};
	}
	if (isDeleted || isDecidedHere('suspend', 'resume')) row = withSuspension(row, !!isDeleted || isSuspended);
	if (isDecidedHere('bury')) row = withBurial(row, buriedDay === today());
	if (isDecidedHere('mark') && (row.flags & flagBits) !== flag)
		row = {...row, flags: (row.flags & ~flagBits) | flag, mod: nowInSeconds()};
	return {row, reviews};
}
