// The entries of imports of versions 1 and 2, which no `ID` line ties to their notes.

import {maxBy} from 'es-toolkit';
import {sourceIdOf} from '../../anki/import/history.js';
import type {AnkiCard} from '../../decks/anki-notes/schema.js';
import {deckOf} from '../../decks/deck-file.js';
import type {Card} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import type {Fields} from '../../model/note.js';
import type {Event} from '../../progress/log/events.js';
import type {Progress} from '../../progress/progress.js';
import {countOf, groupBy, lazy} from '../../support/collections.js';

function wordsOf({question, answer, note = ''}: Fields): Set<string> {
	return new Set(`${question} ${answer} ${note}`.toLowerCase().match(/[\p{L}\d]+/gu));
}

export function isUntied(card: Card): boolean {
	return !!deckOf(card).importMark && card.origin.note.slot === undefined && !card.isReversed;
}

export class UntiedEntries {
	readonly #progress: Progress;
	readonly #cards: readonly Card[];
	readonly #claimed = new Set<Card>();
	readonly #byQuestion: () => Map<string, Card[]>;

	/** Those that the log ties to no Anki card either. */
	readonly #strangers = lazy(() => {
		const lineages = this.#progress.require(log => log.lineagesOf(this.#cards.map(({id}) => id)));
		const cameFromAnki = ({id, kind}: Event): boolean => kind === 'anki' || id.startsWith('anki-');
		return this.#cards.flatMap((card, index) =>
			lineages[index]?.events.some(cameFromAnki) ? [] : {card, own: wordsOf(card)},
		);
	});

	/** `present` are all the cards of the folder, each once. */
	constructor(present: readonly Card[], progress: Progress) {
		this.#progress = progress;
		this.#cards = present.filter(isUntied);
		this.#byQuestion = lazy(() => groupBy(present, card => card.question));
	}

	get isEmpty(): boolean {
		return this.#cards.length === 0;
	}

	/** The card that version 1 made of an Anki card. It noted that in an event of the kind `origin`, named after the Anki card. */
	originOf(guid: string, source: AnkiCard): CardId | undefined {
		if (this.isEmpty) return undefined;
		const query = 'SELECT card FROM events WHERE id = ?';
		return this.#progress.require(log => log.database.value<CardId>(query, sourceIdOf(guid, source)));
	}

	onlyCardAsking(question: string): Card | undefined {
		const [card, ...others] = this.#byQuestion().get(question) ?? [];
		return others.length === 0 ? card : undefined;
	}

	/** The unclaimed stranger that has most of these words, if any has half. */
	rewordingOf(fields: Fields): Card | undefined {
		const words = wordsOf(fields);
		const likeness = ({own}: {own: ReadonlySet<string>}): number =>
			(2 * countOf(own, word => words.has(word))) / (own.size + words.size);
		const nearest = maxBy(
			this.#strangers().filter(({card}) => !this.#claimed.has(card)),
			likeness,
		);
		return nearest && likeness(nearest) >= 0.5 ? nearest.card : undefined;
	}

	/** A card with this text that no other Anki card has been matched with. Equal cards each have a turn. */
	claim(card: Card): Card | undefined {
		const twins = this.#claimed.has(card) ? card.file.cards.filter(({id}) => id === card.id) : [card];
		const free = twins.find(twin => !this.#claimed.has(twin) && isUntied(twin));
		if (free) this.#claimed.add(free);
		return free;
	}
}
