import type {PlayingCard} from './playing-card.js';

const lowestHighRank = 11;

/** A pile of playing cards. Index 0 is the top. */
export class PlayingDeck {
	readonly #cards: PlayingCard[];

	constructor(cards: readonly PlayingCard[]) {
		this.#cards = [...cards];
	}

	get cards(): readonly PlayingCard[] {
		return this.#cards;
	}

	/** Jacks and above. */
	get highRankingCards(): PlayingCard[] {
		return this.#cards.filter(card => card.rank >= lowestHighRank);
	}

	/** To two decimals, and 0 for an empty pile. */
	get percentHighRanking(): number {
		if (this.#cards.length === 0) return 0;
		return Math.round((this.highRankingCards.length * 10_000) / this.#cards.length) / 100;
	}

	rankOfCardAt(index: number): number | undefined {
		return this.#cards[index]?.rank;
	}

	/** Takes the top card. */
	removeCard(): PlayingCard | undefined {
		return this.#cards.shift();
	}

	/** Puts a card at the bottom. */
	addCard(card: PlayingCard): void {
		this.#cards.push(card);
	}
}
