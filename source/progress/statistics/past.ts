// What statistics say of the answers given so far.

import {parse} from '../../content/parse.js';
import {wordsOf} from '../../content/parts.js';
import {readable} from '../../content/readable.js';
import type {CardId} from '../../model/card-id.js';
import {addIfNew, sumOf} from '../../support/collections.js';
import {type Day, formatDay} from '../../support/day.js';
import type {IndexedDeck} from '../index/deck-index.js';
import type {CardRecord} from '../index/tallies.js';
import type {Tally} from '../states/fold.js';
import {mixUpsAmong} from './mix-ups.js';

export type PastStatistics = {
	reviews: number;
	/** Days in a row with an answer, up to today or yesterday. */
	streak: number;
	/** Of the last 30 days. */
	retention: {recalled: number; total: number; percent: number | null};
	/** Answers by day. */
	calendar: Record<string, number>;
	hardest: Array<{question: string; answer: string; misses: number; answers: number}>;
	/** Pairs of cards of which one's answer was typed for the other. */
	mixedUp: Array<{question: string; answer: string; otherQuestion: string; otherAnswer: string; times: number}>;
};

const retentionDays = 30;
const longestList = 10;

/** Adds answers to those of their days. */
export function addActivity(activity: Map<Day, number>, answerDays: readonly Day[]): void {
	for (const day of answerDays) activity.set(day, (activity.get(day) ?? 0) + 1);
}

/** Days in a row with an answer, up to today or yesterday. */
export function streakOf(activity: ReadonlyMap<Day, number>, today: Day): number {
	const last = activity.has(today) ? today : today - 1;
	let streak = 0;
	while (activity.has(last - streak)) streak++;
	return streak;
}

type Placed = {record: CardRecord; deck: IndexedDeck};

const shown = (text: string, deck: IndexedDeck): string => readable(parse(text, deck), {isBrief: true});

/** Adds up the histories of cards, deck by deck. */
export class Past {
	readonly #today: Day;
	readonly #activity = new Map<Day, number>();
	#reviews = 0;
	#recalled = 0;
	#forgotten = 0;
	#hardest: Array<Placed & {misses: number; answers: number}> = [];
	readonly #mixUps: Array<Placed & {other: CardRecord; times: number}> = [];
	/** The histories that have been counted, each by the root of its wordings. */
	readonly #counted = new Set<CardId>();
	/** These wait until all decks are in, as another card may yet turn out to have the same answers. */
	readonly #inheriting: Placed[] = [];
	readonly #inReverse = new Map<CardId, Tally>();

	constructor(today: Day) {
		this.#today = today;
	}

	/** No card is given twice. */
	addDeck(deck: IndexedDeck, records: readonly CardRecord[]): void {
		for (const record of records) {
			const {id, root, reversedId, history, inReverse} = record;
			if (inReverse) this.#inReverse.set(reversedId, inReverse);
			if (!history || !addIfNew(this.#counted, root ?? id)) continue;
			if (history.inherited) this.#inheriting.push({record, deck});
			else this.#count({record, deck}, [history]);
		}
		this.#keepHardest();
		const mixUps = mixUpsAmong(records, {
			wrongGuessesFor: ({history}) => history?.wrongGuesses,
			answerOf: ({answer}) => wordsOf(parse(answer, deck)),
		});
		for (const {card, other, times} of mixUps) this.#mixUps.push({record: card, other, deck, times});
	}

	/** `present` are the cards of all the decks. */
	finish(present: ReadonlySet<CardId>): PastStatistics {
		// Answers that several cards took over from one count once.
		for (const placed of this.#inheriting) {
			const {history} = placed.record;
			const inherited = Object.entries(history?.inherited ?? {}) as Array<[CardId, Tally]>;
			const uncounted = inherited.flatMap(([root, tally]) => (addIfNew(this.#counted, root) ? tally : []));
			this.#count(placed, history ? [history, ...uncounted] : []);
		}
		this.#keepHardest();
		// A day of playing the cards the other way round keeps the streak too.
		for (const [id, {answered}] of this.#inReverse) if (!present.has(id)) addActivity(this.#activity, answered);
		const total = this.#recalled + this.#forgotten;
		const days = [...this.#activity].sort(([one], [other]) => one - other);
		const mixUps = this.#mixUps.sort((one, other) => other.times - one.times).slice(0, longestList);
		return {
			reviews: this.#reviews,
			streak: streakOf(this.#activity, this.#today),
			retention: {recalled: this.#recalled, total, percent: total === 0 ? null : (this.#recalled * 100) / total},
			calendar: Object.fromEntries(days.map(([day, count]) => [formatDay(day), count])),
			hardest: this.#hardest.map(({record, deck, misses, answers}) => ({
				question: shown(record.question, deck),
				answer: shown(record.answer, deck),
				misses,
				answers,
			})),
			mixedUp: mixUps.map(({record, other, deck, times}) => ({
				question: shown(record.question, deck),
				answer: shown(record.answer, deck),
				otherQuestion: shown(other.question, deck),
				otherAnswer: shown(other.answer, deck),
				times,
			})),
		};
	}

	#count({record, deck}: Placed, tallies: readonly Tally[]): void {
		const firstRecent = this.#today - retentionDays + 1;
		for (const {answered, recalled, forgotten} of tallies) {
			addActivity(this.#activity, answered);
			for (const day of recalled) if (day >= firstRecent) this.#recalled++;
			for (const day of forgotten) if (day >= firstRecent) this.#forgotten++;
		}
		const answers = sumOf(tallies, ({answered}) => answered.length);
		const misses = sumOf(tallies, tally => tally.misses);
		this.#reviews += answers;
		if (misses > 0) this.#hardest.push({record, deck, misses, answers});
	}

	#keepHardest(): void {
		this.#hardest = this.#hardest
			.sort((one, other) => other.misses - one.misses || one.answers - other.answers)
			.slice(0, longestList);
	}
}
