// What the readiness of topics is worked out from, as columns: one list is far quicker to fetch than many small rows.

import type {CardId} from '../../model/card-id.js';
import type {Day} from '../../support/day.js';
import type {DeckIndex, IndexedDeck} from './deck-index.js';

export type TopicFacts = {
	/** For each card in each deck, equal cards side by side. One that is not on the schedule has a stability of 0. */
	cards: {rows: number[]; ids: CardId[]; stabilities: number[]; lastDays: Day[]; suspended: number[]};
	categories: Array<[deck: number, category: string, rows: number[]]>;
	/** For each row that has tags, their ids. */
	tagsByRow: Array<[row: number, ...tags: number[]]>;
	tagNames: Array<[id: number, name: string]>;
};

const inDecks = 'deck IN (SELECT value FROM json_each(?1))';

const columns = {
	rows: 'row',
	ids: 'json_quote(card)',
	stabilities: 'coalesce(stability, 0)',
	lastDays: 'coalesce(last_day, 0)',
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

/** It may give rows of other decks too. Reading a range straight through is quicker than looking each row up. */
const tagsByRow = `SELECT group_concat(json) FROM (
	SELECT concat('[', row, ',', group_concat(tag), ']') AS json FROM card_tags
	WHERE row BETWEEN (SELECT min(row) FROM deck_cards WHERE ${inDecks}) AND (SELECT max(row) FROM deck_cards WHERE ${inDecks})
	GROUP BY row
)`;

export function topicFactsOf({database}: DeckIndex, decks: readonly IndexedDeck[]): TopicFacts {
	const ids = JSON.stringify(decks.map(({id}) => id));
	const tagNames = database.list<[number, string]>('SELECT group_concat(json_array(id, name)) FROM tags');
	return {
		cards: database.list<TopicFacts['cards']>(cards, ids)[0] as TopicFacts['cards'],
		categories: database.list(categories, ids),
		tagsByRow: tagNames.length > 0 ? database.list(tagsByRow, ids) : [],
		tagNames,
	};
}
