// Builds Anki packages of each generation, for tests and the benchmark.

import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {DatabaseSync} from '@photostructure/sqlite';
import {zipSync} from 'fflate';
import {scratch} from './scratch.js';

const afterRule = back => `{{FrontSide}}<hr id=answer>${back}`;

export const basic = {name: 'Basic', fields: ['Front', 'Back'], templates: [['{{Front}}', afterRule('{{Back}}')]]};
export const reversed = {
	...basic,
	name: 'Reversed',
	templates: [...basic.templates, ['{{Back}}', afterRule('{{Front}}')]],
};
export const cloze = {
	name: 'Cloze',
	isCloze: true,
	fields: ['Text', 'Extra'],
	templates: [['{{cloze:Text}}', '{{cloze:Text}}<br>{{Extra}}']],
};

export const collectionAge = 1000;

const sharedSchema = `
	CREATE TABLE col (crt, conf, models, decks);
	CREATE TABLE notes (id INTEGER PRIMARY KEY, guid, mid, flds, tags, mod);
	CREATE TABLE cards (id INTEGER PRIMARY KEY, nid, did, ord, mod, type, queue, due, ivl, odue, odid, data);
	CREATE TABLE revlog (id INTEGER PRIMARY KEY, cid, ease, factor, type);`;

const newSchema = `
	CREATE TABLE config (key TEXT PRIMARY KEY, val BLOB) WITHOUT ROWID;
	CREATE TABLE decks (id INTEGER PRIMARY KEY, name TEXT COLLATE nocase);
	CREATE TABLE notetypes (id INTEGER PRIMARY KEY, name TEXT COLLATE nocase, config);
	CREATE TABLE fields (ntid, ord, name TEXT COLLATE nocase, config, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
	CREATE TABLE templates (ntid, ord, name TEXT COLLATE nocase, config, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
	CREATE UNIQUE INDEX fields_by_name ON fields (name, ntid);`;

function varint(number) {
	const bytes = [];
	for (let rest = number; rest > 0 || bytes.length === 0; rest = Math.floor(rest / 128))
		bytes.push((rest % 128) | (rest > 127 ? 128 : 0));
	return Buffer.from(bytes);
}

function protobufText(field, text) {
	const bytes = Buffer.from(text);
	return Buffer.concat([Buffer.from([field * 8 + 2]), varint(bytes.length), bytes]);
}

/** A zstd frame of stored blocks that, like Anki's, doesn't state its size. */
export function zstd(bytes) {
	const pieces = [Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38])];
	for (let start = 0; start < bytes.length; start += 65_536) {
		const block = bytes.subarray(start, start + 65_536);
		const header = Buffer.alloc(3);
		header.writeUIntLE(block.length * 8 + Number(start + block.length === bytes.length), 0, 3);
		pieces.push(header, block);
	}
	return Buffer.concat(pieces);
}

const idIn = (items, item) => items.indexOf(item) + 1;
const byId = items => Object.fromEntries(items.map((item, index) => [index + 1, item]));

