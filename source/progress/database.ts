import {mkdirSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {causeOf, UserError} from '../support/errors.js';
import {Database} from '../support/sqlite.js';

const schemaVersion = 1;

const schema = `
	-- The truth. Rows are only ever added.
	CREATE TABLE events (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, card TEXT, json TEXT NOT NULL) STRICT;
	CREATE INDEX events_by_card ON events (card);

	-- Worked out from the events, in the transaction that adds them.
	CREATE TABLE links (card TEXT NOT NULL, other TEXT NOT NULL, PRIMARY KEY (card, other)) STRICT, WITHOUT ROWID;
	CREATE TABLE cards (
		id TEXT PRIMARY KEY, joined_day INTEGER, reviewed_day INTEGER, json TEXT NOT NULL
	) STRICT, WITHOUT ROWID;
	CREATE INDEX cards_by_reviewed_day ON cards (reviewed_day);
	CREATE TABLE histories (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT, WITHOUT ROWID;

	-- What this machine last saw.
	CREATE TABLE deck_files (path TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, cards TEXT NOT NULL) STRICT;
	CREATE TABLE summaries (folder TEXT PRIMARY KEY, version TEXT NOT NULL, json TEXT NOT NULL) STRICT;
	CREATE TABLE sync_folders (
		path TEXT PRIMARY KEY, holds_through INTEGER NOT NULL DEFAULT 0, synced_at INTEGER, failure TEXT
	) STRICT;
	CREATE TABLE sync_files (
		folder TEXT NOT NULL, name TEXT NOT NULL, stamp TEXT NOT NULL, PRIMARY KEY (folder, name)
	) STRICT, WITHOUT ROWID;

	PRAGMA user_version = ${schemaVersion};
`;

const lockTimeout = 10_000;

export function databasePath(home: string): string {
	return join(home, 'progress.db');
}

/** The file must not be written to again. */
export class UnusableDatabase extends UserError {}

function damaged(path: string): UnusableDatabase {
	return new UnusableDatabase(
		`${path} is damaged, and was left as it is. To recover, move it aside with any -wal and -shm file, then run "flashcards sync FOLDER" if you have a sync folder.`,
	);
}

/** Puts a failure of the database in the learner's terms. */
export function explainFailure(error: unknown, path: string): UserError {
	if (error instanceof UserError) return error;
	if (error instanceof SyntaxError || /malformed|not a database|no such (?:table|column)/.test(causeOf(error)))
		return damaged(path);
	return new UserError(`Cannot write ${path}: ${causeOf(error)}.`);
}

/** SQLite doesn't wait for its lock when it changes the journal mode, and two first starts may race for it. */
function useWriteAheadLog(database: Database): void {
	for (const deadline = Date.now() + lockTimeout; ; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)) {
		try {
			database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
			return;
		} catch (error) {
			if (!/locked|busy/.test(causeOf(error)) || Date.now() > deadline) throw error;
		}
	}
}

function isBlank(database: Database, path: string): boolean {
	const [{version = 0, tables = 0} = {}] = database.all<{version?: number; tables?: number}>(
		'SELECT user_version AS version, (SELECT count(*) FROM sqlite_master) AS tables FROM pragma_user_version',
	);
	if (version > schemaVersion) {
		throw new UnusableDatabase(
			`${path} is from a newer version of flashcards, and was left as it is. Upgrade to use it.`,
		);
	}
	if (version < 1 && tables > 0) throw damaged(path);
	return version < 1;
}

/** Creates the database if there is none. One that is damaged or too new is only looked at. */
export function openDatabase(path: string): Database {
	mkdirSync(dirname(path), {recursive: true});
	const database = new Database(path, {timeout: lockTimeout});
	try {
		const wasBlank = isBlank(database, path);
		useWriteAheadLog(database);
		// Decks look their cards up in no order, which is much quicker on mapped pages than with a read for each.
		database.exec('PRAGMA mmap_size = 2000000000; PRAGMA cache_size = -16000');
		// Another process may have got there first.
		if (wasBlank) database.transaction(() => isBlank(database, path) && database.exec(schema));
		return database;
	} catch (error) {
		database.close();
		throw error;
	}
}
