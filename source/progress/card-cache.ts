import {hash} from 'node:crypto';
import type {CardId} from '../model/card-id.js';
import type {CardState, Reviewed} from '../schedule/card-state.js';
import type {Scheduler} from '../schedule/fsrs.js';
import {memoize} from '../support/collections.js';
import type {Day} from '../support/day.js';
import type {Database, Inserter, Value} from '../support/sqlite.js';
import {waitSync} from '../support/wait.js';
import {withoutSync} from './database.js';
import {type Event, knownKinds} from './events.js';
import {type CardHistory, fold, foldVersion} from './fold.js';
import {type Lineage, lineagesIn} from './lineage.js';

const schema = `
	DROP TABLE IF EXISTS cards;
	DROP TABLE IF EXISTS histories;
	CREATE TABLE cards (
		id TEXT PRIMARY KEY, joined_day INTEGER, reviewed_day INTEGER, pool TEXT, json TEXT NOT NULL
	) STRICT, WITHOUT ROWID;
	CREATE INDEX cards_by_reviewed_day ON cards (reviewed_day);
	CREATE TABLE histories (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT, WITHOUT ROWID;

	-- We only ever replace rows. If any is deleted, the stamp goes with it.
	CREATE TRIGGER cards_spoilt AFTER DELETE ON cards BEGIN DELETE FROM cards WHERE id = 'stamp'; END;
	CREATE TRIGGER histories_spoilt AFTER DELETE ON histories BEGIN DELETE FROM histories WHERE id = 'stamp'; END;
`;

const tables = ['cards', 'histories'] as const;

/** Each table holds this in a row with the id `stamp`, so that it goes when the rows do. */
type Stamp = {
	of: string;
	/** The scheduler's. When only they differ, the old rows will do until they are replaced. */
	parameters: string;
	/** While the rows are made again, the last card that is done. */
	doneThrough?: string;
	/** The rows after that card are there, made with other parameters. */
	isWhole?: boolean;
};

/** Small enough that another process never waits long for the lock, and that an interruption loses little. */
const cardsPerStep = 1000;

/** A learner may be playing while new parameters are applied, so those steps are short, with a pause for their saves. */
const refit = {cardsPerStep: 60, pause: 6};

type EventSource = (card: CardId) => {cards: ReadonlySet<CardId>; events: readonly Event[]};

/** The fold of each card's events, kept so that nothing replays the log at start-up. It can always be made again. */
export class CardCache {
	readonly #database: Database;
	readonly #scheduler: () => Scheduler;
	readonly #eventsAround: EventSource;
	readonly #stamp: string;

	constructor(database: Database, scheduler: () => Scheduler, eventsAround: EventSource) {
		this.#database = database;
		this.#scheduler = scheduler;
		this.#eventsAround = eventsAround;
		this.#stamp = hash('sha256', JSON.stringify([schema, foldVersion, knownKinds]));
	}

	/** In the order asked, with nothing for a card that has no events. */
	statesOf(ids: readonly CardId[]): Array<CardState | undefined> {
		return this.#read('cards', ids);
	}

	historiesOf(ids: readonly CardId[]): Array<CardHistory | undefined> {
		return this.#read('histories', ids);
	}

	/** Those of the cards that anything has happened to. */
	having(ids: readonly CardId[]): Set<CardId> {
		const query = 'SELECT group_concat(json_quote(id)) FROM cards WHERE id IN (SELECT value FROM json_each(?))';
		return new Set(this.#database.list<CardId>(query, JSON.stringify(ids)));
	}

	/** Every card that anything has happened to. */
	ids(): CardId[] {
		return this.#database.list(
			"SELECT group_concat(json_quote(id)) FROM cards INDEXED BY cards_by_reviewed_day WHERE id != 'stamp'",
		);
	}

	reviewedOn(day: Day): Reviewed[] {
		const query =
			"SELECT id, coalesce(json ->> 'root', id) AS root, joined_day, pool FROM cards WHERE reviewed_day = ?";
		return this.#database
			.all<{id: CardId; root: CardId; joined_day: Day | null; pool: string | null}>(query, day)
			.map(({id, root, joined_day, pool}) => ({id, root, wasNew: joined_day === day, pool: pool ?? ''}));
	}

	/** Brings the cards, and those linked with them, up to date. Call it in the transaction that added their events. */
	refold(cards: Iterable<CardId>, eventsAround = this.#eventsAround): void {
		this.#write(cards, eventsAround, this.#database, 'INSERT OR REPLACE');
	}

	/** For cards that have no rows yet, from all their events. */
	foldFirst(byCard: ReadonlyMap<CardId, readonly Event[]>, writer: Inserter): void {
		this.#write(byCard.keys(), card => ({cards: new Set([card]), events: byCard.get(card) ?? []}), writer, 'INSERT');
	}

