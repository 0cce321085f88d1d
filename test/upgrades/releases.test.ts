// Each fixture holds what one release wrote over three months of study, and the statistics that it then gave.

import {appendFileSync, cpSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {openDatabase} from '../../source/progress/log/database.js';
import {Database} from '../../source/support/sqlite.js';
import {clockMovedBy} from '../support/clock.js';
import {flashcards, projectFile} from '../support/command.js';
import {rewrite, scratch} from '../support/scratch.js';

const databasePath = () => join(process.env.FLASHCARDS_HOME, 'progress.db');

function statsThen(decks) {
	const env = {...clockMovedBy((Date.parse('2026-03-21T12:00:00Z') - Date.now()) / 86_400_000), TZ: 'UTC'};
	return JSON.parse(flashcards(['stats', decks, '--json'], {env}).stdout);
}

function columnsIn(path) {
	const database = openDatabase(path);
	const columns = database.all(`SELECT owner.name AS owner, own.* FROM sqlite_master AS owner
		LEFT JOIN pragma_table_info(owner.name) AS own ORDER BY owner.name, cid`);
	database.close();
	return columns;
}

describe.each(['034703b', 'd2c4a9d'])('what release %s stored', release => {
	const fixture = name => projectFile(`test/fixtures/release-${release}/${name}`);
	const {cards, new: fresh, reviews, calendar, retention, categories} = JSON.parse(readFileSync(fixture('stats.json')));

	function restore() {
		const decks = scratch();
		cpSync(fixture('decks'), decks, {recursive: true});
		cpSync(fixture('progress.db'), databasePath());
		const database = new Database(databasePath());
		database.run("UPDATE deck_files SET path = replace(path, '/tmp/learner/decks/', ?)", join(decks, '/'));
		database.close();
		return decks;
	}

	test('opens whole, though some of its cards are read in a better way now', () => {
		expect(statsThen(restore())).toMatchObject({cards, new: fresh, reviews, calendar, retention, categories});
	});

	test('follows an edit that was made between the two releases', () => {
		const decks = restore();
		rewrite(join(decks, 'mixed.csv'), 'Hamelt', 'Hamlet');
		expect(statsThen(decks)).toMatchObject({new: fresh, reviews});
	});

	test('knows a card that was removed then, and comes back reworded now', () => {
		const decks = restore();
		statsThen(decks);
		appendFileSync(join(decks, 'mixed.csv'), 'Which is the largest planet?,Jupiter,Space\n');
		expect(statsThen(decks)).toMatchObject({new: fresh, reviews: reviews + 2});
	});

	test('gives a new machine its history through the sync file', () => {
		const folder = scratch();
		cpSync(fixture('sync'), folder, {recursive: true});
		flashcards(['sync', folder]);
		const mixed = fixture('decks/mixed.csv');
		const synced = statsThen(mixed);
		expect(synced).toMatchObject({cards: 4, new: 0});
		expect(synced.reviews).toBeGreaterThanOrEqual(12);
	});

	test('ends with the tables of a new database', () => {
		restore();
		expect(columnsIn(databasePath())).toEqual(columnsIn(':memory:'));
	});
});
