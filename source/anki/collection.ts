import {limits} from '../decks/limits.js';
import {groupBy} from '../support/collections.js';
import type {Day} from '../support/day.js';
import {dayLength, dayOf} from '../support/day.js';
import {Database} from '../support/sqlite.js';
import type {DeckOptions} from './deck-options.js';
import {optionsInJson, optionsInTables} from './deck-options.js';
import {readProtobuf} from './protobuf.js';
import {ReviewLogs} from './review-logs.js';

export type Template = {name: string; front: string; back: string};

export type NoteType = {name: string; isCloze: boolean; fields: string[]; templates: Template[]};

/** A row of Anki's `cards` with its note, under Anki's own column names. */
export type AnkiCard = {
	id: number;
	guid: string;
	mid: number;
	flds: string;
	tags: string;
	/** The home deck, also for a card that sits in a filtered one. */
	did: number;
	ord: number;
	mod: number;
	noteMod: number;
	type: number;
	queue: number;
	due: number;
	ivl: number;
	data: string;
};

type OldNoteType = {
	name: string;
	type: number;
	flds: Array<{name: string}>;
	tmpls: Array<{name?: string; qfmt: string; afmt: string}>;
};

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

/** With `::` between the levels, without control codes, and no longer than a heading may be. */
function tidyDeckName(name: string): string {
	const tidy = String(name)
		.replaceAll('\x1f', '::')
		.replaceAll(/\p{Cc}/gu, ' ');
	return [...tidy.slice(0, limits.titleLength * 2)].slice(0, limits.titleLength).join('');
}

/** The date on which the collection was made, where it was made. `minutesWest` is missing from old ones. */
function firstDayOf(createdAt: number, minutesWest: number): Day {
	// Eight hours are added so that a nearby time zone still gets the right day.
	return Number.isNaN(minutesWest)
		? dayOf(createdAt + 8 * 3_600_000)
		: Math.floor((createdAt - minutesWest * 60_000) / dayLength);
}

/** An unpacked collection of schema 11 or 18. It changes the file, which must be a copy. */
export class Collection {
	readonly noteTypes: ReadonlyMap<number, NoteType>;
	/** With `::` between the levels. */
	readonly deckNames: ReadonlyMap<number, string>;
	/** Anki counts due days from here. */
	readonly firstDay: Day;
	/** The hour at which Anki's day turns. */
	readonly rollover: number;
	readonly options: (deck: number) => DeckOptions;
	readonly schedulerVersion: number;
	readonly cardCount: number;
	readonly logs: ReviewLogs;
	readonly #database: Database;

	constructor(path: string) {
		replaceCollation(path);
		const database = new Database(path);
		this.#database = database;
		try {
			checkTables(database);
			const json = <Value>(sql: string): Value => JSON.parse(database.value<string>(sql) || '{}');
			let config: (name: string) => unknown;
			if (database.value("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'")) {
				const decks = database.all<{id: number; name: string}>('SELECT id, name FROM decks NOT INDEXED');
				this.noteTypes = this.#readNoteTypes();
				this.deckNames = new Map(decks.map(({id, name}) => [id, tidyDeckName(name)]));
				config = this.#has('config', 'val')
					? name => database.value('SELECT CAST(val AS TEXT) FROM config WHERE key = ?', name)
					: name => (name === 'schedVer' ? 2 : undefined);
				this.options =
					this.#has('decks', 'kind') && this.#has('deck_config', 'config') ? optionsInTables(database) : () => ({});
			} else {
				const models = Object.entries(json<Record<string, OldNoteType>>('SELECT models FROM col'));
				const decks = Object.entries(json<Record<string, {name: string}>>('SELECT decks FROM col'));
				this.noteTypes = new Map(models.map(([id, model]) => [Number(id), fromOldNoteType(model)]));
				this.deckNames = new Map(decks.map(([id, {name}]) => [Number(id), tidyDeckName(name)]));
				const conf = json<Record<string, unknown>>('SELECT conf FROM col');
				config = name => conf[name];
				this.options = optionsInJson(
					Object.fromEntries(decks),
					this.#has('col', 'dconf') ? json('SELECT dconf FROM col') : {},
				);
			}
			this.schedulerVersion = Number(config('schedVer') ?? 1);
			this.rollover = Number(config('rollover') ?? 4);
			this.firstDay = firstDayOf(
				(database.value<number>('SELECT crt FROM col') ?? 0) * 1000,
				Number(config('creationOffset') ?? Number.NaN),
			);
			this.cardCount = database.value<number>('SELECT count(*) FROM cards') ?? 0;
			this.logs = new ReviewLogs(path, this.#has('revlog', 'time'));
		} catch (error) {
			database.close();
			throw error;
		}
	}

	*cards(): Generator<AnkiCard> {
		const tags = this.#has('notes', 'tags') ? "coalesce(CAST(tags AS TEXT), '')" : "''";
		const noteMod = this.#has('notes', 'mod') ? 'notes.mod' : 'cards.mod';
		// The first scheduler makes a card new again if it leaves a filtered deck while it is being learnt.
		const type = this.schedulerVersion === 1 ? 'iif(odid AND type = 1, 0, type)' : 'type';
		// One value crosses from SQLite in half the time that its columns would.
		const rows = this.#database.iterate<{card: string}>(`
			SELECT json_object(
				'id', cards.id, 'guid', CAST(guid AS TEXT), 'mid', mid, 'flds', CAST(flds AS TEXT), 'tags', ${tags}, 'ord', ord,
				'mod', cards.mod, 'noteMod', ${noteMod}, 'type', ${type}, 'queue', queue, 'ivl', ivl,
				'data', CAST(cards.data AS TEXT), 'did', iif(odid, odid, did), 'due', iif(odid AND odue, odue, due)
			) AS card
			FROM cards LEFT JOIN notes ON notes.id = nid ORDER BY nid, ord`);
		for (const {card} of rows) yield JSON.parse(card);
	}

	close(): void {
		this.#database.close();
		this.logs.close();
	}

	/** Programs other than Anki write packages too, and not all give their tables every column. */
	#has(table: string, column: string): boolean {
		return !!this.#database.value('SELECT 1 FROM pragma_table_info(?) WHERE name = ?', table, column);
	}

	#readNoteTypes(): Map<number, NoteType> {
		type Row = {id: number; name: string; config: Uint8Array};
		const rowsOf = (table: string): Map<number, Row[]> =>
			groupBy(
				this.#database.all<Row>(`SELECT ntid AS id, name, config FROM ${table} ORDER BY ntid, ord`),
				row => row.id,
			);
		const [fields, templates] = [rowsOf('fields'), rowsOf('templates')];
		const toNoteType = ({id, name, config}: Row): NoteType => ({
			name,
			isCloze: readProtobuf(config).get(1) === 1,
			fields: fields.get(id)?.map(field => field.name) ?? [],
			templates: (templates.get(id) ?? []).map(({name, config}) => {
				const formats = readProtobuf(config);
				return {name, front: String(formats.get(1) ?? ''), back: String(formats.get(2) ?? '')};
			}),
		});
		return new Map(
			this.#database.all<Row>('SELECT id, name, config FROM notetypes').map(row => [row.id, toNoteType(row)]),
		);
	}
}

function fromOldNoteType({name, type, flds, tmpls}: OldNoteType): NoteType {
	return {
		name,
		isCloze: type === 1,
		fields: flds.map(field => field.name),
		templates: tmpls.map(({name = '', qfmt, afmt}) => ({name, front: qfmt, back: afmt})),
	};
}
