import {createRequire} from 'node:module';
import type {DatabaseSyncInstance, DatabaseSyncOptions, StatementSyncInstance} from '@photostructure/sqlite';
import {causeOf, codeOf, isSystemError} from './errors.js';
import {waitSync} from './wait.js';

export type Value = string | number | null;

const rowsPerInsert = 64;

const logicError = 1;
const constraintError = 19;

/** Whether the disk, a lock or the file's content is at fault, and not the SQL or the code around it. */
export function isStorageFailure(error: unknown): boolean {
	const {sqliteCode} = error as {sqliteCode?: number};
	const isFromSqlite = codeOf(error) === 'ERR_SQLITE_ERROR';
	return isFromSqlite ? sqliteCode !== logicError && sqliteCode !== constraintError : isSystemError(error);
}

/** Stored JSON that doesn't parse is damage, and is reported as SQLite reports it. */
function parseStored<Value>(json: string): Value {
	try {
		return JSON.parse(json);
	} catch {
		throw Object.assign(new Error('malformed JSON'), {code: 'ERR_SQLITE_ERROR'});
	}
}

const commaSeparated = (text: string, times: number): string => `,${text}`.repeat(times).slice(1);

/** Tries again each millisecond while another connection has the lock, for up to `timeout` of them. */
export function onceUnlocked(timeout: number, work: () => void): void {
	for (const deadline = Date.now() + timeout; ; waitSync(1)) {
		try {
			work();
			return;
		} catch (error) {
			if (!/locked|busy/.test(causeOf(error)) || Date.now() >= deadline) throw error;
		}
	}
}

/**
 * Windows can't move or remove a file that is open. This binding ends a statement only when it is collected, and until
 * then SQLite keeps the file of a closed connection open.
 */
export async function releaseClosedFiles(): Promise<void> {
	if (process.platform !== 'win32') return;
	process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
	process.getBuiltinModule('node:vm').runInNewContext('gc()');
	await new Promise(setImmediate);
}

/** A SQLite connection that prepares each statement once. */
export class Database {
	readonly #connection: DatabaseSyncInstance;
	readonly #statements = new Map<string, StatementSyncInstance>();

	constructor(path: string, options: DatabaseSyncOptions = {}) {
		// Loaded on first use, so that commands which keep no progress don't pay for it.
		const sqlite: typeof import('@photostructure/sqlite') = createRequire(import.meta.url)('@photostructure/sqlite');
		this.#connection = new sqlite.DatabaseSync(path, options);
	}

	get isOpen(): boolean {
		return this.#connection.isOpen;
	}

	/** Lets SQL call a function by a name. */
	define(name: string, implementation: (...values: never[]) => Value): void {
		this.#connection.function(name, {varargs: true}, implementation as () => Value);
	}

	exec(sql: string): void {
		this.#connection.exec(sql);
	}

	/** Returns the number of rows changed. */
	run(sql: string, ...values: Value[]): number {
		return Number(this.#prepare(sql).run(...values).changes);
	}

	/**
	 * Runs a statement that ends in `VALUES`, for rows of `width` values each, given one after another. Returns the number of rows added.
	 * A call into SQLite costs about as much as a row, so many go in one.
	 */
	insert(statement: string, width: number, values: readonly Value[]): number {
		const row = `(${commaSeparated('?', width)})`;
		const sqlFor = (rows: number): string => `${statement} ${commaSeparated(row, rows)}`;
		const full = sqlFor(rowsPerInsert);
		let count = 0;
		for (let start = 0; start < values.length; start += width * rowsPerInsert) {
			const batch = values.slice(start, start + width * rowsPerInsert);
			const sql = batch.length === width * rowsPerInsert ? full : sqlFor(batch.length / width);
			count += Number(this.#prepare(sql).run(...batch).changes);
		}
		return count;
	}

	all<Row>(sql: string, ...values: Value[]): Row[] {
		return this.#prepare(sql).all(...values) as Row[];
	}

	iterate<Row>(sql: string, ...values: Value[]): Iterable<Row> {
		return this.#prepare(sql).iterate(...values) as Iterable<Row>;
	}

	/** The first column of the first row. */
	value<Result>(sql: string, ...values: Value[]): Result | undefined {
		return (Object.values(this.all<object>(sql, ...values)[0] ?? {})[0] ?? undefined) as Result | undefined;
	}

	/** For a query whose one value is comma-separated JSON. One string crosses from SQLite far faster than many rows. */
	list<Item>(sql: string, ...values: Value[]): Item[] {
		return parseStored(`[${this.value<string>(sql, ...values) ?? ''}]`);
	}

	/** Takes the write lock first, so that two processes queue instead of deadlocking. May be nested. */
	transaction<Result>(work: () => Result): Result {
		return this.#within(() => this.#takeWriteLock(), work);
	}

	/** For work that writes only to temporary tables, and so needs no lock on the file. */
	localTransaction<Result>(work: () => Result): Result {
		return this.#within(() => this.exec('BEGIN'), work);
	}

	#within<Result>(begin: () => void, work: () => Result): Result {
		if (this.#connection.isTransaction) return work();
		begin();
		try {
			const result = work();
			this.exec('COMMIT');
			return result;
		} finally {
			if (this.#connection.isTransaction) this.exec('ROLLBACK');
		}
	}

	/** The file itself stays open until `releaseClosedFiles`, or a later garbage collection. */
	close(): void {
		if (this.#connection.isOpen) this.#connection.close();
		this.#statements.clear();
	}

	#prepare(sql: string): StatementSyncInstance {
		const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
		this.#statements.set(sql, statement);
		return statement;
	}

	/** SQLite's own wait sleeps ever longer, and would keep missing the short pauses that a busy writer leaves. */
	#takeWriteLock(): void {
		const timeout = this.value<number>('SELECT timeout FROM pragma_busy_timeout') ?? 0;
		this.exec('PRAGMA busy_timeout = 0');
		try {
			onceUnlocked(timeout, () => this.exec('BEGIN IMMEDIATE'));
		} finally {
			this.exec(`PRAGMA busy_timeout = ${timeout}`);
		}
	}
}
