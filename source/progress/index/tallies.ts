// What the index and the states say of some decks as a whole.

import type {CardId} from '../../model/card-id.js';
import type {Day} from '../../support/day.js';
import type {CardHistory} from '../states/fold.js';
import type {DeckIndex, IndexedDeck} from './deck-index.js';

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

/** The cards that were last answered right are `known`. */
export type CategoryCounts = {category: string; cards: number; known: number; lastPlayed: Day | null};

/** In the order of the deck. */
export function categoriesIn({database}: DeckIndex, deck: IndexedDeck): CategoryCounts[] {
	const query = `SELECT category, count(*) AS cards, total(was_last_right) AS known, max(last_answer_day) AS lastPlayed
		FROM deck_cards LEFT JOIN states USING (card) WHERE deck = ? GROUP BY category ORDER BY min(deck_cards.rowid)`;
	return database.all(query, deck.id);
}

/** For each answer to the deck's cards, asked either way round, its day. */
export function answerDaysIn({database}: DeckIndex, deck: IndexedDeck): Day[] {
	const query = `SELECT group_concat(json -> 'answered') FROM histories WHERE card IN (
		SELECT card FROM deck_cards WHERE deck = ?1 UNION ALL SELECT reversed FROM deck_cards WHERE deck = ?1
	)`;
	return database.list<Day[]>(query, deck.id).flat();
}

/** A card as statistics need it. `inReverse` is its history when asked the other way round. */
export type CardRecord = {
	id: CardId;
	reversedId: CardId;
	question: string;
	answer: string;
	category: string;
	/** Equal for siblings. */
	family: string;
	root: CardId | null;
	isScheduled: boolean;
	isSuspended: boolean;
	isKnown: boolean;
	history: CardHistory | null;
	inReverse: CardHistory | null;
};

/** In the order of the deck. */
export function recordsIn({database}: DeckIndex, deck: IndexedDeck): CardRecord[] {
	const query = `SELECT group_concat(concat(
		'[', json_array(deck_cards.rowid, deck_cards.card, reversed, question, answer, category, note, root, is_scheduled, is_suspended, was_last_right),
		',', coalesce(own.json, 'null'), ',', coalesce(other.json, 'null'), ']'
	)) FROM deck_cards LEFT JOIN states USING (card)
		LEFT JOIN histories AS own USING (card) LEFT JOIN histories AS other ON other.card = reversed
	WHERE deck = ?`;
	type Columns = [
		number,
		CardId,
		CardId,
		string,
		string,
		string,
		string | null,
		CardId | null,
		...Array<number | null>,
	];
	return database
		.list<[Columns, CardHistory | null, CardHistory | null]>(query, deck.id)
		.sort((one, other) => one[0][0] - other[0][0])
		.map(([columns, history, inReverse]) => {
			const [, id, reversedId, question, answer, category, note, root, scheduled, suspended, known] = columns;
			return {
				id,
				reversedId,
				question,
				answer,
				category,
				family: note ?? id,
				root,
				history,
				inReverse,
				isScheduled: !!scheduled,
				isSuspended: !!suspended,
				isKnown: !!known,
			};
		});
}

/** Whether any of its cards has been answered, or is on the schedule. */
export function isPlayed({database}: DeckIndex, deck: IndexedDeck): boolean {
	const query = `SELECT EXISTS (
		SELECT 1 FROM deck_cards JOIN states USING (card) WHERE deck = ? AND coalesce(stability, last_answer_day) IS NOT NULL
	)`;
	return database.value(query, deck.id) === 1;
}
