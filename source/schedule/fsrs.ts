import {default_w, FSRSAlgorithm} from 'ts-fsrs';
import {clamp, lazy, memoize} from '../support/collections.js';
import type {Day} from '../support/day.js';
import {type Rating, ratings} from './rating.js';

/** What FSRS knows of a card. The due day follows from it and the retention wanted, so that setting acts at once. */
export type Schedule = {
	stability: number;
	difficulty: number;
	lastDay: Day;
	/** Set by a miss, which is due until it is right, and by an import. */
	fixedDue?: Day;
};

const longestInterval = 36_500;

const fsrs = lazy(() => new FSRSAlgorithm({}));
const intervalPerStability = memoize((retention: number) => fsrs().calculate_interval_modifier(retention));

/** What turns answers into schedules. Two schedulers with equal parameters give equal results. */
export type Scheduler = {
	parameters: readonly number[];
	afterAnswer(schedule: Schedule | undefined, rating: Rating, day: Day): Schedule;
};

export const defaultScheduler: Scheduler = {
	parameters: default_w,
	afterAnswer(schedule, rating, day) {
		// Flying west can put an answer on an earlier day than the last one.
		const lastDay = Math.max(day, schedule?.lastDay ?? day);
		const memory = fsrs().next_state(schedule ?? null, lastDay - (schedule?.lastDay ?? day), rating);
		return {...memory, lastDay, ...(rating === ratings.again && {fixedDue: day})};
	},
};

type Imported = {due: Day; interval?: number; stability?: number; difficulty?: number};

/** Takes Anki's due day and its FSRS memory. Without a memory, stability is the larger of ours and Anki's interval. */
export function afterImport(
	schedule: Schedule | undefined,
	{due, interval = 1, stability, difficulty}: Imported,
): Schedule {
	return {
		stability: clamp(stability ?? Math.max(schedule?.stability ?? 0, interval), 0.1, longestInterval),
		difficulty: clamp(difficulty ?? schedule?.difficulty ?? 5, 1, 10),
		lastDay: schedule?.lastDay ?? due - Math.round(Math.min(interval, longestInterval)),
		fixedDue: due,
	};
}

export function dueDay({stability, lastDay, fixedDue}: Schedule, retention: number): Day {
	return fixedDue ?? lastDay + clamp(Math.round(stability * intervalPerStability(retention)), 1, longestInterval);
}
