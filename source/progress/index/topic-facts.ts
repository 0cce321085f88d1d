// What the readiness of topics is worked out from, as columns: one list is far quicker to fetch than many small rows.

import type {CardId} from '../../model/card-id.js';
import type {Day} from '../../support/day.js';
import {type DeckIndex, type IndexedDeck, idsOf, inDecks} from './deck-index.js';

export type TopicFacts = {
	/** For each card in each deck, equal cards side by side. One that is not on the schedule has a stability of 0. */
	cards: {
		rows: number[];
		ids: CardId[];
		tags: number[][];
		stabilities: number[];
		lastDays: Day[];
		known: number[];
		suspended: number[];
	};
	categories: Array<[deck: number, category: string, rows: number[]]>;
	tagNames: Array<[id: number, name: string]>;
};

const columns = {
	rows: 'row',
	ids: 'json_quote(card)',
	tags: 'tags',
	stabilities: 'coalesce(stability, 0)',
	lastDays: 'coalesce(last_day, 0)',
	known: 'coalesce(is_known, 0)',
	suspended: 'coalesce(states.is_suspended, 0)',
};

const cards = `SELECT concat('{', ${Object.entries(columns)
	.map(([name, value]) => `'"${name}":[', group_concat(${value}), ']'`)
	.join(", ',', ")}, '}')
	FROM deck_cards INDEXED BY deck_cards_by_card LEFT JOIN states USING (card) WHERE +${inDecks}`;

const categories = `SELECT group_concat(json) FROM (
	SELECT json_array(deck, category, json_group_array(row)) AS json FROM deck_cards WHERE ${inDecks}
	GROUP BY deck, category ORDER BY min(row)
)`;

export function topicFactsOf({database}: DeckIndex, decks: readonly IndexedDeck[]): TopicFacts {
	return {
		cards: database.list<TopicFacts['cards']>(cards, idsOf(decks))[0] as TopicFacts['cards'],
		categories: database.list(categories, idsOf(decks)),
		tagNames: database.list('SELECT group_concat(json_array(id, name)) FROM tags'),
	};
}
