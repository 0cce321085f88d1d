import {join} from 'node:path';
import {causeOf, codeOf, UserError} from '../../support/errors.js';
import {Database, isStorageFailure, onceUnlocked} from '../../support/sqlite.js';
import {stepsByVersion} from '../../upgrades/database.js';
import {schema, schemaVersion, tablesIn} from './schema.js';

const lockTimeout = 10_000;

/** Decks look their cards up in no order, which is much quicker on mapped pages than with a read for each. */
const everyday = 'PRAGMA mmap_size = 2000000000; PRAGMA cache_size = -16000; PRAGMA wal_autocheckpoint = 1000';

export function databasePath(home: string): string {
	return join(home, 'progress.db');
}

/** The file must not be written to again. */
export class UnusableDatabase extends UserError {}

/** The file is damaged, and can't be set aside yet. It is worth trying again. */
export class AwaitsRecovery extends UserError {}

/** Damage that SQLite itself doesn't mind, such as a missing table. */
class DamagedDatabase extends Error {}

export function isDamage(error: unknown): boolean {
	return (
		error instanceof DamagedDatabase ||
		(codeOf(error) === 'ERR_SQLITE_ERROR' && /malformed|not a database|unsupported file format/.test(causeOf(error)))
	);
}

/** Puts a failure of storage in the learner's terms. Any other error is a fault of ours, and is not explained away. */
export function explainFailure(error: unknown, path: string): UserError | undefined {
	if (error instanceof UnusableDatabase || error instanceof AwaitsRecovery) return error;
	if (isDamage(error))
		return new UnusableDatabase(`${path} is damaged again right after its recovery. Check the disk.`);
	return isStorageFailure(error) ? new UserError(`Cannot write ${path}: ${causeOf(error)}.`) : undefined;
}

/** SQLite doesn't wait for its lock when it changes the journal mode, and two first starts may race for it. */
function useWriteAheadLog(database: Database): void {
	onceUnlocked(lockTimeout, () => database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL'));
}

function tablesOf(database: Database): string[] {
	return database.list("SELECT group_concat(json_quote(name)) FROM sqlite_master WHERE type = 'table'");
}

function versionOf(database: Database, path: string): number {
	const [{version = 0, tables = 0} = {}] = database.all<{version?: number; tables?: number}>(
		'SELECT user_version AS version, (SELECT count(*) FROM sqlite_master) AS tables FROM pragma_user_version',
	);
	if (version > schemaVersion) {
		throw new UnusableDatabase(
			`${path} is from a newer version of flashcards, and was left as it is. Upgrade to use it.`,
		);
	}
	if (version < 0 || (version === 0 && tables > 0)) throw new DamagedDatabase();
	return version;
}

/** All steps or none, so that an upgrade which is cut short leaves the old version whole. */
function migrate(database: Database, path: string): void {
	database.transaction(() => {
		try {
			// Read again, as another process may have got there first.
			const version = versionOf(database, path);
			if (version === 0) database.exec(schema);
			else for (let from = version; from < schemaVersion; from++) database.exec(stepsByVersion[from] as string);
		} catch (error) {
			throw /no such table/.test(causeOf(error)) ? new DamagedDatabase() : error;
		}
		database.exec(`PRAGMA user_version = ${schemaVersion}`);
	});
}

/** Creates the database if there is none, and upgrades an old one. One that is damaged or too new is only looked at. */
export function openDatabase(path: string): Database {
	const database = new Database(path, {timeout: lockTimeout});
	try {
		const version = versionOf(database, path);
		// On macOS a plain sync leaves the data in the drive's own cache.
		database.exec('PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON');
		// Only a new file takes this up. Larger pages make a long log quicker to write and to read.
		database.exec('PRAGMA page_size = 16384');
		useWriteAheadLog(database);
		database.exec(everyday);
		if (version < schemaVersion) migrate(database, path);
		const tables = tablesOf(database);
		if (!tablesIn(schema).every(name => tables.includes(name))) throw new DamagedDatabase();
		return database;
	} catch (error) {
		database.close();
		throw error;
	}
}

/** For work that can be done again: its commits don't wait for the disk. Not inside a transaction. */
export function withoutSync<Result>(database: Database, work: () => Result): Result {
	database.exec('PRAGMA synchronous = NORMAL');
	try {
		return work();
	} finally {
		database.exec('PRAGMA synchronous = FULL');
	}
}

/**
 * Commits don't wait for the disk, and pages are not mapped, as they would all count as memory.
 * Each statement copies the pages that it changes, and would else write those copies to a temporary file.
 */
const bulk = `PRAGMA synchronous = NORMAL; PRAGMA mmap_size = 0; PRAGMA cache_size = -56000; PRAGMA wal_autocheckpoint = 8000;
	PRAGMA temp_store = MEMORY`;

/** Tunes the connection for going through a whole log, until the result is called. The work must be such that it can be done again. */
export function beginBulkWork({database}: {database: Database}): () => void {
	database.exec(bulk);
	return () => {
		// A recovery may have put another connection in its place.
		if (database.isOpen) database.exec(`PRAGMA synchronous = FULL; ${everyday}; PRAGMA wal_checkpoint`);
	};
}
