import {sep} from 'node:path';
import type {CardId, CardText} from '../../model/card-id.js';
import {defaultStudyRules} from '../../model/deck-settings.js';
import type {Scheduler} from '../../schedule/fsrs.js';
import type {Database, Value} from '../../support/sqlite.js';
import {indexTables, tablesIn} from '../log/schema.js';
import {type StateTable, updateOfIndex} from '../states/state-table.js';
import type {BriefReading, DeckFacts, ReadCard, Reading} from './reading.js';
import {TagIds} from './tag-ids.js';

/** A row of `decks`. It holds for as long as the file has this `stamp`, and would be read on this `basis`. */
export type IndexedDeck = DeckFacts & {id: number; path: string; stamp: string; basis: string};

/** A card's wording, and the file that had it. */
export type KnownCard = CardText & {id: CardId; path: string; start?: number};

/** In SQL, whether a path is inside the folder `?1`, which `insideOf` has prepared. */
export const isInside = 'path >= ?1 AND path < ?1 || char(0x10ffff)';

export function insideOf(folder: string): string {
	return folder.endsWith(sep) ? folder : folder + sep;
}

/** In SQL, whether a row is of one of the decks `?1`, which `idsOf` has prepared. A `+` before it keeps SQLite from going deck by deck. */
export const inDecks = 'deck IN (SELECT value FROM json_each(?1))';

export const idsOf = (decks: readonly IndexedDeck[]): string => JSON.stringify(decks.map(({id}) => id));

const tagsOfCards = 'SELECT value, row FROM deck_cards, json_each(tags)';

const deckAsJson = `json_set(facts, '$.id', id, '$.path', path, '$.stamp', stamp, '$.basis', basis)`;

/** Says which cards each deck holds, so that counting and planning need not read the files. */
export class DeckIndex {
	readonly database: Database;
	readonly #states: StateTable;
	readonly #scheduler: () => Scheduler;
	#isInMemory = false;

	constructor(database: Database, states: StateTable, scheduler: () => Scheduler) {
		this.database = database;
		this.#states = states;
		this.#scheduler = scheduler;
	}

	decksIn(folder: string): IndexedDeck[] {
		return this.database.list(`SELECT group_concat(${deckAsJson}) FROM decks WHERE ${isInside}`, insideOf(folder));
	}

	/** Those with cards, and the number of the others. In a vault that is far quicker than `decksIn`. */
	filledDecksIn(folder: string): {decks: IndexedDeck[]; others: number} {
		const isFilled = 'EXISTS (SELECT 1 FROM deck_cards WHERE deck = id)';
		const query = `SELECT group_concat(${deckAsJson}) FROM decks WHERE ${isInside} AND ${isFilled}`;
		const decks = this.database.list<IndexedDeck>(query, insideOf(folder));
		const all = this.database.value<number>(`SELECT count(*) FROM decks WHERE ${isInside}`, insideOf(folder)) ?? 0;
		return {decks, others: all - decks.length};
	}

	/** The deck's row, if it was made from just such a reading. */
	currentRowFor({path, stamp, basis}: Reading): IndexedDeck | undefined {
		const query = `SELECT ${deckAsJson} FROM decks WHERE path = ? AND stamp = ? AND basis = ?`;
		return this.database.list<IndexedDeck>(query, path, stamp, basis)[0];
	}

	pathsIn(folder: string): string[] {
		return this.database.list(`SELECT group_concat(json_quote(path)) FROM decks WHERE ${isInside}`, insideOf(folder));
	}

	has(path: string): boolean {
		return this.database.value('SELECT id FROM decks WHERE path = ?', path) !== undefined;
	}

	/** The hash of the file's bytes when it was last read. */
	digestAt(path: string): string | undefined {
		return this.database.value('SELECT digest FROM decks WHERE path = ?', path);
	}

	cardsAt(path: string): KnownCard[] {
		const query = `SELECT group_concat(json_array(card, question, answer, start))
			FROM decks JOIN deck_cards ON deck = id WHERE path = ?`;
		return this.database
			.list<[CardId, string, string, number | null]>(query, path)
			.map(([id, question, answer, start]) => ({id, question, answer, path, start: start ?? undefined}));
	}

