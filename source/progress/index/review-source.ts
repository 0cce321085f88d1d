// Gives the planner of a review the cards that it needs, from the index and the states. No deck is read.

import type {CardOutline} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import type {Memory} from '../../schedule/exam/worth.js';
import type {ReviewDeck, ReviewSource, Syllabus} from '../../schedule/review-source.js';
import {groupBy, lazy, memoize} from '../../support/collections.js';
import type {Day} from '../../support/day.js';
import type {Value} from '../../support/sqlite.js';
import {isNew} from '../log/schema.js';
import type {Progress} from '../progress.js';
import {isMissedInGame, type StateJson, stateAsJson, stateFrom} from '../states/state-columns.js';
import type {IndexedDeck} from './deck-index.js';
import {isPlayed} from './tallies.js';

/** ?1 has the ids of the decks. */
const inDecks = 'IN (SELECT value FROM json_each(?1))';

const outlineColumns = 'deck_cards.rowid, deck, deck_cards.card, reversed, note';

type Row<Last = never> = [row: number, deck: number, id: CardId, reversedId: CardId, note: string | null, last: Last];

/** The cards of the deck ?1 that are due by the day ?2. */
const dueCards = `SELECT group_concat(json) FROM (
	SELECT json_array(${outlineColumns}, due) AS json FROM deck_cards
	WHERE deck = ? AND due <= ? AND is_suspended IS NULL ORDER BY due, rowid
)`;

/** The cards that were answered on the day ?2 or later, those missed in a game, and those of notes that are partly on the schedule. */
const activeCards = `SELECT group_concat(json_array(${outlineColumns}, ${stateAsJson}))
	FROM deck_cards INDEXED BY deck_cards_by_card LEFT JOIN states USING (card)
	WHERE +deck ${inDecks} AND deck_cards.card IN (
		SELECT card FROM states WHERE last_answer_day >= ?2 - 1 AND (last_answer_day >= ?2 OR ?2 IN (reviewed_day, last_day))
		UNION ALL SELECT card FROM states WHERE ${isMissedInGame}
		UNION ALL SELECT card FROM deck_cards WHERE note IN (
			SELECT note FROM deck_cards WHERE note IS NOT NULL GROUP BY note HAVING count(due) BETWEEN 1 AND count(*) - 1
		)
	)`;

const decksWithNewCards = `SELECT group_concat(value) FROM json_each(?1)
	WHERE EXISTS (SELECT 1 FROM deck_cards INDEXED BY new_deck_cards WHERE deck = value AND ${isNew})`;

const newCardsAfter = `SELECT group_concat(json) FROM (
	SELECT json_array(${outlineColumns}) AS json FROM deck_cards INDEXED BY new_deck_cards
	WHERE deck = ? AND ${isNew} AND rowid > ? ORDER BY rowid LIMIT ?
)`;

/** FSRS keeps eight decimals. SQLite writes whole numbers far faster than others. */
const scale = 1e8;

const listOf = (value: string): string => `'[', group_concat(${value}), ']'`;

/**
 * An exam weighs every card. This gives their number, and then a list for each column of those that are on the schedule.
 * In the order of their ids, looking up their states takes half as long.
 */
const examCards = `SELECT concat(
	count(*), ',', ${listOf('iif(due IS NULL, NULL, row)')}, ',', ${listOf('due')}, ',', ${listOf('last_day')}, ',',
	${listOf(`CAST(stability * ${scale} + 0.5 AS INTEGER)`)}, ',', ${listOf(`CAST(difficulty * ${scale} + 0.5 AS INTEGER)`)}
) FROM (
	SELECT deck_cards.rowid AS row, due, last_day, stability, difficulty
	FROM deck_cards INDEXED BY deck_cards_by_card LEFT JOIN states USING (card)
	WHERE +deck ${inDecks} AND states.is_suspended IS NULL AND (due IS NULL) = (stability IS NULL) GROUP BY card
)`;

type ExamColumns = [
	length: number,
	rows: number[],
	dueDays: Day[],
	lastDays: Day[],
	stabilities: number[],
	difficulties: number[],
];

const cardInRow = `SELECT json_array(${outlineColumns}) FROM deck_cards WHERE rowid = ?`;

const firstPageOfNewCards = 8;

const idsOf = (decks: readonly IndexedDeck[]): string => JSON.stringify(decks.map(({id}) => id));

/** Some indexed decks on one day. It has the cards that fall due up to the day `through`. */
export class IndexedSource implements ReviewSource<CardOutline> {
	readonly decks: ReadonlyArray<ReviewDeck<CardOutline>>;
	readonly #progress: Progress;
	readonly #byId: ReadonlyMap<number, IndexedDeck>;

	constructor(progress: Progress, indexed: readonly IndexedDeck[], today: Day, through = today) {
		const filled = indexed.filter(deck => deck.cards > 0);
		const ids = idsOf(filled);
		this.#progress = progress;
		this.#byId = new Map(filled.map(deck => [deck.id, deck]));
		const activeRows = this.#list<Row<StateJson | null>>(activeCards, ids, today).sort(
			(one, other) => one[0] - other[0],
		);
		const active = groupBy(activeRows, row => row[1]);
		const withNewCards = new Set(this.#list<number>(decksWithNewCards, ids));
		this.decks = filled.map(deck => ({
			path: deck.path,
			study: deck.study,
			due: lazy(() =>
				this.#list<Row<Day>>(dueCards, deck.id, through).map(row => ({card: this.#cardFrom(row), day: row[5]})),
			),
			active: (active.get(deck.id) ?? []).map(row => ({card: this.#cardFrom(row), state: stateFrom(row[5])})),
			newCards: () => (withNewCards.has(deck.id) ? this.#newCardsIn(deck) : []),
			isPlayed: lazy(() => progress.query(index => isPlayed(index, deck))),
		}));
	}

	syllabusOf(decks: ReadonlyArray<ReviewDeck<CardOutline>>): Syllabus<CardOutline> {
		const paths = new Set(decks.map(({path}) => path));
		const own = [...this.#byId.values()].filter(({path}) => paths.has(path));
		const [length, rows, dueDays, lastDays, stabilities, difficulties] = this.#list(
			examCards,
			idsOf(own),
		) as ExamColumns;
		const memoryAt = (index: number): Memory =>
			index < rows.length
				? {
						due: dueDays[index] as Day,
						lastDay: lastDays[index] as Day,
						stability: (stabilities[index] as number) / scale,
						difficulty: (difficulties[index] as number) / scale,
					}
				: undefined;
		return {
			memories: {length, at: memoryAt},
			newCount: length - rows.length,
			cardAt: memoize(index => {
				const [row] = this.#list<Row>(cardInRow, rows[index] as number);
				// Another process may have read the deck again meanwhile.
				return row && this.#byId.has(row[1]) ? this.#cardFrom(row) : undefined;
			}),
		};
	}

	*#newCardsIn(deck: IndexedDeck): Generator<CardOutline> {
		let lastRow = 0;
		for (let size = firstPageOfNewCards; ; size *= 4) {
			const page = this.#list<Row>(newCardsAfter, deck.id, lastRow, size);
			for (const row of page) {
				lastRow = row[0];
				yield this.#cardFrom(row);
			}
			if (page.length < size) return;
		}
	}

	#cardFrom(row: Row<unknown>): CardOutline {
		return {id: row[2], reversedId: row[3], family: row[4] ?? row[2], file: this.#byId.get(row[1]) as IndexedDeck};
	}

	#list<Item>(query: string, ...values: Value[]): Item[] {
		return this.#progress.query(({database}) => database.list<Item>(query, ...values));
	}
}
