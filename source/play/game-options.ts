import {uniqBy} from 'es-toolkit';
import type {DeckFile} from '../decks/deck-file.js';
import type {Mode} from '../games/modes.js';
import {defaultMode} from '../games/modes.js';
import type {Policy} from '../grading/verdict.js';
import {isFlipCard} from '../model/asking.js';
import type {Card} from '../model/card.js';
import {reverseCard} from '../model/cards-of.js';
import {type WordDirection, wordCardOf} from '../model/word-cards.js';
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
	/** Each word is asked by ear, or for its reading. */
	asks?: WordDirection;
	grading?: Policy;
	/** In milliseconds. */
	time?: number;
	/** One name is the learner's own. */
	players?: readonly string[];
};

export const usualLength = 20;

const sampleSize = 200;

function sampleOf(decks: readonly DeckFile[]): Card[] {
	return decks.flatMap(deck => deck.cards.slice(0, Math.ceil(sampleSize / decks.length)));
}

const areMost = (cards: readonly Card[], test: (card: Card) => unknown): boolean =>
	countOf(cards, test) * 2 > cards.length;

/** A sheet that mixes options with typed questions is a round, which asks each as it was written. */
function suggestedMode(decks: readonly DeckFile[]): Mode {
	const sample = sampleOf(decks);
	const isQuiz = sample.length > 0 && sample.every(card => card.wrong.length);
	return isQuiz || areMost(sample, card => card.wrong.length && !card.options) ? 'choice' : defaultMode;
}

/** What suits decks that have not been set up before. */
export function suggestedOptions(decks: readonly DeckFile[]): GameOptions {
	const sample = sampleOf(decks);
	const hasOptions = areMost(sample, card => card.wrong.length);
	// A side that ends in a question mark is not asked for as an answer, however short it is.
	const isTypedOnlyInReverse = (card: Card): boolean =>
		isFlipCard(card) && !isFlipCard(reverseCard(card)) && !card.question.endsWith('?');
	return {
		mode: suggestedMode(decks),
		limit: usualLength,
		shuffle: true,
		reverse: !hasOptions && areMost(sample, isTypedOnlyInReverse),
	};
}

/** The cards the way round that they are to be played. */
export function inDirection(cards: readonly Card[], {reverse, bothWays, asks}: GameOptions): readonly Card[] {
	// A note that is asked both ways has only one word.
	if (asks)
		return uniqBy(
			cards.flatMap(card => wordCardOf(card, asks) ?? []),
			card => card.origin.note,
		);
	if (reverse) return cards.map(reverseCard);
	if (!bothWays) return cards;
	const written = new Set(cards.map(card => card.id));
	return [...cards, ...cards.map(reverseCard).filter(card => !written.has(card.id))];
}

/** The ways in which these decks' words can be asked, as a few of their cards show. */
export function wordDirectionsIn(decks: readonly DeckFile[]): WordDirection[] {
	const sample = decks.slice(0, 5).flatMap(deck => deck.cards.slice(0, 10));
	return (['listening', 'reading'] as const).filter(way => sample.some(card => wordCardOf(card, way)));
}

/** The options that a command gave, for decks that it starts on at once. */
export function withMode(given: Partial<GameOptions>, decks: readonly DeckFile[]): GameOptions {
	return {mode: given.reverse ? defaultMode : suggestedMode(decks), ...given};
}
