import type {CardId} from '../model/card-id.js';
import type {Scheduler} from '../schedule/fsrs.js';
import {defaultScheduler, schedulerWith} from '../schedule/fsrs.js';
import {groupBy, inBatches} from '../support/collections.js';
import type {Database, Value} from '../support/sqlite.js';
import type {DatabaseThread} from '../support/sqlite-thread.js';
import {CardCache} from './card-cache.js';
import type {Event, EventOf} from './events.js';
import {faultyField} from './events.js';
import type {Lineage} from './lineage.js';
import {lineagesIn, standingEvents} from './lineage.js';
import {isLink} from './migrations.js';

const mostChangesListed = 20_000;
const eventsPerRestore = 50_000;

const insertNew = 'INSERT OR IGNORE INTO events (id, card, json) VALUES';

/** An event of a kind from a later version may have anything as its `card`. */
function cardOf(event: Event): CardId | null {
	return 'card' in event && typeof event.card === 'string' ? event.card : null;
}

function rowsOf(events: readonly Event[]): Value[] {
	const values: Value[] = [];
	for (const event of events) values.push(event.id, cardOf(event), JSON.stringify(event));
	return values;
}

/** For events of cards, given as one array of JSON. That is far quicker to make and to hand to a thread than their rows. */
const fromList = "INTO events (id, card, json) SELECT value ->> 'id', value ->> 'card', json(value) FROM jsonb_each(?)";

/** The append-only log. `cache` has the state of each card that follows from it. */
export class EventLog {
	readonly database: Database;
	readonly cache: CardCache;
	#fitted: {through?: number; event?: EventOf<'parameters'>; scheduler: Scheduler} = {scheduler: defaultScheduler};

	constructor(database: Database) {
		this.database = database;
		this.cache = new CardCache(
			database,
			() => this.fitted.scheduler,
			card => this.eventsAround(card),
		);
	}

	/** The latest parameters, which another process may have added at any time, and the scheduler that has them. */
	get fitted(): {event?: EventOf<'parameters'>; scheduler: Scheduler} {
		const through = this.database.value<number>('SELECT max(seq) FROM events WHERE card IS NULL');
		if (through !== this.#fitted.through) {
			const query = "SELECT group_concat(json) FROM events WHERE card IS NULL AND instr(json, 'parameters')";
			// An earlier release took such events in without checking them.
			const event = standingEvents(this.database.list<Event>(query)).findLast(
				event => event.kind === 'parameters' && !faultyField(event),
			) as EventOf<'parameters'> | undefined;
			this.#fitted = {through, event, scheduler: event ? schedulerWith(event.weights) : defaultScheduler};
		}
		return this.#fitted;
	}

	/** Adds the events that the log lacks, and returns those. They are on disk when this returns. */
	append(events: readonly Event[]): readonly Event[] {
		if (events.length === 0) return events;
		return this.database.transaction(() => {
			const before = this.lastSequence();
			const count = this.database.insert(insertNew, 3, rowsOf(events));
			const added = count === events.length ? events : this.#addedSince(before, events);
			this.#refold(added);
			return added;
		});
	}

	/** Adds the events that the log lacks, and returns their number. For very many, as it has the whole cache made again. */
	restore(events: Iterable<Event>): number {
		let count = 0;
		for (const batch of inBatches(events, eventsPerRestore)) {
			this.database.transaction(() => {
				const added = this.database.insert(insertNew, 3, rowsOf(batch));
				if (added > 0) this.cache.discard();
				count += added;
			});
		}
		return count;
	}

	/** How many answers have come in after the log had so many events. */
	answersSince(sequence: number): number {
		const query = "SELECT count(*) FROM events WHERE seq > ? AND json ->> 'kind' = 'answer'";
		return this.database.value<number>(query, sequence) ?? 0;
	}

	/** Hands `writer` the rows for the first events of some cards. Its commit fails if the log has any of either by then. */
	appendFirst(byCard: ReadonlyMap<CardId, readonly Event[]>, writer: DatabaseThread): void {
		writer.run(`INSERT ${fromList}`, JSON.stringify(([] as Event[]).concat(...byCard.values())));
		this.cache.foldFirst(byCard, writer);
	}

	/** Hands `writer` events that change no state. Their cards must have others already. */
	appendInert(events: ReadonlyArray<EventOf<'anki'>>, writer: DatabaseThread): void {
		writer.run(`INSERT OR IGNORE ${fromList}`, JSON.stringify(events));
	}

