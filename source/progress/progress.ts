import type {Card, CardOutline} from '../model/card.js';
import type {CardId, CardText} from '../model/card-id.js';
import type {ReviewDay, Studied} from '../schedule/card-state.js';
import {defaultScheduler, type Scheduler} from '../schedule/fsrs.js';
import {countOf, lazy} from '../support/collections.js';
import {today} from '../support/day.js';
import {causeOf, isSystemError, UserError} from '../support/errors.js';
import {Store} from '../support/store.js';
import {linkingEvents, successionsOf} from './following/links.js';
import {hasTrace, traceOf} from './following/trace.js';
import type {DeckIndex} from './index/deck-index.js';
import {factOf, noteFact} from './local-facts.js';
import {explainFailure, isDamage, openDatabase, UnusableDatabase} from './log/database.js';
import {EventLog} from './log/event-log.js';
import {type Event, type EventBody, eventsNow, latestTime} from './log/events.js';
import {LogFile, type LogOptions} from './log/log-file.js';
import {Unsaved} from './log/unsaved.js';
import {fold} from './states/fold.js';
import {type Lineage, lineagesIn} from './states/lineage.js';
import type {Trouble} from './states/state-columns.js';

export type ProgressOptions = LogOptions & {
	/** False under `--no-save`. */
	saves?: boolean;
};

class StorageFailure extends UserError {}