	/** The files that hold any of these cards, those with the most first. */
	decksSharing(cards: readonly CardId[]): Array<{path: string; shared: number; cards: number}> {
		const query = `SELECT decks.path, count(*) AS shared, (SELECT count(*) FROM deck_cards WHERE deck = decks.id) AS cards
			FROM json_each(?) CROSS JOIN deck_cards ON card = value JOIN decks ON decks.id = deck GROUP BY deck ORDER BY shared DESC`;
		return this.database.all(query, JSON.stringify(cards));
	}

	move(from: string, to: string): void {
		this.database.run('UPDATE decks SET path = ? WHERE path = ?', to, from);
	}

	/** Returns the cards that it had. */
	remove(path: string): KnownCard[] {
		const cards = this.cardsAt(path);
		this.#removeCardsAt(path);
		this.database.run('DELETE FROM decks WHERE path = ?', path);
		return cards;
	}

	/** Puts a reading in place of the file's last one. `newcomers` are the cards that the last one lacked. */
	put(
		reading: BriefReading & Partial<Reading>,
		cards: readonly ReadCard[],
		tagIds: TagIds,
		newcomers: ReadonlySet<CardId> = new Set(),
	): void {
		const {database} = this;
		const {path, stamp = '', basis = '', digest, facts} = reading;
		// The id stays, as another process may be counting by it.
		const upsert = `INSERT OR REPLACE INTO decks VALUES ((SELECT id FROM decks WHERE path = ?1), ?1, ?, ?, ?, ?, ?, ?) RETURNING id`;
		const {retention} = facts?.study ?? defaultStudyRules;
		const json = facts ? JSON.stringify(facts) : null;
		const deck = database.value<number>(upsert, path, stamp, basis, digest, Date.now(), retention, json) as number;
		this.#removeCardsAt(path);
		if (cards.length === 0) return;

		const states = facts ? this.#states.of(cards.map(({id}) => id)) : [];
		const scheduler = this.#scheduler();
		const tagLists = tagIds.listsFor(cards);
		const firstRow = (database.value<number>('SELECT max(row) FROM deck_cards') ?? 0) + 1;
		const rows: Value[] = [];
		for (const [index, card] of cards.entries()) {
			const state = states[index];
			const due = state?.schedule ? scheduler.dueDay(state.schedule, retention) : null;
			rows.push(firstRow + index, deck, card.id, card.reversedId ?? null, card.note ?? null);
			rows.push(due, state?.isSuspended ? 1 : null, Number(!!state?.wasLastRight), Number(newcomers.has(card.id)));
			rows.push(card.category ?? '', tagLists[index] as string);
			rows.push(card.start, card.line ?? null, card.question, card.answer, card.words ?? '');
		}
		// A failure ends the whole transaction. Without OR FAIL, each statement would first copy every page that it changes.
		database.insert('INSERT OR FAIL INTO deck_cards VALUES', rows.length / cards.length, rows);
		if (cards.some(({tags}) => tags?.length))
			database.run(`INSERT OR IGNORE INTO card_tags ${tagsOfCards} WHERE deck = ?`, deck);
	}

	/** For when nothing may or can be written. From then on, this connection works on a copy of the index. */
	putInMemory(readings: readonly Reading[]): void {
		const {database} = this;
		if (!this.#isInMemory) database.exec('PRAGMA temp_store = MEMORY');
		database.localTransaction(() => {
			// SQLite looks for a name among the temporary tables first.
			if (!this.#isInMemory) {
				database.exec(indexTables.replaceAll('CREATE TABLE', 'CREATE TEMP TABLE'));
				for (const table of tablesIn(indexTables))
					database.exec(`INSERT INTO temp.${table} SELECT * FROM main.${table}`);
				database.exec(`CREATE TEMP TRIGGER states_indexed AFTER INSERT ON main.states ${updateOfIndex}`);
			}
			const tagIds = new TagIds(database);
			for (const reading of readings) this.put(reading, reading.cards(), tagIds);
		});
		this.#isInMemory = true;
	}

	/** From then on, this connection's index has only these rows of cards. That lets anything be counted for a search. */
	narrowTo(rows: readonly number[]): void {
		this.putInMemory([]);
		this.database.run('DELETE FROM deck_cards WHERE row NOT IN (SELECT value FROM json_each(?))', JSON.stringify(rows));
	}

	#removeCardsAt(path: string): void {
		const ofDeck = 'WHERE deck = (SELECT id FROM decks WHERE path = ?)';
		this.database.run(`DELETE FROM card_tags WHERE (tag, row) IN (${tagsOfCards} ${ofDeck})`, path);
		this.database.run(`DELETE FROM deck_cards ${ofDeck}`, path);
	}
}
