import {categoryKey} from '../support/category.js';
import type {Card} from './card.js';

export class Deck {
	readonly cards: readonly Card[];

	constructor(cards: readonly Card[]) {
		this.cards = [...cards];
	}

	get count(): number {
		return this.cards.length;
	}

	/** Names that differ only in case, spaces, underscores or a leading colon are one category. */
	cardsInCategory(category: string): Card[] {
		const key = categoryKey(category);
		return this.cards.filter(card => categoryKey(card.category) === key);
	}
}
