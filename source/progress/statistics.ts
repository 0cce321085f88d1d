import type {Countable, ReviewDay} from '../schedule/card-state.js';
import {examOf, nextReviewDay} from '../schedule/card-state.js';
import type {ExamOutlook} from '../schedule/exam/plan.js';
import {typicalInterval} from '../schedule/fitting.js';
import {defaultScheduler} from '../schedule/fsrs.js';
import {planReview, withoutPaused} from '../schedule/review-queue.js';
import {groupByCategory} from '../support/category.js';
import {countOf, sumOf} from '../support/collections.js';
import {type Day, formatDay} from '../support/day.js';
import type {EventLog} from './event-log.js';
import type {Past} from './past.js';
import {streakOf} from './past.js';

/** `known` counts the cards that were last answered right. A right pick among options doesn't make one known. */
export type Mastery = {category: string; cards: number; known: number};

/** As `stats --json` prints it, so keys may be added and never renamed. */
export type Statistics = {
	cards: number;
	new: number;
	due: number;
	suspended: number;
	reviews: number;
	/** Days in a row with an answer, up to today or yesterday. */
	streak: number;
	/** Of the last 30 days. */
	retention: {recalled: number; total: number; percent: number | null};
	/** Answers by day. */
	calendar: Record<string, number>;
	/** Cards falling due on each of the next days, from today. */
	forecast: Array<{day: string; due: number}>;
	categories: Mastery[];
	hardest: Array<{question: string; answer: string; misses: number; answers: number}>;
	/** Pairs of cards of which one's answer was typed for the other. */
	mixedUp: Array<{question: string; answer: string; otherQuestion: string; otherAnswer: string; times: number}>;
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

const retentionDays = 30;
const forecastDays = 14;

function masteryOf(cards: readonly Countable[]): Mastery[] {
	return [...groupByCategory(cards, ({card}) => card.category)].map(([category, group]) => ({
		category,
		cards: group.length,
		known: countOf(group, ({state}) => state?.wasLastRight),
	}));
}

/** Adds up the parts of each category, and leaves out those without cards. */
export function mergeMastery(parts: readonly Mastery[]): Mastery[] {
	const filled = parts.filter(({cards}) => cards > 0);
	return [...groupByCategory(filled, ({category}) => category)].map(([category, group]) => ({
		category,
		cards: sumOf(group, ({cards}) => cards),
		known: sumOf(group, ({known}) => known),
	}));
}

/** `inReverse` counts by day the answers to the cards asked the other way round. */
type History = {past: Past; inReverse: ReadonlyMap<Day, number>; mixedUp: Statistics['mixedUp']};

type PastStatistics = Pick<Statistics, 'reviews' | 'streak' | 'retention' | 'calendar' | 'hardest' | 'mixedUp'>;

function describePast({past: {days, hardest}, inReverse, mixedUp}: History, today: Day): PastStatistics {
	const activity = new Map(inReverse);
	for (const [day, answered] of days) activity.set(day, answered + (activity.get(day) ?? 0));
	const recent = days.filter(([day]) => day > today - retentionDays);
	const recalled = sumOf(recent, ([, , recalled]) => recalled);
	const total = recalled + sumOf(recent, ([, , , forgotten]) => forgotten);
	return {
		reviews: sumOf(days, ([, answered]) => answered),
		streak: streakOf(activity, today),
		retention: {recalled, total, percent: total === 0 ? null : (recalled * 100) / total},
		calendar: Object.fromEntries(
			[...activity].sort(([one], [other]) => one - other).map(([day, count]) => [formatDay(day), count]),
		),
		hardest,
		mixedUp,
	};
}

/** The first day has what review mode would ask today. A card that waits for its sibling falls on the next. An exam's plan has no days yet. */
function forecastOf(
	cards: readonly Countable[],
	dueToday: readonly Countable[],
	today: ReviewDay,
): Statistics['forecast'] {
	const asked = new Set(dueToday);
	const forecast = Array.from({length: forecastDays}, (_, offset) => ({day: formatDay(today.day + offset), due: 0}));
	for (const studied of cards) {
		const due = nextReviewDay(studied, today);
		const isLeftToPlan = !asked.has(studied) && (due ?? 0) <= (examOf(studied, today.day)?.day ?? -1);
		const slot =
			due === undefined || isLeftToPlan ? undefined : forecast[asked.has(studied) ? 0 : Math.max(1, due - today.day)];
		if (slot) slot.due++;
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

/** No two of the cards are equal. */
export function statisticsOf(
	cards: readonly Countable[],
	history: History,
	fitted: EventLog['fitted'] | undefined,
	today: ReviewDay,
): Statistics {
	const active = withoutPaused(cards);
	const {
		due,
		exams: [exam],
	} = planReview(active, today);
	const forecast = forecastOf(active, due, today);
	return {
		cards: cards.length,
		new: countOf(cards, ({state}) => !state?.schedule),
		due: forecast[0]?.due ?? 0,
		suspended: countOf(cards, ({state}) => state?.isSuspended),
		...describePast(history, today.day),
		forecast,
		categories: masteryOf(cards),
		exam: exam && describeExam(exam, today.day),
		fit: fitted && describeFit(fitted),
	};
}
