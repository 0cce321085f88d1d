import type {DeckFile} from '../decks/deck-file.js';
import type {Mode} from '../games/modes.js';
import {defaultMode} from '../games/modes.js';
import type {Policy} from '../grading/verdict.js';
import {isFlipCard} from '../model/asking.js';
import type {Card} from '../model/card.js';
import {reverseCard} from '../model/cards-of.js';
import {countOf} from '../support/collections.js';
import type {CardFilter} from './card-filter.js';

export type GameOptions = CardFilter & {
	mode: Mode;
	limit?: number;
	shuffle?: boolean;
	seed?: number;
	reverse?: boolean;
	/** Each card is asked as it is written, and the other way round. */
	bothWays?: boolean;
	grading?: Policy;
};

export const usualLength = 20;

const sampleSize = 200;

/** What suits decks that have not been set up before. */
export function suggestedOptions(decks: readonly DeckFile[]): GameOptions {
	const sample = decks.flatMap(deck => deck.cards.slice(0, Math.ceil(sampleSize / decks.length)));
	const areMost = (test: (card: Card) => unknown): boolean => countOf(sample, test) * 2 > sample.length;
	const hasOptions = areMost(card => card.wrong.length);
	// A side that ends in a question mark is not asked for as an answer, however short it is.
	const isTypedOnlyInReverse = (card: Card): boolean =>
		isFlipCard(card) && !isFlipCard(reverseCard(card)) && !card.question.endsWith('?');
	return {
		mode: hasOptions ? 'choice' : defaultMode,
		limit: usualLength,
		shuffle: true,
		reverse: !hasOptions && areMost(isTypedOnlyInReverse),
	};
}

/** The cards the way round that they are to be played. */
export function inDirection(cards: readonly Card[], {reverse, bothWays}: GameOptions): readonly Card[] {
	if (reverse) return cards.map(reverseCard);
	if (!bothWays) return cards;
	const written = new Set(cards.map(card => card.id));
	return [...cards, ...cards.map(reverseCard).filter(card => !written.has(card.id))];
}
