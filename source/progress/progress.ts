import {existsSync} from 'node:fs';
import type {CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Studied} from '../schedule/card-state.js';
import type {Scheduler} from '../schedule/fsrs.js';
import {defaultScheduler} from '../schedule/fsrs.js';
import {countOf} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {Store} from '../support/store.js';
import {databasePath, explainFailure, openDatabase, UnusableDatabase} from './database.js';
import {EventLog} from './event-log.js';
import {type Event, type EventBody, eventsNow, latestTime} from './events.js';
import {fold} from './fold.js';
import {type Lineage, lineagesIn} from './lineage.js';
import {unlinkTwins} from './links.js';

export type ProgressOptions = {
	/** False under `--no-save`. */
	saves?: boolean;
	/** Whether it may open before new parameters have been applied to every card. */
	acceptsOldParameters?: boolean;
	/** Told the share done while a large cache is rebuilt. */
	onRebuild?(share: number): void;
};

class StorageFailure extends UserError {}

/** The log as play sees it: when storage fails, the game goes on and `failure` says why. */
export class Progress extends Store {
	readonly saves: boolean;
	readonly path: string;
	readonly #onRebuild: (share: number) => void;
	readonly #acceptsOldParameters: boolean;
	#log: EventLog | undefined;
	#failure: string | undefined;
	#isUnusable = false;
	/** By card. They count as if they were saved, and are written with the next event that can be. */
	readonly #unsaved = new Map<CardId | undefined, Event[]>();

	constructor(home: string, {saves = true, acceptsOldParameters = false, onRebuild = () => {}}: ProgressOptions = {}) {
		super();
		this.saves = saves;
		this.path = databasePath(home);
		this.#onRebuild = onRebuild;
		this.#acceptsOldParameters = acceptsOldParameters;
		this.read(() => undefined);
	}

	/** Why answers are not being saved. */
	get failure(): string | undefined {
		return this.#failure;
	}

	/** The answers that should be on disk and are not. */
	get unsavedAnswers(): number {
		return this.saves ? countOf([...this.#unsaved.values()].flat(), ({kind}) => kind === 'answer') : 0;
	}

	get scheduler(): Scheduler {
		return this.read(log => log.fitted.scheduler) ?? defaultScheduler;
	}

	/** Gives nothing when there is no log to read. */
	read<Result>(query: (log: EventLog) => Result): Result | undefined {
		if (this.#isUnusable || !(this.saves || this.#log || existsSync(this.path))) return undefined;
		try {
			return this.require(query);
		} catch (error) {
			if (error instanceof StorageFailure) return undefined;
			throw error;
		}
	}

	/** Like `read`, and does nothing under `--no-save`. */
	write<Result>(change: (log: EventLog) => Result): Result | undefined {
		return this.saves ? this.read(change) : undefined;
	}

	/** For work that makes no sense without the log: throws where `read` carries on. */
	require<Result>(work: (log: EventLog) => Result): Result {
		try {
			this.#log ??= this.#open();
			return work(this.#log);
		} catch (error) {
			const explained = explainFailure(error, this.path);
			if (!explained) throw error;
			this.#isUnusable = explained instanceof UnusableDatabase;
			this.#setFailure(explained.message);
			throw new StorageFailure(explained.message);
		}
	}

	/** The cards with their states as of now. Linked cards that turn out to be in the decks together are unlinked. */
	study<Known extends CardOutline>(cards: readonly Known[]): Array<Studied<Known>> {
		const withStates = (): Array<Studied<Known>> => {
			const states = this.read(log => log.cache.statesOf(cards.map(card => card.id)));
			return cards.map((card, index) => ({
				card,
				state:
					this.#unsaved.size > 0 && this.#unsaved.has(card.id)
						? fold(this.lineageOf(card.id), this.scheduler).state
						: states?.[index],
			}));
		};
		const studied = withStates();
		return this.write(log => unlinkTwins(log, studied)) ? withStates() : studied;
	}

	/** All that has happened to a card. */
	lineageOf(card: CardId): Lineage {
		return lineagesIn(this.#eventsAround(card))(card);
	}

	/** Returns the event's id once it is on disk, or once that has failed. */
	record(body: EventBody): string {
		const [event] = eventsNow([body], card => latestTime(this.#eventsAround(card))) as [Event];
		this.add([event]);
		return event.id;
	}

	/** For events that have their time and their id already. */
	add(events: readonly Event[]): void {
		for (const event of events) {
			const card = 'card' in event ? event.card : undefined;
			this.#unsaved.set(card, [...(this.#unsaved.get(card) ?? []), event]);
		}
		this.#flush();
	}

	/** Those of the cards that anything has happened to. */
	withHistory(cards: readonly CardId[]): CardId[] {
		const known = cards.length > 0 ? this.read(log => log.cache.having(cards)) : undefined;
		return cards.filter(card => known?.has(card));
	}

	/** Suspension is kept in the log and nowhere else. */
	setSuspended(cards: readonly CardOutline[], isSuspended: boolean): void {
		const bodies = cards.map(({id}): EventBody => ({kind: isSuspended ? 'suspend' : 'resume', card: id}));
		this.add(eventsNow(bodies, card => latestTime(this.#eventsAround(card))));
	}

	close(): void {
		this.#flush();
		// Moves the write-ahead log into progress.db, so that a copy of that file alone is whole. If another process has
		// the database open, it does this when it closes.
		if (this.#log) this.write(log => log.database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)'));
		this.#log?.database.close();
		this.#log = undefined;
	}

	#eventsAround(card: CardId): Event[] {
		return [...(this.read(log => log.eventsAround(card).events) ?? []), ...(this.#unsaved.get(card) ?? [])];
	}

	#open(): EventLog {
		const log = new EventLog(openDatabase(this.path));
		try {
			log.cache.bringUpToDate(this.#onRebuild, this.#acceptsOldParameters);
			return log;
		} catch (error) {
			log.database.close();
			throw error;
		}
	}

	#flush(): void {
		if (this.#unsaved.size === 0) return;
		this.write(log => {
			log.append([...this.#unsaved.values()].flat());
			this.#unsaved.clear();
			this.#setFailure(undefined);
		});
	}

	#setFailure(failure: string | undefined): void {
		if (failure === this.#failure) return;
		this.#failure = failure;
		this.changed();
	}
}