function collection(notes, isNew, schedulerVersion, sql = '') {
	const path = join(scratch(), 'collection');
	const database = new DatabaseSync(path, {defensive: false});
	const statements = new Map();
	const insert = (table, ...values) => {
		if (!statements.has(table))
			statements.set(table, database.prepare(`INSERT INTO ${table} VALUES (${values.map(() => '?')})`));
		statements.get(table).run(...values);
	};
	database.exec(`PRAGMA synchronous = OFF; BEGIN; ${sharedSchema} ${isNew ? newSchema : ''}`);
	const types = [...new Set(notes.map(note => note.type ?? basic))];
	const decks = [...new Set(['Default', 'Filtered', ...notes.map(note => note.deck ?? 'Default')])];
	const created = new Date();
	created.setHours(created.getHours() < 4 ? -20 : 4, 0, 0, 0);
	created.setDate(created.getDate() - collectionAge);

	const models = types.map(({name, isCloze, fields, templates, css}) => ({
		name,
		css,
		type: Number(!!isCloze),
		flds: fields.map(name => ({name})),
		tmpls: templates.map(([qfmt, afmt]) => ({qfmt, afmt})),
	}));
	const old = [{schedVer: schedulerVersion}, byId(models), byId(decks.map(name => ({name})))];
	insert('col', created / 1000, ...old.map(value => (isNew ? '' : JSON.stringify(value))));
	if (isNew) {
		insert('config', 'schedVer', Buffer.from(String(schedulerVersion)));
		for (const name of decks) insert('decks', idIn(decks, name), name.replaceAll('::', '\x1f'));
		for (const type of types) {
			const id = idIn(types, type);
			const {name, isCloze, fields, templates, css = '.card {}'} = type;
			insert('notetypes', id, name, Buffer.concat([Buffer.from(isCloze ? [8, 1] : []), protobufText(3, css)]));
			for (const [ord, field] of fields.entries()) insert('fields', id, ord, field, '');
			for (const [ord, [front, back]] of templates.entries()) {
				insert('templates', id, ord, `Card ${ord}`, Buffer.concat([protobufText(1, front), protobufText(2, back)]));
			}
		}
	}

	let cardId = 0;
	let logCount = 0;
	for (const [noteId, {type = basic, deck = 'Default', fields, tags = '', mod = 0, cards = [{}]}] of notes.entries()) {
		insert('notes', noteId + 1, `guid${noteId}`, idIn(types, type), fields.join('\x1f'), ` ${tags} `, mod);
		for (const [index, card] of cards.entries()) {
			const {ord = index, dueIn, interval = 0, isSuspended, data = '', log = [], filteredDeck} = card;
			const state = dueIn === undefined ? 0 : 2;
			const schedule = [state, isSuspended ? -1 : state, collectionAge + (dueIn ?? 0), interval];
			// A card in a filtered deck is due there at a position, and keeps its own deck and day aside.
			const home = filteredDeck ? [schedule.splice(2, 1, -100_000)[0], idIn(decks, deck)] : [0, 0];
			insert(
				'cards',
				++cardId,
				noteId + 1,
				idIn(decks, filteredDeck ?? deck),
				ord,
				created / 1000,
				...schedule,
				...home,
				data,
			);
			for (const {daysAgo, ease, type = 1} of log) {
				insert(
					'revlog',
					+created + (collectionAge - daysAgo) * 86_400_000 + 7_200_000 + logCount++,
					cardId,
					ease,
					2500,
					type,
				);
			}
		}
	}
	database.exec(sql);
	// Anki declares a collation that stock SQLite lacks.
	database.exec(
		"COMMIT; PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, 'nocase', 'unicase')",
	);
	database.close();
	return readFileSync(path);
}

function mediaEntries(files, isNew) {
	const size = length => Buffer.concat([Buffer.from([16]), varint(length)]);
	const list = isNew
		? Buffer.concat(
				files.map(([name, bytes]) =>
					protobufText(1, Buffer.concat([protobufText(1, name), size(bytes.claimedSize ?? bytes.length)])),
				),
			)
		: Buffer.from(JSON.stringify({...files.map(([name]) => name)}));
	const entries = [['media', list], ...files.map(([, bytes], index) => [index, bytes])];
	return Object.fromEntries(entries.map(([key, bytes]) => [key, isNew && bytes.length > 0 ? zstd(bytes) : bytes]));
}

/** Returns the path of a package. `generation` is `anki2`, `anki21` or `anki21b`, and `sql` is run on its collection. */
export function ankiPackage(notes, {generation = 'anki21b', schedulerVersion = 2, sql, media = {}} = {}) {
	const real = collection(notes, generation === 'anki21b', schedulerVersion, sql);
	const files = {
		'collection.anki2': collection([{fields: ['Please update Anki', 'decoy']}], false, 1),
		[`collection.${generation}`]: generation === 'anki21b' ? zstd(real) : real,
		...mediaEntries(Object.entries(media), generation === 'anki21b'),
	};
	const path = join(scratch(), 'export.apkg');
	writeFileSync(path, zipSync(files, {level: 1}));
	return path;
}

export const endlessCards = `ALTER TABLE cards RENAME TO real; CREATE VIEW cards AS
	WITH RECURSIVE more AS (SELECT * FROM real UNION ALL SELECT * FROM more) SELECT * FROM more`;
