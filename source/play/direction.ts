import type {Card, CardFile} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {reverseCard} from '../model/cards-of.js';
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
		return this.#options.bothWays ? this.#cardsFacing(card.file)(card.isReversed) : this.cardsOf(card.file);
	}

	/** The card the way round that its deck has it. */
	writtenForm(card: Card): Card {
		const {reverse, bothWays} = this.#options;
		return reverse || (bothWays && !card.file.cards.includes(card)) ? reverseCard(card) : card;
	}

	/** What an edit of its written form made of a card, the way round that it is played. */
	editedForm(card: Card, edits: ReadonlyMap<CardId, Card>): Card | undefined {
		const written = this.writtenForm(card);
		const edited = edits.get(written.id);
		return edited && (written === card ? edited : reverseCard(edited));
	}

	readonly #cardsFacing = memoize((deck: CardFile) =>
		memoize((isReversed: boolean) => this.cardsOf(deck).filter(card => card.isReversed === isReversed)),
	);
}
