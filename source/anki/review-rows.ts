// A card's answers as rows of Anki's review log, and the way to know such a row when it comes back.

import {crc32} from 'node:zlib';
import {type Event, schedulingMode} from '../progress/events.js';
import {clamp, memoize} from '../support/collections.js';
import {parseDay} from '../support/day.js';
import type {LogRow} from './review-logs.js';

export const logTypes = {learn: 0, review: 1, relearn: 2, filtered: 3, manual: 4};
export const suspendedQueue = -1;
export const usualFactor = 2500;

/** A row's id is its time, and must be unique, so one may be moved on by up to this many milliseconds. */
const longestShift = 3_600_000;

/** Stands in the last three digits of the row's duration. */
function markOf({id}: Event): number {
	return crc32(id) % 1000;
}

export function isExportOf(answer: Event, [time, , , , milliseconds]: LogRow): boolean {
	return time >= Math.floor(answer.at) && time < answer.at + longestShift && milliseconds % 1000 === markOf(answer);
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

export type ReviewRow = [
	id: number,
	ease: number,
	interval: number,
	lastInterval: number,
	factor: number,
	milliseconds: number,
	type: number,
];

/** `events` are the standing ones, in order. `interval` is the card's present one. */
export function reviewRowsOf(
	events: readonly Event[],
	interval: number,
	idFrom: (time: number) => number,
): ReviewRow[] {
	const rows: ReviewRow[] = [];
	let last: {day: number; row: ReviewRow} | undefined;
	for (const event of events) {
		if (event.kind === 'schedule' && !event.due && last) {
			rows.push([idFrom(event.at), 0, 0, 0, 0, 0, logTypes.manual]);
			last = undefined;
		}
		if (event.kind !== 'answer') continue;
		const [id, day] = [idFrom(event.at), parseDay(event.day)];
		const milliseconds = Math.floor(clamp(Number(event.ms) || 0, 0, 600_000) / 1000) * 1000 + markOf(event);
		// An answer that moved no schedule is what Anki calls cramming.
		if (!event.rating || !(last || event.mode === schedulingMode)) {
			rows.push([id, event.correct ? 3 : 1, 0, 0, 0, milliseconds, logTypes.filtered]);
			continue;
		}
		const days = Math.max(0, day - (last?.day ?? day));
		const type =
			days > 0 ? logTypes.review : !last || last.row[6] === logTypes.learn ? logTypes.learn : logTypes.relearn;
		if (last) last.row[2] = days;
		last = {day, row: [id, event.rating, interval, days, usualFactor, milliseconds, type]};
		rows.push(last.row);
	}
	return rows;
}
