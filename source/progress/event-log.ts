import type {CardId} from '../model/card-id.js';
import type {Database} from '../support/sqlite.js';
import {type CardHistory, type CardState, foldEvents} from './card-state.js';
import type {Day} from './day.js';
import type {Event, EventOf} from './events.js';

/** A card that review mode asked on a given day. */
export type Reviewed = {id: CardId; root: CardId; wasNew: boolean};

/** The append-only log, and the state of each card that follows from it. */
export class EventLog {
	readonly database: Database;

	constructor(database: Database) {
		this.database = database;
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
				if (event.kind === 'link') {
					this.database.run('INSERT OR IGNORE INTO links VALUES (?, ?), (?, ?)', card, event.other, event.other, card);
				}
				return true;
			});
			for (const card of touched) this.#refold(card);
			return added;
		});
	}

	/** In the order asked, with nothing for a card that has no events. */
	statesOf(ids: readonly CardId[]): Array<CardState | undefined> {
		return this.#cached('cards', ids);
	}

	historiesOf(ids: readonly CardId[]): Array<CardHistory | undefined> {
		return this.#cached('histories', ids);
	}

	/** The events of a card and of those linked to it, in no order. */
	eventsOf(card: CardId): Event[] {
		return this.#eventsOfAll(this.#linkedWith(card));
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

	reviewedOn(day: Day): Reviewed[] {
		const query = "SELECT id, coalesce(json ->> 'root', id) AS root, joined_day FROM cards WHERE reviewed_day = ?";
		return this.database
			.all<{id: CardId; root: CardId; joined_day: Day | null}>(query, day)
			.map(({id, root, joined_day}) => ({id, root, wasNew: joined_day === day}));
	}

	#cached<Value>(table: 'cards' | 'histories', ids: readonly CardId[]): Array<Value | undefined> {
		const query = `SELECT group_concat(coalesce((SELECT json FROM ${table} WHERE id = wanted.value), 'null'))
			FROM json_each(?) AS wanted`;
		return this.database.list<Value | null>(query, JSON.stringify(ids)).map(value => value ?? undefined);
	}

	#linkedWith(card: CardId): CardId[] {
		const group = new Set([card]);
		for (const member of group) {
			for (const {other} of this.database.all<{other: CardId}>('SELECT other FROM links WHERE card = ?', member)) {
				group.add(other);
			}
		}
		return [...group].sort();
	}

	#eventsOfAll(cards: readonly CardId[]): Event[] {
		return cards.flatMap(card =>
			this.database.list<Event>('SELECT group_concat(json) FROM events WHERE card = ?', card),
		);
	}

	#refold(card: CardId): void {
		const group = this.#linkedWith(card);
		const {state, history, joinedDay = null, reviewedDay = null} = foldEvents(this.#eventsOfAll(group));
		if (group.length > 1) state.root = group[0];
		for (const id of group) {
			this.database.run(
				'INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?)',
				id,
				joinedDay,
				reviewedDay,
				JSON.stringify(state),
			);
			this.database.run('INSERT OR REPLACE INTO histories VALUES (?, ?)', id, JSON.stringify(history));
		}
	}
}
