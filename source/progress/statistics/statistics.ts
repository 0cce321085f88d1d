import {sumBy} from 'es-toolkit';
import type {CardOutline} from '../../model/card.js';
import {comingExam} from '../../schedule/card-state.js';
import type {ExamOutlook} from '../../schedule/exam/plan.js';
import {typicalInterval} from '../../schedule/fitting.js';
import {defaultScheduler} from '../../schedule/fsrs.js';
import {planReview, withoutPaused} from '../../schedule/review-queue.js';
import type {ReviewSource} from '../../schedule/review-source.js';
import {groupByCategory} from '../../support/category.js';
import {addIfNew} from '../../support/collections.js';
import {type Day, formatDay} from '../../support/day.js';
import type {IndexedDeck} from '../index/deck-index.js';
import {IndexedSource} from '../index/review-source.js';
import {totalsByCategory} from '../index/tallies.js';
import type {EventLog} from '../log/event-log.js';
import type {Progress} from '../progress.js';
import {type PastStatistics, pastOf} from './past.js';

/** `known` counts the cards that were last answered right. A right pick among options doesn't make one known. */
export type Mastery = {category: string; cards: number; known: number};

/** As `stats --json` prints it, so keys may be added and never renamed. */
export type Statistics = PastStatistics & {
	cards: number;
	new: number;
	due: number;
	suspended: number;
	/** Cards falling due on each of the next days, from today. */
	forecast: Array<{day: string; due: number}>;
	categories: Mastery[];
	/** The nearest one, in percent: `recall` with no more study, `planned` on the plan, the `goal`, and the cards that will be below it even so. */
	exam?: {
		day: string;
		daysLeft: number;
		recall: number;
		planned: number;
		goal: number;
		belowGoal: number;
		answersPerDay: number;
	};
	/** The latest fit: its log loss, and the days after three right answers, without it and with it. */
	fit?: {day: string; reviews: number; before: number; after: number; defaultInterval: number; interval: number};
};

const forecastDays = 14;

/** Adds up the parts of each category, and leaves out those without cards. */
export function mergeMastery(parts: readonly Mastery[]): Mastery[] {
	const filled = parts.filter(({cards}) => cards > 0);
	return [...groupByCategory(filled, ({category}) => category)].map(([category, group]) => ({
		category,
		cards: sumBy(group, ({cards}) => cards),
		known: sumBy(group, ({known}) => known),
	}));
}

/** The first day has what review mode would ask today. A card that waits for its sibling falls on the next. An exam's plan has no days yet. */
function forecastOf(
	decks: ReviewSource['decks'],
	dueToday: readonly CardOutline[],
	today: Day,
): Statistics['forecast'] {
	const counted = new Set(dueToday.map(card => card.id));
	const forecast = Array.from({length: forecastDays}, (_, offset) => ({
		day: formatDay(today + offset),
		due: offset === 0 ? dueToday.length : 0,
	}));
	for (const {study, due} of withoutPaused(decks, deck => deck.study)) {
		const plannedUntil = comingExam(study, today)?.day ?? Number.NEGATIVE_INFINITY;
		for (const {card, day} of due()) {
			const slot = forecast[Math.max(1, day - today)];
			if (slot && day > plannedUntil && addIfNew(counted, card.id)) slot.due++;
		}
	}
	return forecast;
}

export function describeExam(
	{day, recall, planned, goal, belowGoal, answersPerDay}: ExamOutlook,
	today: Day,
): Statistics['exam'] {
	const percent = (share: number): number => Math.round(share * 1000) / 10;
	return {
		day: formatDay(day),
		daysLeft: day - today,
		recall: percent(recall),
		planned: percent(planned),
		goal: percent(goal),
		belowGoal: percent(belowGoal),
		answersPerDay,
	};
}

function describeFit({event, scheduler}: EventLog['fitted']): Statistics['fit'] {
	if (!event) return undefined;
	const {day, reviews, before, after} = event;
	return {
		day,
		reviews,
		before,
		after,
		defaultInterval: typicalInterval(defaultScheduler),
		interval: typicalInterval(scheduler),
	};
}

export function statisticsOf(decks: readonly IndexedDeck[], progress: Progress): Statistics {
	const today = progress.reviewDay();
	const totals = progress.query(index => totalsByCategory(index, decks));
	const source = new IndexedSource(progress, decks, today.day, today.day + forecastDays - 1);
	const {due, exams} = planReview(source, today);
	const fitted = progress.read(log => log.fitted);
	return {
		cards: sumBy(totals, ({cards}) => cards),
		new: sumBy(totals, ({unscheduled}) => unscheduled),
		due: due.length,
		suspended: sumBy(totals, ({suspended}) => suspended),
		...progress.query(index => pastOf(index, decks, today.day)),
		forecast: forecastOf(source.decks, due, today.day),
		categories: mergeMastery(totals),
		exam: exams[0] && describeExam(exams[0], today.day),
		fit: fitted && describeFit(fitted),
	};
}
