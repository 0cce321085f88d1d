// Whether other parameters would suit a learner better, judged on reviews that they were not fitted to.

import {defaultStudyRules} from '../model/deck-settings.js';
import {clamp} from '../support/collections.js';
import type {Day} from '../support/day.js';
import type {Schedule, Scheduler} from './fsrs.js';
import {type Rating, ratings} from './rating.js';

export type Review = {at: number; day: Day; rating: Rating};

/** Each card's reviews, in order. */
export type ReviewLog = ReadonlyArray<readonly Review[]>;

/** The time from which the newest fifth of the reviews were given. */
export function startOfNewest(log: ReviewLog): number {
	const times = Float64Array.from(log.flatMap(reviews => reviews.map(({at}) => at))).sort();
	return times[Math.floor(times.length * 0.8)] ?? 0;
}

/** How surprised a scheduler is by the reviews from a time on. Lower is better. Only a card's first answer on a later day can be predicted. */
export function logLoss(log: ReviewLog, scheduler: Scheduler, from: number): {loss: number; count: number} {
	let sum = 0;
	let count = 0;
	for (const reviews of log) {
		let schedule: Schedule | undefined;
		for (const {at, day, rating} of reviews) {
			if (schedule && day > schedule.lastDay && at >= from) {
				const recall = clamp(scheduler.recall(schedule.stability, day - schedule.lastDay), 1e-4, 1 - 1e-4);
				sum -= Math.log(rating === ratings.again ? 1 - recall : recall);
				count++;
			}
			schedule = scheduler.afterAnswer(schedule, rating, day);
		}
	}
	return {loss: sum / count, count};
}

/** The interval after three right answers, each on its due day, as a measure of how long intervals are. */
export function typicalInterval(scheduler: Scheduler): number {
	let schedule = undefined as Schedule | undefined;
	let day = 0;
	for (let answer = 0; answer < 3; answer++) {
		schedule = scheduler.afterAnswer(schedule, ratings.good, day);
		day = scheduler.dueDay(schedule, defaultStudyRules.retention);
	}
	return day - (schedule?.lastDay ?? 0);
}