	/** The events of a card and of all that were ever linked with it, in no order, and those cards. */
	eventsAround(card: CardId): {cards: Set<CardId>; events: Event[]} {
		const cards = new Set([card]);
		const events: Event[] = [];
		const query = `SELECT group_concat(json) FROM (
			SELECT json FROM events WHERE card = ?1
			UNION ALL SELECT json FROM events WHERE json ->> 'other' = ?1 AND ${isLink} AND card != ?1
		)`;
		for (const member of cards) {
			for (const event of this.database.list<Event>(query, member)) {
				if (event.kind === 'link') cards.add(event.card).add(event.other);
				if ('card' in event && event.card === member) events.push(event);
			}
		}
		return {cards, events};
	}

	/** What counts for each of many cards. Those without links are read in one go. */
	lineagesOf(cards: readonly CardId[]): Lineage[] {
		const query = `SELECT group_concat(iif(
			EXISTS (SELECT 1 FROM events WHERE json ->> 'other' = +wanted.value AND ${isLink}), 'null',
			concat('[', (SELECT group_concat(events.json) FROM events WHERE card = wanted.value), ']')
		)) FROM json_each(?) AS wanted`;
		return this.database.list<Event[] | null>(query, JSON.stringify(cards)).map((own, index) => {
			const card = cards[index] as CardId;
			return lineagesIn(own && !own.some(({kind}) => kind === 'link') ? own : this.eventsAround(card).events)(card);
		});
	}

	/** The card of each of these events that the log holds, by the event's id. */
	cardsOfEvents(ids: readonly string[]): Map<string, CardId> {
		const query = 'SELECT group_concat(json_array(id, card)) FROM events WHERE id IN (SELECT value FROM json_each(?))';
		return new Map(this.database.list<[string, CardId]>(query, JSON.stringify(ids)));
	}

	/** Every event of the kind `anki`, all of whose ids start alike. */
	ankiCards(): Array<EventOf<'anki'>> {
		return this.database
			.list<Event>("SELECT group_concat(json) FROM events WHERE id >= 'note-' AND id < 'note.'")
			.filter(event => event.kind === 'anki');
	}

	/** The cards whose states may have changed since the log had that many events. Nothing if they are very many. */
	cardsChangedSince(sequence: number): Set<CardId> | undefined {
		const added = this.lastSequence() - sequence;
		if (added < 0 || added > mostChangesListed) return undefined;
		const query = `SELECT group_concat(json_array(card, linked)) FROM (
			SELECT card, EXISTS (SELECT 1 FROM events WHERE json ->> 'other' = +later.card AND ${isLink})
				OR EXISTS (SELECT 1 FROM events WHERE card = later.card AND ${isLink}) AS linked
			FROM (SELECT DISTINCT card FROM events NOT INDEXED WHERE seq > ? AND card IS NOT NULL) AS later
		)`;
		const changed = this.database.list<[CardId, number]>(query, sequence);
		return new Set(changed.flatMap(([card, isLinked]) => (isLinked ? [...this.eventsAround(card).cards] : card)));
	}

	/** Grows with every event added. */
	lastSequence(): number {
		return this.database.value<number>('SELECT max(seq) FROM events') ?? 0;
	}

	/** The mean of the latest answers that were timed, in milliseconds. */
	usualAnswerTime(): number | undefined {
		return this.database.value(`SELECT avg(ms) FROM (SELECT json ->> 'ms' AS ms FROM events ORDER BY seq DESC LIMIT 500)
			WHERE ms BETWEEN 0 AND 600000`);
	}

	games(): Array<EventOf<'game'>> {
		const cardless = this.database.list<Event>('SELECT group_concat(json) FROM events WHERE card IS NULL');
		return cardless.filter(event => event.kind === 'game');
	}

	#refold(added: readonly Event[]): void {
		const byCard = groupBy(added, event => event.kind !== 'origin' && cardOf(event));
		const cards = [...byCard.keys()].filter(card => typeof card === 'string');
		// A card that the cache lacks has no earlier events, so an import or a first sync need not read its own back.
		const known = added.some(({kind}) => kind === 'link') ? undefined : this.cache.having(cards);
		this.cache.refold(cards, card =>
			known?.has(card) === false ? {cards: new Set([card]), events: byCard.get(card) ?? []} : this.eventsAround(card),
		);
	}

	#addedSince(sequence: number, events: readonly Event[]): Event[] {
		const ids = new Set(
			this.database.all<{id: string}>('SELECT id FROM events WHERE seq > ?', sequence).map(({id}) => id),
		);
		return events.filter(({id}) => ids.delete(id));
	}
}
