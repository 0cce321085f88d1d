// What statistics say of the answers given so far, in a form that can be kept for each deck and added up.

import type {CardText} from '../model/card-id.js';
import type {Day} from '../support/day.js';
import type {Tally} from './fold.js';

export type HardCard = CardText & {misses: number; answers: number};

type DayCounts = [day: Day, answered: number, recalled: number, forgotten: number];

export type Past = {days: DayCounts[]; hardest: HardCard[]};

export const hardestCount = 10;

function hardestOf(cards: HardCard[]): HardCard[] {
	return cards.sort((one, other) => other.misses - one.misses || one.answers - other.answers).slice(0, hardestCount);
}

function dayCounter(): {on(day: Day): DayCounts; all(): DayCounts[]} {
	const byDay = new Map<Day, DayCounts>();
	return {
		on: day => byDay.get(day) ?? (byDay.set(day, [day, 0, 0, 0]).get(day) as DayCounts),
		all: () => [...byDay.values()].sort(([one], [other]) => one - other),
	};
}

export function pastOf(cards: Iterable<readonly [CardText, readonly Tally[]]>): Past {
	const days = dayCounter();
	const missed: HardCard[] = [];
	for (const [{question, answer}, tallies] of cards) {
		let misses = 0;
		let answers = 0;
		for (const tally of tallies) {
			for (const day of tally.answered) days.on(day)[1]++;
			for (const day of tally.recalled) days.on(day)[2]++;
			for (const day of tally.forgotten) days.on(day)[3]++;
			misses += tally.misses;
			answers += tally.answered.length;
		}
		if (misses > 0) missed.push({question, answer, misses, answers});
	}
	return {days: days.all(), hardest: hardestOf(missed)};
}

export function addPasts(pasts: readonly Past[]): Past {
	const days = dayCounter();
	for (const [day, answered, recalled, forgotten] of pasts.flatMap(past => past.days)) {
		const sum = days.on(day);
		sum[1] += answered;
		sum[2] += recalled;
		sum[3] += forgotten;
	}
	return {days: days.all(), hardest: hardestOf(pasts.flatMap(past => past.hardest))};
}

/** Adds a card's answers to those of their days. */
export function addActivity(activity: Map<Day, number>, {answered}: Tally): void {
	for (const day of answered) activity.set(day, (activity.get(day) ?? 0) + 1);
}

/** Days in a row with an answer, up to today or yesterday. */
export function streakOf(activity: ReadonlyMap<Day, number>, today: Day): number {
	const last = activity.has(today) ? today : today - 1;
	let streak = 0;
	while (activity.has(last - streak)) streak++;
	return streak;
}