	/** Has the next `bringUpToDate` make every row again. */
	discard(): void {
		if (this.#storedStamp()) this.#database.run("DELETE FROM cards WHERE id = 'stamp'");
	}

	/** Whether every row follows from the parameters in use. */
	get isCurrent(): boolean {
		const stored = this.#storedStamp();
		return stored?.parameters === this.#parameters && stored.doneThrough === undefined;
	}

	/**
	 * Makes the cache again if its rows are gone, or were made by another fold or scheduler. It works in steps that are
	 * each saved, so a rebuild that is interrupted goes on from there. `onProgress` gets the share done after each.
	 * With `acceptsOldParameters` it returns once there is a row for every card.
	 */
	bringUpToDate(onProgress: (share: number) => void, acceptsOldParameters = false): void {
		while (!this.isCurrent && !(acceptsOldParameters && this.#storedStamp()?.isWhole)) {
			// A step that a power cut loses is only done again.
			const {doneThrough, isWhole} = withoutSync(this.#database, () =>
				this.#database.transaction(() => this.#rebuildStep()),
			);
			if (doneThrough === undefined) continue;
			// Ids are hashes, so they are spread evenly.
			onProgress((Number.parseInt(doneThrough.slice(0, 4), 16) || 0) / 0x10000);
			if (isWhole) waitSync(refit.pause);
		}
	}

	#write(cards: Iterable<CardId>, eventsAround: EventSource, writer: Inserter, verb: string): void {
		const done = new Set<CardId>();
		const scheduler = this.#scheduler();
		const states: Value[] = [];
		const histories: Value[] = [];
		for (const card of cards) {
			if (done.has(card)) continue;
			const {cards: linked, events} = eventsAround(card);
			if (events.every(({kind}) => kind === 'origin')) continue;
			const lineageOf = lineagesIn(events);
			const foldOf = memoize((lineage: Lineage) => fold(lineage, scheduler));
			for (const id of linked) {
				const {state, history, joinedDay = null, reviewedDay = null, pool = null} = foldOf(lineageOf(id));
				states.push(id, joinedDay, reviewedDay, pool, JSON.stringify(state));
				histories.push(id, JSON.stringify(history));
				done.add(id);
			}
		}
		writer.insert(`${verb} INTO cards VALUES`, 5, states);
		writer.insert(`${verb} INTO histories VALUES`, 2, histories);
	}

	get #parameters(): string {
		return this.#scheduler().parameters.join();
	}

	/** Nothing if the cache is not ours. */
	#storedStamp(): Stamp | undefined {
		const present = this.#database.value("SELECT count(*) FROM sqlite_master WHERE name IN ('cards', 'histories')");
		if (present !== tables.length) return undefined;
		const stamps = tables.map(table => this.#database.list<Stamp>(`SELECT json FROM ${table} WHERE id = 'stamp'`)[0]);
		return stamps.every(stamp => stamp?.of === this.#stamp) ? stamps[0] : undefined;
	}

	/** Another process may be taking steps too. */
	#rebuildStep(): Stamp {
		const stored = this.#storedStamp();
		if (stored && this.isCurrent) return stored;
		if (!stored) this.#database.exec(schema);
		const parameters = this.#parameters;
		const count = stored?.isWhole ? refit.cardsPerStep : cardsPerStep;
		const query = 'SELECT DISTINCT card FROM events WHERE card > ? ORDER BY card LIMIT ?';
		const after = (stored?.parameters === parameters && stored.doneThrough) || '';
		const cards = this.#database.all<{card: CardId}>(query, after, count).map(row => row.card);
		this.refold(cards);
		const doneThrough = cards[count - 1];
		const stamp: Stamp = {
			of: this.#stamp,
			parameters,
			doneThrough,
			isWhole: stored?.isWhole || doneThrough === undefined,
		};
		for (const table of tables) {
			this.#database.run(`INSERT OR REPLACE INTO ${table} (id, json) VALUES ('stamp', ?)`, JSON.stringify(stamp));
		}
		return stamp;
	}

	#read<Value>(table: (typeof tables)[number], ids: readonly CardId[]): Array<Value | undefined> {
		const query = `SELECT group_concat(coalesce((SELECT json FROM ${table} WHERE id = wanted.value), 'null'))
			FROM json_each(?) AS wanted`;
		const values: Array<Value | undefined> = [];
		for (let start = 0; start < ids.length; start += cardsPerStep) {
			const batch = JSON.stringify(ids.slice(start, start + cardsPerStep));
			for (const value of this.#database.list<Value | null>(query, batch)) values.push(value ?? undefined);
		}
		return values;
	}
}
