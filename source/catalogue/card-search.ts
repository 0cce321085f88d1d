import {unmarked} from '../content/parse.js';
import type {DeckFile} from '../decks/deck-file.js';
import type {Card} from '../model/card.js';
import {foldLetters} from '../support/text.js';

const searchTexts = new WeakMap<DeckFile, string[]>();

function textsOf(deck: DeckFile): string[] {
	const texts =
		searchTexts.get(deck) ??
		deck.cards.map(card =>
			foldLetters(
				[unmarked(card.question), unmarked(card.answer), card.category, ...card.also, ...card.tags].join('\n'),
			),
		);
	searchTexts.set(deck, texts);
	return texts;
}

/** Whether a text holds every word of the query, without regard to case or accents. The text is given folded. */
export function matcherFor(query: string): (folded: string) => boolean {
	const words = foldLetters(query).split(/\s+/).filter(Boolean);
	return folded => words.every(word => folded.includes(word));
}

export function searchCards(decks: readonly DeckFile[], query: string): Card[] {
	const matches = matcherFor(query);
	const found: Card[] = [];
	for (const deck of decks) {
		const texts = query === '' ? undefined : textsOf(deck);
		deck.cards.forEach((card, index) => {
			if (!texts || matches(texts[index] ?? '')) found.push(card);
		});
	}
	return found;
}
