// Takes what it can from a damaged database.

import {closeSync, existsSync, openSync, readSync} from 'node:fs';
import {Database, type Value} from '../../support/sqlite.js';
import {faultyField} from '../log/event-shapes.js';
import type {Event} from '../log/events.js';
import {parseLine} from '../log/json-lines.js';

const chunkLength = 1 << 23;

/** An event is found if it lies within one page, and no page is larger than this. */
const overlap = 1 << 16;

// biome-ignore lint/suspicious/noControlCharactersInRegex: stored JSON has none, and SQLite's own bytes are full of them
const flatObjectWithId = /\{(?="id":")(?:[^"{}\0-\x1f]|"(?:[^"\\\0-\x1f]|\\.)*")*\}/g;

/** Looks for the events' JSON in the file's bytes, which works even where SQLite can't find the pages. */
export function* eventsInBytes(path: string): Generator<Event> {
	if (!existsSync(path)) return;
	const file = openSync(path, 'r');
	try {
		const buffer = Buffer.alloc(chunkLength + overlap);
		for (let position = 0, length = buffer.length; length === buffer.length; position += chunkLength) {
			length = readSync(file, buffer, {position});
			for (const {0: json, index} of buffer.toString('latin1', 0, length).matchAll(flatObjectWithId)) {
				const value = parseLine(buffer.toString('utf8', index, index + json.length));
				if (value && !faultyField(value)) yield value as Event;
			}
		}
	} finally {
		closeSync(file);
	}
}

/**
 * What this machine knows besides events, and can't work out again. Of the index that is the cards' wordings, with which
 * the next reading of each deck is compared. The first `numbers` of the columns hold numbers.
 */
const keptRows = [
	{table: 'local_facts', columns: 'name, json', numbers: 0, condition: "json_valid(json) AND name != 'recovery'"},
	{table: 'removed_cards', columns: 'card, path, question, answer', numbers: 0},
	{table: 'decks', columns: 'id, path, digest', numbers: 1},
	{
		table: 'deck_cards',
		columns: 'row, deck, start, card, question, answer',
		numbers: 3,
		condition: 'deck IN (SELECT id FROM decks)',
	},
];

function* readableRows(path: string, query: string): Generator<Value[]> {
	let damaged: Database | undefined;
	try {
		damaged = new Database(path, {readOnly: true});
		for (const row of damaged.iterate<Record<string, Value>>(query)) yield Object.values(row);
	} catch {
		// The rows so far are all that can be had.
	} finally {
		damaged?.close();
	}
}

export function copyLocalRows(from: string, to: Database): void {
	for (const {table, columns, numbers, condition = 'true'} of keptRows) {
		for (const row of readableRows(from, `SELECT ${columns} FROM ${table} WHERE ${condition}`)) {
			if (row.every((value, index) => value === null || typeof value === (index < numbers ? 'number' : 'string')))
				to.insert(`INSERT OR IGNORE INTO ${table} (${columns}) VALUES`, row.length, row);
		}
	}
}
