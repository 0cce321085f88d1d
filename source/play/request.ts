import {randomInt} from 'node:crypto';
import type {Catalogue} from '../catalogue/catalogue.js';
import {decksToReview} from '../catalogue/confirming.js';
import {titleOf} from '../catalogue/open-deck.js';
import type {DeckFile} from '../decks/deck-file.js';
import type {CardId} from '../model/card-id.js';
import type {Progress} from '../progress/progress.js';
import {lazy} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import type {GameOptions} from './game-options.js';
import type {Fetch} from './hand.js';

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
	/** A review that has been planned already, so that it starts without reading the decks. */
	planned?: readonly Fetch[];
};

export function requestFor(all: readonly DeckFile[], options: GameOptions, only?: Request['only']): Request {
	const decks = all.filter(deck => deck.cards.length > 0);
	return {title: titleOf(decks), decks: () => decks, options, seed: options.seed ?? randomInt(2 ** 31), only};
}

/** Today's review of a folder of the picker. */
export function reviewRequestFor(
	catalogue: Catalogue,
	progress: Progress,
	folder: string,
	options: GameOptions,
): Request {
	const {paths, cards} = catalogue.queueFor(folder);
	// The plan is of the cards the way round that they are written.
	const taken = (): DeckFile[] => decksToReview(catalogue.openAll(folder), progress)[0];
	if (options.reverse || cards.length === 0) return requestFor(taken(), options);
	const fetch =
		([id, deck]: (typeof cards)[number]): Fetch =>
		() => {
			try {
				const {cards} = catalogue.reopen(paths[deck] ?? '');
				// It may have been edited since the review was planned.
				const forms = progress.lineageOf(id).group;
				return cards.find(card => card.id === id) ?? cards.find(card => forms.includes(card.id));
			} catch (error) {
				if (error instanceof UserError) return undefined;
				throw error;
			}
		};
	const decks = lazy(() => requestFor(taken(), options).decks());
	return {...requestFor([], options), title: catalogue.nameOfFolder(folder), decks, planned: cards.map(fetch)};
}
