// What statistics say of the answers given so far.

import {sumBy, uniqBy} from 'es-toolkit';
import {parse} from '../../content/parse.js';
import {wordsOf} from '../../content/parts.js';
import {readable} from '../../content/readable.js';
import type {CardId} from '../../model/card-id.js';
import {countOf, groupBy, memoize} from '../../support/collections.js';
import {type Day, formatDay} from '../../support/day.js';
import {collapseSpaces, foldLetters} from '../../support/text.js';
import type {DeckIndex, IndexedDeck} from '../index/deck-index.js';
import {retentionDays, type Tally} from '../states/fold.js';
import {mixUpsAmong} from './mix-ups.js';
import {
	type AllAnswers,
	allAnswersIn,
	answerDaysInReverse,
	cardsAnswering,
	cardsWithIds,
	isPresent,
	mostMissed,
	wrongGuessesIn,
} from './queries.js';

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

const shown = (text: string, deck: IndexedDeck | undefined): string => readable(parse(text, deck), {isBrief: true});

/** Answers that several cards took over from one count once, and not at all if that card is here itself. */
function inheritedTallies(index: DeckIndex, decks: readonly IndexedDeck[], {inherited}: AllAnswers): Tally[] {
	const byRoot = new Map(inherited.flatMap(tallies => Object.entries(tallies) as Array<[CardId, Tally]>));
	return [...byRoot].flatMap(([root, tally]) => (isPresent(index, decks, root) ? [] : tally));
}

function mostMixedUp(index: DeckIndex, decks: ReadonlyMap<number, IndexedDeck>): PastStatistics['mixedUp'] {
	const found = wrongGuessesIn(index, [...decks.values()]);
	const withMisses = new Set(found.map(([, deck]) => deck));
	const all = [...decks.values()].filter(({id}) => withMisses.has(id));
	const byCard = new Map(found.map(([card, , guesses]) => [card, guesses]));
	const guesses = [...byCard];
	const keyOf = memoize((text: string) => foldLetters(collapseSpaces(text)));
	// Only the cards whose answers were typed, and those that they were typed for.
	const typed = cardsAnswering(index, all, [...new Set(guesses.flatMap(([, wrong]) => wrong))].map(keyOf));
	const answers = new Set(typed.map(({answer, deck}) => keyOf(wordsOf(parse(answer, decks.get(deck))))));
	const missed = guesses.filter(([, wrong]) => wrong.some(guess => answers.has(keyOf(guess)))).map(([card]) => card);
	const byDeck = groupBy([...cardsWithIds(index, all, missed), ...typed], ({deck}) => deck);
	const mixUps = all.flatMap(deck => {
		const cards = uniqBy(byDeck.get(deck.id) ?? [], ({id}) => id);
		const own = mixUpsAmong(cards, {
			wrongGuessesFor: card => byCard.get(card.id),
			answerOf: ({answer}) => wordsOf(parse(answer, deck)),
		});
		return own.map(mixUp => ({...mixUp, deck}));
	});
	// Two decks may both hold a pair.
	return uniqBy(mixUps, ({card, other}) => [card.id, other.id].sort().join())
		.sort((one, other) => other.times - one.times)
		.slice(0, longestList)
		.map(({card, other, deck, times}) => ({
			question: shown(card.question, deck),
			answer: shown(card.answer, deck),
			otherQuestion: shown(other.question, deck),
			otherAnswer: shown(other.answer, deck),
			times,
		}));
}

export function pastOf(index: DeckIndex, decks: readonly IndexedDeck[], today: Day): PastStatistics {
	const byId = new Map(decks.map(deck => [deck.id, deck]));
	const own = allAnswersIn(index, decks);
	const tallies = [own, ...inheritedTallies(index, decks, own)];
	const activity = new Map<Day, number>();
	for (const {answered} of tallies) addActivity(activity, answered);
	// A day of playing the cards the other way round keeps the streak too.
	addActivity(activity, answerDaysInReverse(index, decks));
	const days = [...activity].sort(([one], [other]) => one - other);
	const countRecent = (list: readonly Day[]): number => countOf(list, day => day > today - retentionDays);
	const recalled = sumBy(tallies, tally => countRecent(tally.recalled));
	const total = recalled + sumBy(tallies, tally => countRecent(tally.forgotten));
	return {
		reviews: sumBy(tallies, ({answered}) => answered.length),
		streak: streakOf(activity, today),
		retention: {recalled, total, percent: total === 0 ? null : (recalled * 100) / total},
		calendar: Object.fromEntries(days.map(([day, count]) => [formatDay(day), count])),
		hardest: mostMissed(index, decks, longestList).map(({question, answer, deck, misses, answers}) => ({
			question: shown(question, byId.get(deck)),
			answer: shown(answer, byId.get(deck)),
			misses,
			answers,
		})),
		mixedUp: mostMixedUp(index, byId),
	};
}
