import {existsSync} from 'node:fs';
import {databasePath, explainFailure, openDatabase, UnusableDatabase} from './database.js';
import {EventLog} from './event-log.js';
import {type Event, type EventBody, eventAt} from './events.js';

/** The log as play sees it: when storage fails, the game goes on and `failure` says why. */
export class Progress {
	readonly saves: boolean;
	/** Why answers are not being saved. */
	failure: string | undefined;
	readonly #path: string;
	#log: EventLog | undefined;
	#isUnusable = false;
	#lastTime = 0;
	/** Kept through a full disk or a long lock, and written with the next event that can be. */
	#unsaved: Event[] = [];

	constructor(home: string, saves = true) {
		this.saves = saves;
		this.#path = databasePath(home);
		this.read(() => undefined);
	}

	/** Gives nothing when there is no log to read. */
	read<Result>(query: (log: EventLog) => Result): Result | undefined {
		if (this.#isUnusable || !(this.saves || this.#log || existsSync(this.#path))) return undefined;
		try {
			return this.require(query);
		} catch {
			return undefined;
		}
	}

	/** Like `read`, and does nothing under `--no-save`. */
	write(change: (log: EventLog) => void): void {
		if (this.saves) this.read(change);
	}

	/** For work that makes no sense without the log: throws where `read` carries on. */
	require<Result>(work: (log: EventLog) => Result): Result {
		try {
			this.#log ??= new EventLog(openDatabase(this.#path));
			return work(this.#log);
		} catch (error) {
			const explained = explainFailure(error, this.#path);
			this.failure = explained.message;
			this.#isUnusable = explained instanceof UnusableDatabase;
			throw explained;
		}
	}

	/** Returns the event's id once it is on disk, or once that has failed. */
	record(body: EventBody): string {
		// No two events get one time, so they keep their order even if the clock is set back.
		this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
		const event = {...eventAt(body, Date.now()), at: this.#lastTime};
		if (this.saves) this.#unsaved.push(event);
		this.#flush();
		return event.id;
	}

	close(): void {
		this.#flush();
		// Leaves everything in the one file, for whoever copies it. Should another process be busy, that one will.
		if (this.#log) this.write(log => log.database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)'));
		this.#log?.database.close();
		this.#log = undefined;
	}

	#flush(): void {
		if (this.#unsaved.length === 0) return;
		this.write(log => {
			log.append(this.#unsaved);
			this.#unsaved = [];
			this.failure = undefined;
		});
	}
}
