import type {Card, CardFile} from '../model/card.js';
import {reverseCard} from '../model/cards-of.js';
import {WordCard, wordCardOf} from '../model/word-cards.js';
import {memoize} from '../support/collections.js';
import {type GameOptions, inDirection} from './game-options.js';

/** Between cards as their decks have them, and the way round that one game plays them. */
export class Direction {
	readonly #options: GameOptions;

	constructor(options: GameOptions) {
		this.#options = options;
	}

	/** A deck's cards the way round they are played. */
	readonly cardsOf = memoize((deck: CardFile) => inDirection(deck.cards, this.#options));

	/** The cards of its deck that face the same way. An answer from the other side would be no believable option. */
	peersOf(card: Card): readonly Card[] {
		return this.#options.asks ? this.cardsOf(card.file) : this.#cardsFacing(card.file)(card.isReversed);
	}

	/** The card the way round that its deck has it. */
	writtenForm(card: Card): Card {
		if (card instanceof WordCard) return card.written;
		const {reverse, bothWays} = this.#options;
		return reverse || (bothWays && !this.#writtenCards(card.file).has(card)) ? reverseCard(card) : card;
	}

	/** `written` turned the way round that `played` is. */
	turnedLike(written: Card, played: Card): Card {
		const {asks} = this.#options;
		if (asks) return wordCardOf(written, asks) ?? written;
		return this.writtenForm(played) === played ? written : reverseCard(written);
	}

	readonly #writtenCards = memoize((deck: CardFile) => new Set(deck.cards));

	readonly #cardsFacing = memoize((deck: CardFile) =>
		memoize((isReversed: boolean) => this.cardsOf(deck).filter(card => card.isReversed === isReversed)),
	);
}
