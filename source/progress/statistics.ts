import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Countable, ReviewDay} from '../schedule/card-state.js';
import {distinct, nextReviewDay, type Studied} from '../schedule/card-state.js';
import type {ExamOutlook} from '../schedule/exam/plan.js';
import {typicalInterval} from '../schedule/fitting.js';
import {defaultScheduler} from '../schedule/fsrs.js';
import {planReview, withoutPaused} from '../schedule/review-queue.js';
import {groupByCategory} from '../support/category.js';
import {countOf, inBatches, uniqueBy} from '../support/collections.js';
import {type Day, formatDay} from '../support/day.js';
import type {CardCache} from './card-cache.js';
import type {EventLog} from './event-log.js';
import type {CardHistory, Tally} from './fold.js';
import {mixUpsAmong} from './trouble.js';

/** `known` counts the cards that were last answered right. */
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
	/** The nearest one, in percent: `recall` with no more study, `planned` on the plan, and the `goal`. */
	exam?: {day: string; daysLeft: number; recall: number; planned: number; goal: number; answersPerDay: number};
	/** The latest fit: its log loss, and the days after three right answers, without it and with it. */
	fit?: {day: string; reviews: number; before: number; after: number; defaultInterval: number; interval: number};
};

const retentionDays = 30;
const forecastDays = 14;
const hardestCount = 10;

export function masteryOf(cards: readonly Countable[]): Mastery[] {
	return [...groupByCategory(cards, ({card}) => card.category)].map(([category, group]) => ({
		category,
		cards: group.length,
		known: countOf(group, ({state}) => state?.wasLastRight),
	}));
}

function streakOf(activity: ReadonlyMap<Day, number>, today: Day): number {
	const last = activity.has(today) ? today : today - 1;
	let streak = 0;
	while (activity.has(last - streak)) streak++;
	return streak;
}

type PastStatistics = Pick<Statistics, 'reviews' | 'streak' | 'retention' | 'calendar' | 'hardest' | 'mixedUp'>;

function pastOf(cards: readonly Studied[], source: CardCache | undefined, today: Day): PastStatistics {
	const activity = new Map<Day, number>();
	const addActivity = ({answered}: Tally): void => {
		for (const day of answered) activity.set(day, (activity.get(day) ?? 0) + 1);
	};
	const isRecent = (day: Day): boolean => day > today - retentionDays;
	const rootOf = ({card, state}: Studied): CardId => state?.root ?? card.id;
	const ownIds = new Set(cards.map(({card}) => card.id));
	const counted = new Set(cards.flatMap(({state}) => state?.root ?? []));
	/** An answer that several cards took over from one counts for the first of them, or for that one if it is here. */
	const talliesOf = (history: CardHistory): Tally[] => [
		history,
		...(Object.entries(history.inherited ?? {}) as Array<[CardId, Tally]>).flatMap(([root, tally]) =>
			!ownIds.has(root) && counted.size < counted.add(root).size ? tally : [],
		),
	];
	let [reviews, recalled, forgotten] = [0, 0, 0];
	const guessed: Array<[Card, string[]]> = [];
	let hardest: Statistics['hardest'] = [];
	const forms = counted.size > 0 ? uniqueBy(cards, rootOf) : cards;
	// In batches, so that a million answers are never in memory at once.
	for (const batch of inBatches(forms, 2000)) {
		const histories = source?.historiesOf(batch.map(({card}) => card.id));
		for (const [index, {card}] of batch.entries()) {
			const history = histories?.[index];
			const own = {question: card.question, answer: card.answer, misses: 0, answers: 0};
			for (const tally of history ? talliesOf(history) : []) {
				addActivity(tally);
				recalled += countOf(tally.recalled, isRecent);
				forgotten += countOf(tally.forgotten, isRecent);
				own.misses += tally.misses;
				own.answers += tally.answered.length;
			}
			if (history?.wrongGuesses) guessed.push([card, history.wrongGuesses]);
			reviews += own.answers;
			if (own.misses > 0) hardest.push(own);
		}
		hardest = hardest
			.sort((one, other) => other.misses - one.misses || one.answers - other.answers)
			.slice(0, hardestCount);
	}
	// A day of playing these cards the other way round keeps the streak too.
	const others = new Set(source?.ids().filter(id => !ownIds.has(id)));
	const reversed = others.size === 0 ? [] : forms.map(({card}) => card.reversedId).filter(id => others.has(id));
	for (const history of source?.historiesOf(reversed) ?? []) if (history) addActivity(history);
	const total = recalled + forgotten;
	return {
		reviews,
		streak: streakOf(activity, today),
		retention: {recalled, total, percent: total === 0 ? null : (recalled * 100) / total},
		calendar: Object.fromEntries(
			[...activity].sort(([one], [other]) => one - other).map(([day, count]) => [formatDay(day), count]),
		),
		hardest,
		mixedUp: mixUpsAmong(
			cards.map(({card}) => card),
			guessed,
		)
			.slice(0, hardestCount)
			.map(({card: {question, answer}, other, times}) => ({
				question,
				answer,
				otherQuestion: other.question,
				otherAnswer: other.answer,
				times,
			})),
	};
}

/** The first day has what review mode would ask today. A card that waits for its sibling falls on the next. */
function forecastOf(cards: readonly Studied[], dueToday: readonly Studied[], today: ReviewDay): Statistics['forecast'] {
	const asked = new Set(dueToday);
	const forecast = Array.from({length: forecastDays}, (_, offset) => ({day: formatDay(today.day + offset), due: 0}));
	for (const studied of cards) {
		const due = nextReviewDay(studied, today);
		const slot = due === undefined ? undefined : forecast[asked.has(studied) ? 0 : Math.max(1, due - today.day)];
		if (slot) slot.due++;
	}
	return forecast;
}

export function describeExam({day, recall, planned, goal, answersPerDay}: ExamOutlook, today: Day): Statistics['exam'] {
	const percent = (share: number): number => Math.round(share * 1000) / 10;
	return {
		day: formatDay(day),
		daysLeft: day - today,
		recall: percent(recall),
		planned: percent(planned),
		goal: percent(goal),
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

export function statisticsOf(all: readonly Studied[], log: EventLog | undefined, today: ReviewDay): Statistics {
	const cards = distinct(all);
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
		...pastOf(cards, log?.cache, today.day),
		forecast,
		categories: masteryOf(cards),
		exam: exam && describeExam(exam, today.day),
		fit: log && describeFit(log.fitted),
	};
}
