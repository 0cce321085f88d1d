// All of a collection that is not notes, cards or reviews.

import {type AnkiDeck, type Model, type Preset, parseWithLongIds} from '../../decks/anki-notes/schema.js';
import {groupBy} from '../../support/collections.js';
import type {Database} from '../../support/sqlite.js';
import {type Row, toDeck, toModel, toPreset} from './schema-18.js';

/** `createdAt` is in seconds. */
export type Setup = {
	models: Model[];
	decks: AnkiDeck[];
	presets: Preset[];
	config: Record<string, unknown>;
	createdAt: number;
};

/** Programs other than Anki write packages too, and not all give their tables every column. */
export function columnOr(database: Database, table: string, column: string, fallback: string): string {
	return database.value('SELECT 1 FROM pragma_table_info(?) WHERE name = ?', table, column) ? `"${column}"` : fallback;
}

function readJson(database: Database): Omit<Setup, 'createdAt'> {
	const json = <Value>(column: string): Value =>
		parseWithLongIds(database.value<string>(`SELECT ${columnOr(database, 'col', column, "''")} FROM col`) || '{}');
	const listIn = <Item>(column: string): Item[] =>
		Object.entries(json<Record<string, Item>>(column)).map(([id, item]) => ({...item, id: Number(id)}));
	return {models: listIn('models'), decks: listIn('decks'), presets: listIn('dconf'), config: json('conf')};
}

function readConfig(database: Database): Setup['config'] {
	if (columnOr(database, 'config', 'val', '') === '') return {schedVer: 2};
	const rows = database.all<{name: string; json: string}>(
		'SELECT key AS name, CAST(val AS TEXT) AS json FROM config WHERE json_valid(CAST(val AS TEXT))',
	);
	return Object.fromEntries(rows.map(({name, json}) => [name, JSON.parse(json)]));
}

function readTables(database: Database): Omit<Setup, 'createdAt'> {
	const rowsOf = (table: string, config = 'config'): Array<Row & {kind: unknown}> =>
		columnOr(database, table, 'id', '') === ''
			? []
			: database.all(`SELECT id, name, ${columnOr(database, table, 'mtime_secs', '0')} AS mod,
				${columnOr(database, table, config, 'NULL')} AS config, ${columnOr(database, table, 'kind', 'NULL')} AS kind
				FROM ${table} NOT INDEXED`);
	const byModel = (table: string): Map<number, Row[]> =>
		groupBy(database.all<Row>(`SELECT ntid AS id, name, config FROM ${table} ORDER BY ntid, ord`), row => row.id);
	const fields = byModel('fields');
	const templates = byModel('templates');
	return {
		models: rowsOf('notetypes').map(row => toModel(row, fields.get(row.id) ?? [], templates.get(row.id) ?? [])),
		decks: rowsOf('decks', 'common').map(toDeck),
		presets: rowsOf('deck_config').map(toPreset),
		config: readConfig(database),
	};
}

export function readSetup(database: Database): Setup {
	const isNew = database.value("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'");
	return {
		...(isNew ? readTables(database) : readJson(database)),
		createdAt: database.value<number>('SELECT crt FROM col') ?? 0,
	};
}
