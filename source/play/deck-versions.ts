import {openDeck} from '../catalogue/open-deck.js';
import type {Profile} from '../catalogue/profile.js';
import {type Successor, successorsIn} from '../catalogue/successors.js';
import {type DeckFile, deckOf, hasChanged} from '../decks/deck-file.js';
import type {Card, CardFile} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {memoize, memoizeWeakly} from '../support/collections.js';

/** Keeps up with the files of a game's cards, which may be changed while it runs. */
export class DeckVersions {
	readonly #profile: Profile;
	readonly #latest = new Map<string, DeckFile>();
	readonly #successors = memoizeWeakly((now: CardFile) => memoize((before: CardFile) => successorsIn(before, now)));
	/** For each reading that came of an edit in the app, what the edit made of its cards. */
	readonly #edits = new WeakMap<CardFile, ReadonlyMap<CardId, Card>>();

	constructor(profile: Profile) {
		this.#profile = profile;
	}

	/** Spares reading the file again, and guessing which card became which. */
	noteEdit(edits: ReadonlyMap<CardId, Card>): void {
		for (const card of edits.values()) {
			this.#latest.set(card.file.path, deckOf(card));
			this.#edits.set(card.file, edits);
		}
	}

	/** The card's deck as it is on disk now. A file that is gone or gives no cards may be half saved, and counts as unchanged. */
	deckNow(card: Card): DeckFile {
		let deck = this.#latest.get(card.file.path) ?? deckOf(card);
		if (hasChanged(deck)) deck = openDeck(deck.found, this.#profile);
		this.#latest.set(deck.path, deck);
		return deck.cards.length > 0 ? deck : deckOf(card);
	}

	/** For a card the way round that its deck has it. */
	successorOf(card: Card, now: CardFile): Successor | undefined {
		const edited = this.#edits.get(now)?.get(card.id);
		return edited ? {card: edited, isSameCard: true} : this.#successors(now)(card.file)(card);
	}
}
