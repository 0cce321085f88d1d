// What the index and the states say of some decks as a whole.

import type {CardId} from '../../model/card-id.js';
import {groupBy} from '../../support/collections.js';
import type {Day} from '../../support/day.js';
import {isNew} from '../log/schema.js';
import {type DeckIndex, type IndexedDeck, idsOf, inDecks} from './deck-index.js';

/** For each card that several decks hold, the ids of those. */
export function holdersOfSharedCards({database}: DeckIndex): number[][] {
	const query = `SELECT group_concat(holders) FROM (
		SELECT (SELECT json_group_array(deck) FROM deck_cards WHERE card = shared.card) AS holders
		FROM (SELECT card FROM deck_cards GROUP BY card HAVING count(*) > 1) AS shared
	)`;
	return database.list(query);
}

export function cardIdsIn({database}: DeckIndex, deck: IndexedDeck): CardId[] {
	return database.list('SELECT group_concat(json_quote(card)) FROM deck_cards WHERE deck = ?', deck.id);
}

/** The cards that were last answered right are `known`. A suspended one is neither that nor `unscheduled`. */
export type CategoryTotals = {category: string; cards: number; known: number; unscheduled: number; suspended: number};

/** For each category of each deck, in their order. A card that several of the decks hold counts in one. */
export function totalsByCategory({database}: DeckIndex, decks: readonly IndexedDeck[]): CategoryTotals[] {
	const repeats = `SELECT deck_cards.row FROM (
		SELECT card, min(row) AS first FROM deck_cards WHERE +${inDecks} GROUP BY card HAVING count(*) > 1
	) CROSS JOIN deck_cards USING (card) WHERE deck_cards.row != first`;
	const query = `SELECT deck, category, count(*) AS cards, total(is_known AND is_suspended IS NULL) AS known, total(${isNew}) AS unscheduled,
			count(is_suspended) AS suspended
		FROM deck_cards WHERE ${inDecks} ${decks.length > 1 ? `AND row NOT IN (${repeats})` : ''}
		GROUP BY deck, category ORDER BY min(row)`;
	const byDeck = groupBy(database.all<CategoryTotals & {deck: number}>(query, idsOf(decks)), ({deck}) => deck);
	return decks.flatMap(({id}) => byDeck.get(id) ?? []);
}

export function lastPlayedOn({database}: DeckIndex, deck: IndexedDeck): Day | undefined {
	return database.value('SELECT max(last_answer_day) FROM deck_cards JOIN states USING (card) WHERE deck = ?', deck.id);
}

/** For each answer to the deck's cards, asked either way round, its day. Cards that the `counted` decks hold are left out. */
export function answerDaysIn({database}: DeckIndex, deck: IndexedDeck, counted: readonly number[]): Day[] {
	const query = `SELECT group_concat(answered) FROM histories WHERE card IN (
		SELECT card FROM deck_cards WHERE deck = ?1 UNION ALL SELECT reversed FROM deck_cards WHERE deck = ?1
	) AND NOT EXISTS (
		SELECT 1 FROM deck_cards WHERE card = histories.card AND +deck IN (SELECT value FROM json_each(?2))
	)`;
	return database.list<Day>(query, deck.id, JSON.stringify(counted));
}

/** Whether any of its cards has been answered, or is on the schedule. */
export function isPlayed({database}: DeckIndex, deck: IndexedDeck): boolean {
	const query = `SELECT EXISTS (
		SELECT 1 FROM deck_cards JOIN states USING (card) WHERE deck = ? AND coalesce(stability, last_answer_day) IS NOT NULL
	)`;
	return database.value(query, deck.id) === 1;
}
