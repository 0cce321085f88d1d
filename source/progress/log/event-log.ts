import type {CardId} from '../../model/card-id.js';
import type {CardState} from '../../schedule/card-state.js';
import {defaultScheduler, type Scheduler, schedulerWith} from '../../schedule/fsrs.js';
import {groupBy, inBatches} from '../../support/collections.js';
import type {Database, Value} from '../../support/sqlite.js';
import {DeckIndex} from '../index/deck-index.js';
import {type Lineage, lineagesIn, standingEvents} from '../states/lineage.js';
import {StateTable} from '../states/state-table.js';
import {faultyField} from './event-shapes.js';
import type {Event, EventOf} from './events.js';
import {isLink} from './schema.js';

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

/** The append-only log, with the `states` that follow from it and the `index` of the decks that were read. */
export class EventLog {
	readonly database: Database;
	readonly states: StateTable;
	readonly index: DeckIndex;
	#fitted: {through?: number; event?: EventOf<'parameters'>; scheduler: Scheduler} = {scheduler: defaultScheduler};

	constructor(database: Database) {
		this.database = database;
		this.states = new StateTable(
			database,
			() => this.fitted.scheduler,
			card => this.eventsAround(card),
		);
		this.index = new DeckIndex(database, this.states, () => this.fitted.scheduler);
	}

	/** The latest parameters, which another process may have added at any time, and the scheduler that has them. */
	get fitted(): {event?: EventOf<'parameters'>; scheduler: Scheduler} {
		const through = this.database.value<number>('SELECT max(seq) FROM events WHERE card IS NULL');
		if (through !== this.#fitted.through) {
			const query = "SELECT group_concat(json) FROM events WHERE card IS NULL AND instr(json, 'parameters')";
			// Wrong weights would spoil every schedule, so they are checked however they came in.
			const event = standingEvents(this.database.list<Event>(query)).findLast(
				event => event.kind === 'parameters' && !faultyField(event),
			) as EventOf<'parameters'> | undefined;
			this.#fitted = {through, event, scheduler: event ? schedulerWith(event.weights) : defaultScheduler};
		}
		return this.#fitted;
	}

	/** Whether every state follows from the parameters in use. */
	get isUpToDate(): boolean {
		return this.states.isCurrent;
	}

	/** Works every state out again if need be. `onProgress` gets the share done. */
	bringUpToDate(onProgress: (share: number) => void = () => {}): void {
		this.states.bringUpToDate(onProgress);
	}

	/** In the order asked, with nothing for a card that has no events. */
	statesOf(cards: readonly CardId[]): Array<CardState | undefined> {
		return this.states.of(cards);
	}

	/** Those of the cards that anything has happened to. */
	withHistory(cards: readonly CardId[]): Set<CardId> {
		return this.states.idsWithEvents(cards);
	}

	/** All that `work` adds is written at once, or not at all. */
	transaction<Result>(work: () => Result): Result {
		return this.database.transaction(work);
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

	/** Adds the events that the log lacks, and leaves every state to be made again, which is quicker for very many. */
	restore(events: Iterable<Event>): void {
		for (const batch of inBatches(events, eventsPerRestore)) {
			this.database.transaction(() => {
				const added = this.database.insert(insertNew, 3, rowsOf(batch));
				if (added > 0) this.states.discard();
			});
		}
	}

	/** How many answers have come in after the log had so many events. */
	answersSince(sequence: number): number {
		const query = "SELECT count(*) FROM events WHERE seq > ? AND json ->> 'kind' = 'answer'";
		return this.database.value<number>(query, sequence) ?? 0;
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

	/** Every event of the kind `anki`, all of whose ids start alike. */
	ankiCards(): Array<EventOf<'anki'>> {
		return this.database
			.list<Event>("SELECT group_concat(json) FROM events WHERE id >= 'note-' AND id < 'note.'")
			.filter(event => event.kind === 'anki');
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
		const byCard = groupBy(added, cardOf);
		const cards = [...byCard.keys()].filter(card => card !== null);
		// A card with no state has no earlier events, so an import or a first sync need not read its own back.
		const known = added.some(({kind}) => kind === 'link') ? undefined : this.states.idsWithEvents(cards);
		// To be tied to an Anki card changes nothing in a card's state.
		const isChanged = (card: CardId): boolean =>
			!known?.has(card) || !!byCard.get(card)?.some(({kind}) => kind !== 'anki');
		this.states.refold(cards.filter(isChanged), card =>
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
