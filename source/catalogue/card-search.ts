import {foldLetters} from '../support/text.js';
import type {OpenDeck, PlacedCard} from './open-deck.js';

const searchTexts = new WeakMap<OpenDeck, string[]>();

function textsOf(deck: OpenDeck): string[] {
	const texts =
		searchTexts.get(deck) ??
		deck.cards.map(card => foldLetters([card.question, card.answer, card.category, ...card.also].join('\n')));
	searchTexts.set(deck, texts);
	return texts;
}

/** Whether a text holds every word of the query, without regard to case or accents. The text is given folded. */
export function matcherFor(query: string): (folded: string) => boolean {
	const words = foldLetters(query).split(/\s+/).filter(Boolean);
	return folded => words.every(word => folded.includes(word));
}

export function searchCards(decks: readonly OpenDeck[], query: string): PlacedCard[] {
	const matches = matcherFor(query);
	const found: PlacedCard[] = [];
	for (const deck of decks) {
		const texts = query === '' ? undefined : textsOf(deck);
		deck.cards.forEach((card, index) => {
			if (!texts || matches(texts[index] ?? '')) found.push({deck, card});
		});
	}
	return found;
}
