// Gives the planner of a review the cards that it needs, from the index and the states. No deck is read.

import type {CardOutline} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import type {Countable, ReviewDay} from '../../schedule/card-state.js';
import type {Memory} from '../../schedule/exam/worth.js';
import type {ReviewDeck, ReviewSource, Syllabus} from '../../schedule/review-source.js';
import {groupBy, lazy, maxBy, memoize} from '../../support/collections.js';
import type {Day} from '../../support/day.js';
import type {Value} from '../../support/sqlite.js';
import type {Progress} from '../progress.js';
import {type StateJson, stateAsJson, stateFrom} from '../states/state-columns.js';
import type {IndexedDeck} from './deck-index.js';
import {isPlayed} from './tallies.js';

type CardJson = [
	row: number,
	deck: number,
	id: CardId,
	reversedId: CardId,
	note: string | null,
	state: StateJson | null,
];

const cardAsJson = `json_array(deck_cards.rowid, deck, deck_cards.card, reversed, note, ${stateAsJson})`;

const isInDecks = '+deck IN (SELECT value FROM json_each(?1))';

/**
 * A `ReviewDeck`'s `active` cards. First those that may be due by the day ?2, with ?3 days for each day of stability,
 * those answered on the day ?4 or later, and those missed in a game. Then the notes that are partly on the schedule.
 */
const activeCards = `SELECT group_concat(json) FROM (
	SELECT ${cardAsJson} AS json FROM states CROSS JOIN deck_cards USING (card)
	WHERE ${isInDecks} AND (
		coalesce(fixed_due, last_day + stability * ?3 - 2) <= ?2 AND is_suspended IS NULL
		OR last_answer_day >= ?4 OR last_day >= ?4 OR reviewed_day = ?4
		OR stability IS NULL AND was_last_right = 0
	)
	UNION ALL
	SELECT ${cardAsJson} FROM deck_cards LEFT JOIN states USING (card)
	WHERE ${isInDecks} AND note IN (
		SELECT note FROM deck_cards WHERE note IS NOT NULL GROUP BY note HAVING min(is_scheduled) < max(is_scheduled)
	)
)`;

const newCardsAfter = `SELECT group_concat(json) FROM (
	SELECT ${cardAsJson} AS json FROM deck_cards LEFT JOIN states USING (card)
	WHERE deck = ? AND is_scheduled = 0 AND deck_cards.rowid > ? AND is_suspended IS NULL
	ORDER BY deck_cards.rowid LIMIT ?
)`;

/** An exam weighs every card. In the order of their ids, looking up their states takes half as long. */
const examCards = `SELECT json_array(count(*), json('[' || coalesce(group_concat(memory), '') || ']')) FROM (
	SELECT iif(stability IS NULL, NULL, concat_ws(',',
		deck_cards.rowid, deck, stability, difficulty, last_day, coalesce(fixed_due, 'null'), coalesce(spread, 'null')
	)) AS memory
	FROM deck_cards INDEXED BY deck_cards_by_card LEFT JOIN states USING (card)
	WHERE ${isInDecks} AND is_suspended IS NULL GROUP BY deck_cards.card
)`;

const numbersPerMemory = 7;

const cardInRow = `SELECT ${cardAsJson} FROM deck_cards LEFT JOIN states USING (card) WHERE deck_cards.rowid = ?`;

const firstPageOfNewCards = 8;

/** Some indexed decks on one day. It has the cards that fall due up to the day `through`. */
export class IndexedSource implements ReviewSource<Countable> {
	readonly decks: ReadonlyArray<ReviewDeck<Countable>>;
	readonly #progress: Progress;
	readonly #today: ReviewDay;
	readonly #byId: ReadonlyMap<number, IndexedDeck>;

	constructor(progress: Progress, indexed: readonly IndexedDeck[], today: ReviewDay, through: Day = today.day) {
		const filled = indexed.filter(deck => deck.cards > 0);
		this.#progress = progress;
		this.#today = today;
		this.#byId = new Map(filled.map(deck => [deck.id, deck]));
		const active = this.#activeByDeck(filled, through);
		this.decks = filled.map(deck => ({
			path: deck.path,
			study: deck.study,
			active: (active.get(deck.id) ?? []).map(json => this.#cardFrom(json)),
			isPlayed: lazy(() => progress.query(index => isPlayed(index, deck))),
			newCards: () => this.#newCardsIn(deck),
		}));
	}

	syllabusOf(decks: ReadonlyArray<ReviewDeck<Countable>>): Syllabus<Countable> {
		const paths = new Set(decks.map(({path}) => path));
		const ids = [...this.#byId.values()].filter(({path}) => paths.has(path)).map(({id}) => id);
		const [[length = 0, numbers = []] = []] = this.#list<[number, Array<number | null>]>(
			examCards,
			JSON.stringify(ids),
		);
		const memoryAt = (index: number): Memory => {
			const start = index * numbersPerMemory;
			if (start >= numbers.length) return undefined;
			const deck = this.#byId.get(numbers[start + 1] as number) as IndexedDeck;
			const schedule = {
				stability: numbers[start + 2] as number,
				difficulty: numbers[start + 3] as number,
				lastDay: numbers[start + 4] as number,
				fixedDue: numbers[start + 5] ?? undefined,
				spread: numbers[start + 6] ?? undefined,
				due: 0,
			};
			schedule.due = this.#today.scheduler.dueDay(schedule, deck.study.retention);
			return schedule;
		};
		return {
			memories: {length, at: memoryAt},
			newCount: length - numbers.length / numbersPerMemory,
			cardAt: memoize(index => {
				const [json] = this.#list<CardJson>(cardInRow, numbers[index * numbersPerMemory] as number);
				// Another process may have read the deck again meanwhile.
				return json && this.#byId.has(json[1]) ? this.#cardFrom(json) : undefined;
			}),
		};
	}

	#activeByDeck(decks: readonly IndexedDeck[], through: Day): Map<number, CardJson[]> {
		const strictest = maxBy(decks, ({study}) => study.retention);
		if (!strictest) return new Map();
		const {day, scheduler} = this.#today;
		const share = scheduler.leastShareOfStability(strictest.study.retention);
		const found = this.#list<CardJson>(activeCards, JSON.stringify(decks.map(({id}) => id)), through, share, day);
		const inOrder = found
			.sort((one, other) => one[0] - other[0])
			.filter((json, index) => json[0] !== found[index - 1]?.[0]);
		return groupBy(inOrder, json => json[1]);
	}

	*#newCardsIn(deck: IndexedDeck): Generator<Countable> {
		let lastRow = 0;
		for (let size = firstPageOfNewCards; ; size *= 4) {
			const page = this.#list<CardJson>(newCardsAfter, deck.id, lastRow, size);
			for (const json of page) {
				lastRow = json[0];
				yield this.#cardFrom(json);
			}
			if (page.length < size) return;
		}
	}

	#cardFrom([, deck, id, reversedId, note, state]: CardJson): Countable {
		const card: CardOutline = {id, reversedId, family: note ?? id, file: this.#byId.get(deck) as IndexedDeck};
		return {card, state: stateFrom(state)};
	}

	#list<Item>(query: string, ...values: Value[]): Item[] {
		return this.#progress.query(({database}) => database.list<Item>(query, ...values));
	}
}
