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
	/** From 0 to 1: where the due day falls among those around the best one. */
	spread?: number;
};

const longestInterval = 36_500;

/** What turns answers into schedules. Two schedulers with equal parameters give equal results. */
export type Scheduler = {
	parameters: readonly number[];
	/** `card` is the id that all forms of the card share. */
	afterAnswer(schedule: Schedule | undefined, rating: Rating, day: Day, card?: string): Schedule;
	/** The chance that a card is recalled so many days after it was last seen. */
	recall(stability: number, days: number): number;
	dueDay(schedule: Omit<Schedule, 'difficulty'>, retention: number): Day;
	/** For planning, which tries far too many answers to make a schedule of each. */
	model(): FSRSAlgorithm;
};

/** Follows from the card and the day alone, so that every machine has the same. */
function spreadOf(card: string, day: Day): number {
	let mixed = Math.imul(Number.parseInt(card.slice(0, 8), 16) ^ Math.imul(day, 0x9e3779b1), 0x85ebca6b);
	mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
	return (((mixed ^ (mixed >>> 16)) >>> 0) % 100) / 100;
}

/** As in Anki: a day either way, and a share of the interval that shrinks as it grows. Cards learnt together drift apart. */
function varied(interval: number, spread: number | undefined): number {
	if (spread === undefined || interval < 2.5) return Math.round(interval);
	const reach =
		1 + 0.15 * (Math.min(interval, 7) - 2.5) + 0.1 * clamp(interval - 7, 0, 13) + 0.05 * Math.max(interval - 20, 0);
	const least = Math.max(2, Math.round(interval - reach));
	const most = Math.round(interval + reach);
	return least + Math.floor(spread * (most - least + 1));
}

export function schedulerWith(parameters: readonly number[]): Scheduler {
	const model = lazy(() => new FSRSAlgorithm({w: [...parameters]}));
	const intervalPerStability = memoize((retention: number) => model().calculate_interval_modifier(retention));
	const decay = -clamp(parameters[20] ?? 0, 0.1, 0.8);
	const factor = 0.9 ** (1 / decay) - 1;
	return {
		parameters,
		model,
		afterAnswer(schedule, rating, day, card) {
			// Flying west can put an answer on an earlier day than the last one.
			const lastDay = Math.max(day, schedule?.lastDay ?? day);
			const {stability, difficulty} = model().next_state(
				schedule ?? null,
				lastDay - (schedule?.lastDay ?? day),
				rating,
			);
			if (rating === ratings.again) return {stability, difficulty, lastDay, fixedDue: day};
			return {stability, difficulty, lastDay, spread: card === undefined ? undefined : spreadOf(card, lastDay)};
		},
		recall: (stability, days) => (1 + (factor * Math.max(0, days)) / stability) ** decay,
		dueDay: ({stability, lastDay, fixedDue, spread}, retention) =>
			fixedDue ?? lastDay + clamp(varied(stability * intervalPerStability(retention), spread), 1, longestInterval),
	};
}

export const defaultScheduler = schedulerWith(default_w);

type Imported = {due: Day; last?: Day; interval?: number; stability?: number; difficulty?: number};

/** Takes Anki's due day and its FSRS memory. Without a memory, stability is the larger of ours and Anki's interval. */
export function afterImport(
	schedule: Schedule | undefined,
	{due, last, interval = 1, stability, difficulty}: Imported,
): Schedule {
	return {
		stability: clamp(stability ?? Math.max(schedule?.stability ?? 0, interval), 0.1, longestInterval),
		difficulty: clamp(difficulty ?? schedule?.difficulty ?? 5, 1, 10),
		lastDay: last ?? schedule?.lastDay ?? due - Math.round(Math.min(interval, longestInterval)),
		fixedDue: due,
	};
}

/** Those of FSRS 4.5, 5 or 6, as FSRS 6 takes them. Nothing if they are none of these. */
export function parametersFrom(weights: readonly number[] | undefined): number[] | undefined {
	if (
		!Array.isArray(weights) ||
		![17, 19, 21].includes(weights.length) ||
		!weights.every(weight => Number.isFinite(weight) && weight >= 0)
	)
		return undefined;
	if (weights.length > 17) return [...weights, 0, 0.5].slice(0, 21);
	const [four = 0, five = 0, six = 0] = weights.slice(4);
	return [...weights.toSpliced(4, 3, five * 2 + four, Math.log(five * 3 + 1) / 3, six + 0.5), 0, 0, 0, 0.5];
}