/** The log as play sees it: when storage fails, the game goes on and `failure` says why. */
export class Progress extends Store {
	readonly saves: boolean;
	readonly path: string;
	/** Why `close` could not bring the backup up to date. */
	backupFailure: string | undefined;
	readonly #file: LogFile;
	#failure: string | undefined;
	#isUnusable = false;
	/** They are written with the next event that can be. */
	readonly #unsaved = new Unsaved();
	/** The backup gets these only at the end, so they are kept in case the file is lost before then. */
	readonly #savedHere: Event[] = [];
	#recovery: string | undefined;
	#lastLog: EventLog | undefined;
	readonly #standIn = lazy(() => {
		const log = new EventLog(openDatabase(':memory:'));
		log.bringUpToDate();
		return log;
	});

	constructor(home: string, {saves = true, ...options}: ProgressOptions = {}) {
		super();
		this.saves = saves;
		this.#file = new LogFile(home, options);
		this.path = this.#file.path;
		this.read(() => undefined);
	}

	/** Why answers are not being saved. */
	get failure(): string | undefined {
		return this.#failure;
	}

	/** What was done about a damaged or emptied file, here or by a command that nobody was watching. */
	get recovery(): string | undefined {
		return this.#recovery;
	}

	get needsFirstBackup(): boolean {
		return this.write(() => this.#file.needsFirstBackup) ?? false;
	}

	/** The answers that should be on disk and are not. */
	get unsavedAnswers(): number {
		return this.saves ? countOf(this.#unsaved.events, ({kind}) => kind === 'answer') : 0;
	}

	/** Whether anything has happened that the states on disk don't show. */
	get hasUnsaved(): boolean {
		return this.#unsaved.events.length > 0;
	}

	/** Whether an edited card is still to be joined with its history on disk. */
	get hasUnsavedLinks(): boolean {
		return this.#unsaved.events.some(({kind}) => kind === 'link');
	}

	get scheduler(): Scheduler {
		return this.read(log => log.fitted.scheduler) ?? defaultScheduler;
	}

	/** Gives nothing when there is no log to read. */
	read<Result>(query: (log: EventLog) => Result): Result | undefined {
		if (this.#isUnusable || !(this.saves || this.#file.hasHistory)) return undefined;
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
			return this.#file.use(log => {
				if (log !== this.#lastLog) this.#adopt(log);
				return work(log);
			});
		} catch (error) {
			// Only the outermost use of the log can recover it and start again.
			if (this.#file.isInUse && isDamage(error)) throw error;
			const explained = explainFailure(error, this.path);
			if (!explained) throw error;
			this.#isUnusable = explained instanceof UnusableDatabase;
			this.#setFailure(explained.message);
			throw new StorageFailure(explained.message);
		}
	}

	/** Asks the index. With no log to read, there is one in memory that lasts as long as this process. */
	query<Result>(ask: (index: DeckIndex) => Result): Result {
		const found = this.read(log => ({answer: ask(log.index)}));
		return found ? found.answer : ask(this.#standIn().index);
	}

	/** The cards with their states as of now. */
	study<Known extends CardOutline>(cards: readonly Known[]): Array<Studied<Known>> {
		const states = this.read(log => log.states.of(cards.map(card => card.id)));
		return cards.map((card, index) => ({
			card,
			state: this.#unsaved.concerns(card.id) ? fold(this.lineageOf(card.id), this.scheduler).state : states?.[index],
		}));
	}

	/** In the order asked. */
	historiesOf(cards: readonly CardId[]): Array<Trouble | undefined> {
		return this.read(log => log.states.historiesOf(cards)) ?? [];
	}

	reviewDay(): ReviewDay {
		const day = today();
		const reviewed = this.read(log => log.states.reviewedOn(day)) ?? [];
		return {day, scheduler: this.scheduler, reviewed, buried: new Set(this.read(log => log.states.buriedOn(day)))};
	}

	/** Changes whenever anything worked out from the log may have. */
	version(): string {
		return `${today()} ${this.read(log => [log.lastSequence(), log.states.isCurrent])}`;
	}

	/** The trace that an answer to the card should carry. Nothing if the log has it already. */
	newTraceOf(card: Card): string | undefined {
		const trace = this.saves ? traceOf(card) : undefined;
		return trace && !this.read(log => hasTrace(log, card.id, trace)) ? trace : undefined;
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

	/** Records them at once, and returns the function that takes them all back. */
	recordAll(bodies: ReadonlyArray<EventBody & {card: CardId}>): () => void {
		const events = eventsNow(bodies, card => latestTime(this.#eventsAround(card)));
		this.add(events);
		return () => {
			this.recordAll(bodies.map(({card}, index) => ({kind: 'undo', card, target: (events[index] as Event).id})));
		};
	}

	/** For events that have their time and their id already. */
	add(events: readonly Event[]): void {
		for (const event of events) this.#unsaved.add(event);
		this.#flush();
	}

	/** Gives cards that were edited here their history. If that can't be written now, it is tried again as answers are. */
	linkEdits(edits: Iterable<readonly [CardText, CardText]>): void {
		if (this.saves) this.add(linkingEvents(successionsOf(edits), card => this.#eventsAround(card)));
	}

	/** The learner has seen `recovery`, so no later command need tell of it. */
	acknowledgeRecovery(): void {
		this.read(log => noteFact(log, 'recovery', undefined));
	}

	/** Those of the cards that anything has happened to. */
	withHistory(cards: readonly CardId[]): CardId[] {
		const known = cards.length > 0 ? this.read(log => log.states.idsWithEvents(cards)) : undefined;
		return cards.filter(card => known?.has(card));
	}

	/** Opens the file again if it was removed, or if a recovery elsewhere has put another in its place. */
	followFile(): void {
		if (!this.saves || !this.#file.isDisplaced) return;
		this.#file.close();
		this.read(() => undefined);
	}

	close(): void {
		this.followFile();
		this.#flush();
		if (this.#file.isOpen) {
			this.write(() => this.#backUp());
			// Moves the write-ahead log into progress.db, so that a copy of that file alone is whole. If another process has
			// the database open, it does this when it closes.
			this.write(log => log.database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)'));
		}
		this.#file.close();
	}

	#backUp(): void {
		try {
			this.#file.backUp();
		} catch (error) {
			if (!isSystemError(error)) throw error;
			this.backupFailure = causeOf(error);
		}
	}

	#eventsAround(card: CardId): readonly Event[] {
		return this.#unsaved.around(card, member => this.read(log => log.eventsAround(member).events) ?? []);
	}

	/** For a file that has just been opened, perhaps in place of a lost one. */
	#adopt(log: EventLog): void {
		log.append(this.#savedHere);
		this.#recovery = factOf(log, 'recovery') ?? this.#recovery;
		this.#lastLog = log;
		if (this.#recovery) this.changed();
	}

	#flush(): void {
		if (this.#unsaved.events.length === 0) return;
		this.write(log => {
			log.append(this.#unsaved.events);
			for (const event of this.#unsaved.events) this.#savedHere.push(event);
			this.#unsaved.clear();
			this.#setFailure(undefined);
		});
		// Looked at after the write, as whoever sets a file aside finds all that it held by then.
		this.followFile();
	}

	#setFailure(failure: string | undefined): void {
		if (failure === this.#failure) return;
		this.#failure = failure;
		this.changed();
	}
}
