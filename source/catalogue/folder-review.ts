import {basename} from 'node:path';
import {sumBy, uniqBy} from 'es-toolkit';
import type {DeckFile} from '../decks/deck-file.js';
import type {Card, CardOutline} from '../model/card.js';
import type {IndexedDeck} from '../progress/index/deck-index.js';
import type {IndexedSource} from '../progress/index/review-source.js';
import {isPlayed} from '../progress/index/tallies.js';
import type {Progress} from '../progress/progress.js';
import type {Day} from '../support/day.js';
import {UserError} from '../support/errors.js';
import {plural} from '../support/text.js';
import type {Catalogue} from './catalogue.js';
import {isIn, nameOf} from './catalogue-item.js';

/** A folder's review leaves out a deck that has a doubt and no history, until the learner confirms how it is read. */
export function isLeftOut(deck: IndexedDeck, progress: Progress): boolean {
	return deck.hasDoubt && !progress.query(index => isPlayed(index, deck));
}

/** The review of a folder. It is planned from the index, and a deck is read only when one of its cards is asked. */
export class FolderReview {
	readonly #catalogue: Catalogue;
	readonly #progress: Progress;
	readonly #folder: string;

	constructor(catalogue: Catalogue, progress: Progress, folder = '') {
		this.#catalogue = catalogue;
		this.#progress = progress;
		this.#folder = folder;
	}

	/** The name of its only deck, or else that of the folder. */
	get title(): string {
		const items = this.#catalogue.items.filter(item => isIn(this.#folder, item) && item.indexed?.cards);
		const [only, ...others] = uniqBy(items, ({found}) => found.whole ?? found);
		return only && others.length === 0 ? nameOf(only) : this.#catalogue.nameOfFolder(this.#folder);
	}

	get cardCount(): number {
		return sumBy(this.#decks(), deck => deck.cards);
	}

	/** What the learner is told of the decks that it leaves out, if any. */
	get remark(): string | undefined {
		const [first, ...others] = this.#decks({areLeftOut: true});
		if (!first) return undefined;
		const more = others.length > 0 ? ` and ${plural(others.length, 'more deck')}` : '';
		return `Left out ${basename(first.path)}${more}: play ${more ? 'each' : 'it'} once to confirm how it is read.`;
	}

	source(through?: Day): IndexedSource {
		return this.#catalogue.select({folder: this.#folder}).source(through, this.#decks());
	}

	/** Nothing if the card is no longer there. */
	read({id, file}: CardOutline): Card | undefined {
		try {
			const {cards} = this.#catalogue.reopen(file.path);
			// It may have been edited since the review was planned.
			const wordings = this.#progress.lineageOf(id).group;
			return cards.find(card => card.id === id) ?? cards.find(card => wordings.includes(card.id));
		} catch (error) {
			if (error instanceof UserError) return undefined;
			throw error;
		}
	}

	readAll(): DeckFile[] {
		return this.#decks().map(({path}) => this.#catalogue.reopen(path));
	}

	#decks({areLeftOut = false} = {}): IndexedDeck[] {
		const decks = this.#catalogue.indexed({folder: this.#folder});
		return decks.filter(deck => deck.cards > 0 && isLeftOut(deck, this.#progress) === areLeftOut);
	}
}
