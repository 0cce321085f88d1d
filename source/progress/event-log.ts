import type {CardId} from '../model/card-id.js';
import type {Scheduler} from '../schedule/fsrs.js';
import type {Database} from '../support/sqlite.js';
import {CardCache} from './card-cache.js';
import type {Event, EventOf} from './events.js';
import {isLink} from './migrations.js';

/** The append-only log. `cache` has the state of each card that follows from it. */
export class EventLog {
	readonly database: Database;
	readonly cache: CardCache;

	constructor(database: Database, scheduler: Scheduler) {
		this.database = database;
		this.cache = new CardCache(database, scheduler, card => this.eventsAround(card));
	}

	/** Adds the events that the log lacks, and returns those. They are on disk when this returns. */
	append(events: readonly Event[]): Event[] {
		return this.database.transaction(() => {
			const touched = new Set<CardId>();
			const added = events.filter(event => {
				const card = 'card' in event && typeof event.card === 'string' ? event.card : null;
				const insert = 'INSERT OR IGNORE INTO events (id, card, json) VALUES (?, ?, ?)';
				if (!this.database.run(insert, event.id, card, JSON.stringify(event))) return false;
				if (card && event.kind !== 'origin') touched.add(card);
				return true;
			});
			this.cache.refold(touched);
			return added;
		});
	}

	/** The events of a card and of all that were ever linked with it, in no order, and those cards. */
	eventsAround(card: CardId): {cards: Set<CardId>; events: Event[]} {
		const [cards, events] = [new Set([card]), [] as Event[]];
		const formerForms = `SELECT card FROM events WHERE json ->> 'other' = ? AND ${isLink} AND card IS NOT NULL`;
		for (const member of cards) {
			for (const event of this.database.list<Event>('SELECT group_concat(json) FROM events WHERE card = ?', member)) {
				events.push(event);
				if (event.kind === 'link') cards.add(event.other);
			}
			for (const former of this.database.all<{card: CardId}>(formerForms, member)) cards.add(former.card);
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
		return this.database.list("SELECT group_concat(json) FROM events WHERE card IS NULL AND json ->> 'kind' = 'game'");
	}
}
