import {unmarked} from '../content/parse.js';
import type {Card} from '../model/card.js';
import type {Studied} from '../schedule/card-state.js';
import {foldLetters} from '../support/text.js';

const searchTexts = new WeakMap<Card, string>();

function searchTextOf(card: Card): string {
	const text =
		searchTexts.get(card) ??
		foldLetters([unmarked(card.question), unmarked(card.answer), card.category, ...card.also, ...card.tags].join('\n'));
	searchTexts.set(card, text);
	return text;
}

/** Whether a text holds every word of the query, without regard to case or accents. The text is given folded. */
export function matcherFor(query: string): (folded: string) => boolean {
	const words = foldLetters(query).split(/\s+/).filter(Boolean);
	return folded => words.every(word => folded.includes(word));
}

export function searchCards(cards: readonly Studied[], query: string): readonly Studied[] {
	const matches = matcherFor(query);
	return query === '' ? cards : cards.filter(({card}) => matches(searchTextOf(card)));
}
