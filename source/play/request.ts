import {randomInt} from 'node:crypto';
import type {FolderReview} from '../catalogue/folder-review.js';
import {titleOf} from '../catalogue/open-deck.js';
import type {DeckFile} from '../decks/deck-file.js';
import type {CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {lazy} from '../support/collections.js';
import type {GameOptions} from './game-options.js';

/** What a game is to be played on, and how. */
export type Request = {
	title: string;
	decks(): readonly DeckFile[];
	options: GameOptions;
	seed: number;
	/** One more day's allowance of a review. */
	isExtra?: boolean;
	/** The cards that a search found. */
	only?: ReadonlySet<CardId>;
	/** With this, the game starts without reading the decks. */
	review?: FolderReview;
	/** That review's queue, if it has been planned already. */
	planned?: readonly CardOutline[];
	/** The queue is the learner's own choice, and not today's. */
	isDrill?: boolean;
	/** Plain play takes one line a card, so a miss can't be stolen. */
	isPlain?: boolean;
};

export function requestFor(all: readonly DeckFile[], options: GameOptions, only?: Request['only']): Request {
	const decks = all.filter(deck => deck.cards.length > 0);
	return {title: titleOf(decks), decks: () => decks, options, seed: options.seed ?? randomInt(2 ** 31), only};
}

export function reviewRequestFor(review: FolderReview, options: GameOptions, planned?: Request['planned']): Request {
	// The index plans all of the cards, in their order and the way round that they are written.
	const {reverse, bothWays, asks, shuffle, categories, tags} = options;
	if (reverse || bothWays || asks || shuffle || categories || tags) return requestFor(review.readAll(), options);
	return {...requestFor([], options), title: review.title, decks: lazy(() => review.readAll()), review, planned};
}

/** A review of just these cards, due or not. */
export function drillRequestFor(
	review: FolderReview,
	options: GameOptions,
	title: string,
	cards: readonly CardOutline[],
): Request {
	return {...reviewRequestFor(review, options, cards), title, isDrill: true};
}
