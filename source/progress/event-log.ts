import type {CardId} from '../model/card-id.js';
import type {Scheduler} from '../schedule/fsrs.js';
import {inBatches} from '../support/collections.js';
import type {Database} from '../support/sqlite.js';
import {CardCache} from './card-cache.js';
import type {Event, EventOf} from './events.js';
import {isLink} from './migrations.js';

/** Each call into SQLite costs about as much as inserting a row. */
const rowsPerInsert = 50;

/** An event of a kind from a later version may have anything as its `card`. */
function cardOf(event: Event): CardId | null {
	return 'card' in event && typeof event.card === 'string' ? event.card : null;
}

/** The append-only log. `cache` has the state of each card that follows from it. */
export class EventLog {
	readonly database: Database;
	readonly cache: CardCache;

	constructor(database: Database, scheduler: Scheduler) {
		this.database = database;
		this.cache = new CardCache(database, scheduler, card => this.eventsAround(card));
	}

	/** Adds the events that the log lacks, and returns those. They are on disk when this returns. */
	append(events: readonly Event[]): readonly Event[] {
		return this.database.transaction(() => {
			const before = this.lastSequence();
			let count = 0;
			for (const batch of inBatches(events, rowsPerInsert)) {
				const insert = `INSERT OR IGNORE INTO events (id, card, json) VALUES ${batch.map(() => '(?, ?, ?)').join()}`;
				count += this.database.run(insert, ...batch.flatMap(event => [event.id, cardOf(event), JSON.stringify(event)]));
			}
			const added = count === events.length ? events : this.#addedSince(before, events);
			this.cache.refold(new Set(added.flatMap(event => (event.kind !== 'origin' && cardOf(event)) || [])));
			return added;
		});
	}

	/** The events of a card and of all that were ever linked with it, in no order, and those cards. */
	eventsAround(card: CardId): {cards: Set<CardId>; events: Event[]} {
		const [cards, events] = [new Set([card]), [] as Event[]];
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

	/** The card of the event with this id, if the log holds it. */
	cardOfEvent(id: string): CardId | undefined {
		return this.database.value('SELECT card FROM events WHERE id = ?', id);
	}

	/** Grows with every event added. */
	lastSequence(): number {
		return this.database.value<number>('SELECT max(seq) FROM events') ?? 0;
	}

	games(): Array<EventOf<'game'>> {
		const cardless = this.database.list<Event>('SELECT group_concat(json) FROM events WHERE card IS NULL');
		return cardless.filter(event => event.kind === 'game');
	}

	#addedSince(sequence: number, events: readonly Event[]): Event[] {
		const ids = new Set(
			this.database.all<{id: string}>('SELECT id FROM events WHERE seq > ?', sequence).map(({id}) => id),
		);
		return events.filter(({id}) => ids.delete(id));
	}
}
