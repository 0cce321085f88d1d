import {existsSync} from 'node:fs';
import {identityOf} from '../../support/file-identity.js';
import {backUp, backupPath, isBackupWhole} from '../backup/backup.js';
import {openLog} from '../backup/recovery.js';
import {databasePath, isDamage} from './database.js';
import type {EventLog} from './event-log.js';

export type LogOptions = {
	/** Whether it may open before new parameters have been applied to every card. */
	acceptsOldParameters?: boolean;
	/** Told the share done while a large cache is rebuilt. */
	onRebuild?(share: number): void;
	/** A recovery takes events from there too. */
	syncFolder?: string;
};

/** A log of up to so many events gets its first backup as the command ends, in a few hundredths of a second. */
const shortLog = 10_000;

/** progress.db and its backup. The file is opened on first use, and recovered whenever it turns out to be damaged. */
export class LogFile {
	readonly path: string;
	readonly #home: string;
	readonly #options: LogOptions;
	#log: EventLog | undefined;
	#identity: string | undefined;
	#lengthWhenOpened = 0;
	#isInUse = false;
	#hadFiles: boolean | undefined;

	constructor(home: string, options: LogOptions) {
		this.path = databasePath(home);
		this.#home = home;
		this.#options = options;
	}

	get isOpen(): boolean {
		return this.#log !== undefined;
	}

	get isInUse(): boolean {
		return this.#isInUse;
	}

	/** The disk is asked only once, as a game that saves nothing would else ask at every turn. */
	get hasHistory(): boolean {
		this.#hadFiles ??= existsSync(this.path) || existsSync(backupPath(this.#home));
		return this.isOpen || this.#hadFiles;
	}

	/** Whether the file that is open has been removed, or set aside by another process. */
	get isDisplaced(): boolean {
		return this.isOpen && !this.#isInUse && identityOf(this.path) !== this.#identity;
	}

	/** Whether it is too long for `backUp` to copy whole, and has no whole backup yet. */
	get needsFirstBackup(): boolean {
		return this.#lengthWhenOpened > shortLog && !isBackupWhole(backupPath(this.#home));
	}

	/** After a recovery, `work` is done again from its start. */
	use<Result>(work: (log: EventLog) => Result): Result {
		if (this.#log && this.#isInUse) return work(this.#log);
		this.#isInUse = true;
		try {
			return work(this.#log ?? this.#open());
		} catch (error) {
			if (!isDamage(error)) throw error;
			this.close();
			return work(this.#open(this.#identity));
		} finally {
			this.#isInUse = false;
		}
	}

	/** Copies all that has been added since the file was opened, and all that an earlier command left uncopied. */
	backUp(): void {
		this.use(({database}) =>
			backUp(database, backupPath(this.#home), this.#lengthWhenOpened > shortLog ? this.#lengthWhenOpened : 0),
		);
	}

	close(): void {
		this.#log?.database.close();
		this.#log = undefined;
	}

	#open(damaged?: string): EventLog {
		const {syncFolder, onRebuild = () => {}, acceptsOldParameters} = this.#options;
		// Known beforehand, as opening may be what finds the damage.
		this.#identity = identityOf(this.path);
		const log = openLog({home: this.#home, syncFolder, damaged});
		this.#identity = identityOf(this.path);
		try {
			log.states.bringUpToDate(onRebuild, acceptsOldParameters);
			this.#lengthWhenOpened = log.lastSequence();
		} catch (error) {
			log.database.close();
			throw error;
		}
		this.#log = log;
		return log;
	}
}
