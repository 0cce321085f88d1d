// A card's answers as rows of Anki's review log, and the way to know such a row when it comes back.

import {crc32} from 'node:zlib';
import type {LogRow} from '../decks/anki-notes/schema.js';
import {type Event, startsSchedule} from '../progress/log/events.js';
import {isImported, standingEvents} from '../progress/states/lineage.js';
import {clamp, memoize} from '../support/collections.js';
import {parseDay} from '../support/day.js';

export const logTypes = {learn: 0, review: 1, relearn: 2, filtered: 3, manual: 4};
export const usualFactor = 2500;

/** A row's id is its time, and must be unique, so one may be moved on by up to this many milliseconds. */
const longestShift = 3_600_000;

/** Stands in the last three digits of the row's duration. */
function markOf({id}: Event): number {
	return crc32(id) % 1000;
}

function isExportOf(answer: Event, [time, , , , milliseconds]: LogRow): boolean {
	return time >= Math.floor(answer.at) && time < answer.at + longestShift && milliseconds % 1000 === markOf(answer);
}

export const isAnswer = ([, ease]: LogRow): boolean => ease >= 1 && ease <= 4;

export const byTime = ([one]: LogRow, [other]: LogRow): number => one - other;

/** `fresh` are the rows that the events lack, and `unseen` the answers given here that the rows lack. */
type Unmatched = {fresh: readonly LogRow[]; unseen: Event[]; endsInOurs: boolean};

/** Pairs a card's rows, in order, with its events. */
export function unmatched(rows: readonly LogRow[], events: readonly Event[]): Unmatched {
	if (events.length === 0) return {fresh: rows, unseen: [], endsInOurs: false};
	const answers = events.filter(({kind}) => kind === 'answer');
	const imported = new Set(answers.filter(isImported).map(({at}) => at));
	const unseen = new Set(answers.filter(answer => !isImported(answer)));
	let endsInOurs = false;
	const fresh = rows.filter(row => {
		endsInOurs = false;
		if (!isAnswer(row)) return !events.some(({kind, at}) => kind === 'schedule' && at === row[0]);
		if (imported.has(row[0])) return false;
		for (const answer of unseen) {
			endsInOurs = isExportOf(answer, row);
			if (!endsInOurs) continue;
			unseen.delete(answer);
			return false;
		}
		return true;
	});
	const standing = new Set(unseen.size > 0 ? standingEvents(events).map(({id}) => id) : []);
	return {fresh, unseen: [...unseen].filter(answer => standing.has(answer.id)), endsInOurs};
}

/** Small whole numbers make a far quicker map than times do, so ids are kept by their stretch of this length. */
const stretch = 2 ** 26;

/** Gives the first id from a time on that no row has yet. */
export function rowIds(): (time: number) => number {
	// For a taken id, a later one to try next. A crowded place is then crossed in one step.
	const skipsIn = memoize((_: number) => new Map<number, number>());
	const idFrom = (time: number): number => {
		const start = Math.floor(time / stretch) * stretch;
		const skips = skipsIn(start / stretch);
		const passed = [Math.floor(time - start) | 0];
		let free = passed[0] as number;
		for (let next = skips.get(free); next !== undefined; next = skips.get(free)) {
			free = next;
			passed.push(next);
		}
		if (free === stretch) return idFrom(start + stretch);
		for (const taken of passed) skips.set(taken, free + 1);
		return start + free;
	};
	return idFrom;
}

/** `events` are the standing ones, in order, and those that are `isWanted` get a row. `interval` is the card's present one. */
export function reviewRowsOf(
	events: readonly Event[],
	interval: number,
	isWanted: (event: Event) => boolean,
): LogRow[] {
	const rows: LogRow[] = [];
	let last: {day: number; type: number; row: LogRow} | undefined;
	for (const event of events) {
		if (event.kind === 'schedule' && !event.due && last) {
			if (isWanted(event)) rows.push([event.at, 0, logTypes.manual, 0, 0, 0, 0]);
			last = undefined;
		}
		if (event.kind !== 'answer') continue;
		const milliseconds = Math.floor(clamp(Number(event.ms) || 0, 0, 600_000) / 1000) * 1000 + markOf(event);
		// An answer that moved no schedule is what Anki calls cramming.
		if (!event.rating || !(last || startsSchedule(event))) {
			if (isWanted(event)) rows.push([event.at, event.correct ? 3 : 1, logTypes.filtered, 0, milliseconds, 0, 0]);
			continue;
		}
		const day = parseDay(event.day);
		const days = Math.max(0, day - (last?.day ?? day));
		const type = days > 0 ? logTypes.review : !last || last.type === logTypes.learn ? logTypes.learn : logTypes.relearn;
		// The interval that an answer gave is taken to be the time until the next one.
		if (last) last.row[5] = days;
		last = {day, type, row: [event.at, event.rating, type, usualFactor, milliseconds, interval, days]};
		if (isWanted(event)) rows.push(last.row);
	}
	return rows;
}
