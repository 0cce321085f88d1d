import type {CardId} from '../model/card-id.js';
import type {Countable} from '../schedule/card-state.js';
import {nextReviewDay, type Studied} from '../schedule/card-state.js';
import {distinct, dueToday, type ReviewDay} from '../schedule/review-queue.js';
import {groupByCategory} from '../support/category.js';
import {countOf, inBatches, uniqueBy} from '../support/collections.js';
import {type Day, formatDay} from '../support/day.js';
import type {CardCache} from './card-cache.js';
import type {CardHistory, Tally} from './fold.js';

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

type Histories = Pick<CardCache, 'ids' | 'historiesOf'> | undefined;

type PastStatistics = Pick<Statistics, 'reviews' | 'streak' | 'retention' | 'calendar' | 'hardest'>;

function pastOf(cards: readonly Studied[], source: Histories, today: Day): PastStatistics {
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
	};
}

/** The first day has what review mode would ask today. A card that waits for its sibling falls on the next. */
function forecastOf(cards: readonly Studied[], today: ReviewDay): Statistics['forecast'] {
	const asked = new Set(dueToday(cards, today));
	const forecast = Array.from({length: forecastDays}, (_, offset) => ({day: formatDay(today.day + offset), due: 0}));
	for (const studied of cards) {
		const due = nextReviewDay(studied.state, today.settings.retention, today.day);
		const slot = due === undefined ? undefined : forecast[asked.has(studied) ? 0 : Math.max(1, due - today.day)];
		if (slot) slot.due++;
	}
	return forecast;
}

export function statisticsOf(all: readonly Studied[], source: Histories, today: ReviewDay): Statistics {
	const cards = distinct(all);
	const forecast = forecastOf(cards, today);
	return {
		cards: cards.length,
		new: countOf(cards, ({state}) => !state?.schedule),
		due: forecast[0]?.due ?? 0,
		suspended: countOf(cards, ({state}) => state?.isSuspended),
		...pastOf(cards, source, today.day),
		forecast,
		categories: masteryOf(cards),
	};
}
