import type {AnkiCard, AnkiNote} from '../../decks/anki-notes/schema.js';
import {type Day, dayLength, dayOf} from '../../support/day.js';
import {Database} from '../../support/sqlite.js';
import {ReviewLogs} from './review-logs.js';
import {columnOr, readSetup, type Setup} from './setup.js';

/** Anki sorts names by a collation of its own, without which SQLite won't read those tables. */
function replaceCollation(path: string): void {
	const database = new Database(path, {defensive: false});
	try {
		database.exec(`PRAGMA synchronous = OFF; PRAGMA writable_schema = ON;
			UPDATE sqlite_master SET sql = replace(sql, 'unicase', 'nocase') WHERE sql LIKE '%unicase%'`);
	} finally {
		database.close();
	}
}

/** A view runs whatever query its maker wrote, and one id on many rows multiplies the work of a join. */
function checkTables(database: Database): void {
	const view = database.value<string>(`SELECT name FROM sqlite_master
		WHERE lower(name) IN ('col', 'notes', 'cards', 'revlog', 'decks', 'config', 'deck_config', 'notetypes', 'fields', 'templates')
			AND type != 'index' AND type != 'trigger' AND (type != 'table' OR rootpage = 0)`);
	if (view) throw new Error(`"${view}" is not a plain table`);
	for (const table of ['notes', 'cards']) {
		if (database.value(`SELECT count(*) > count(DISTINCT id) FROM ${table}`))
			throw new Error(`two ${table} have one id`);
	}
}

/** The date on which the collection was made, where it was made. Old ones don't say where. */
export function firstDayOf({createdAt, config}: Pick<Setup, 'createdAt' | 'config'>): Day {
	const minutesWest = Number(config.creationOffset ?? Number.NaN);
	// Eight hours are added so that a nearby time zone still gets the right day.
	return Number.isNaN(minutesWest)
		? dayOf(createdAt * 1000 + 8 * 3_600_000)
		: Math.floor((createdAt * 1000 - minutesWest * 60_000) / dayLength);
}

const cardNumbers = 'id nid did odid ord mod type queue due odue ivl factor reps lapses left flags'.split(' ');

type CardRow = Omit<AnkiCard, 'deck' | 'firstDay'> & Record<'nid' | 'did' | 'odid', number>;

/** An unpacked collection of schema 11 or 18. It changes the file, which must be a copy. */
export class Collection {
	readonly setup: Setup;
	/** The hour at which Anki's day turns. */
	readonly rollover: number;
	readonly noteCount: number;
	readonly logs: ReviewLogs;
	/** By the id of their note. */
	readonly cards = new Map<number, AnkiCard[]>();
	/** False when Anki was told to leave scheduling out, and so made every card look new. */
	readonly hasScheduling: boolean;
	readonly #database: Database;
	/** Some programs give two notes one guid. These are the ids of the later ones. */
	readonly #repeating: ReadonlySet<number>;

	/** `isWhole` says that it is from a collection package, from which nothing can be left out. */
	constructor(path: string, isWhole: boolean) {
		replaceCollation(path);
		const database = new Database(path);
		this.#database = database;
		try {
			checkTables(database);
			this.setup = readSetup(database);
			const hasFirstScheduler = Number(this.setup.config.schedVer ?? 1) === 1;
			this.rollover = Number(this.setup.config.rollover ?? 4);
			this.noteCount = database.value<number>('SELECT count(*) FROM notes') ?? 0;
			this.hasScheduling =
				isWhole ||
				!!database.value(
					'SELECT EXISTS (SELECT 1 FROM revlog) OR EXISTS (SELECT 1 FROM cards WHERE type != 0 OR queue != 0)',
				);
			const columns = ['time', 'ivl', 'lastIvl'].map(name => columnOr(database, 'revlog', name, '0'));
			this.logs = new ReviewLogs(path, columns, hasFirstScheduler);
			this.#repeating = new Set(
				database.list('SELECT group_concat(id) FROM notes WHERE id NOT IN (SELECT min(id) FROM notes GROUP BY guid)'),
			);
			this.#readCards(hasFirstScheduler);
		} catch (error) {
			database.close();
			throw error;
		}
	}

	/** All, or those with these ids. */
	*notes(ids?: readonly number[]): Generator<AnkiNote> {
		const column = (name: string, fallback: string): string => columnOr(this.#database, 'notes', name, fallback);
		// As bytes, since text would end at a NUL.
		const rows = this.#database.iterate<Omit<AnkiNote, 'cards' | 'flds'> & {flds: Uint8Array | null}>(
			`
			SELECT id, CAST(guid AS TEXT) AS guid, mid, CAST(${column('mod', '0')} AS INTEGER) AS mod,
				coalesce(CAST(${column('tags', "''")} AS TEXT), '') AS tags, CAST(flds AS BLOB) AS flds
			FROM notes ${ids ? 'WHERE id IN (SELECT value FROM json_each(?))' : ''} ORDER BY id`,
			...(ids ? [JSON.stringify(ids)] : []),
		);
		const decoder = new TextDecoder('utf8', {ignoreBOM: true});
		for (const {id, guid: written, mid, mod, tags, flds} of rows) {
			const guid = this.#repeating.has(id) || !written ? `${written}-${id}` : written;
			yield {id, guid, mid, mod, tags, flds: flds ? decoder.decode(flds) : '', cards: this.cards.get(id) ?? []};
		}
	}

	close(): void {
		this.#database.close();
		this.logs.close();
	}

	#readCards(hasFirstScheduler: boolean): void {
		const names = new Map(this.setup.decks.map(({id, name}) => [id, String(name)]));
		const firstDay = firstDayOf(this.setup);
		const numbers = cardNumbers.map(
			name => `'${name}', CAST(coalesce(${columnOr(this.#database, 'cards', name, '0')}, 0) AS INTEGER)`,
		);
		// One value crosses from SQLite in half the time that its columns would.
		const query = `SELECT json_object(${numbers.join()}, 'data', coalesce(CAST(data AS TEXT), '')) AS json FROM cards ORDER BY nid, ord`;
		for (const {json} of this.#database.iterate<{json: string}>(query)) {
			const {nid, did, odid, ...own}: CardRow = JSON.parse(json);
			const deck = names.get(odid || did) ?? 'Default';
			const filteredDeck = odid ? names.get(did) : undefined;
			const card: AnkiCard = Object.assign(own, {deck, filteredDeck, firstDay});
			// The first scheduler makes a card new again if it leaves a filtered deck while it is being learnt.
			if (hasFirstScheduler && odid && card.type === 1)
				Object.assign(card, {type: 0, queue: 0, due: card.odue, odue: 0, filteredDeck: undefined});
			const siblings = this.cards.get(nid);
			if (!siblings) this.cards.set(nid, [card]);
			else if (siblings.at(-1)?.ord !== card.ord) siblings.push(card);
		}
	}
}
