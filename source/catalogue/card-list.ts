import type {DeckFile} from '../decks/deck-file.js';
import type {Progress} from '../progress/progress.js';
import type {Studied} from '../schedule/card-state.js';
import {distinct} from '../schedule/card-state.js';
import {memoizeWeakly} from '../support/collections.js';
import {Store} from '../support/store.js';
import type {StatusOf} from './card-status.js';
import {statusAmong} from './card-status.js';
import type {Catalogue} from './catalogue.js';
import type {Profile} from './profile.js';

/** The cards of some decks with their states, as the browser lists them. */
export class CardList extends Store {
	decks: readonly DeckFile[];
	cards: readonly Studied[];
	readonly #catalogue: Catalogue;
	readonly #progress: Progress;
	readonly #statusAmong: (cards: readonly Studied[]) => StatusOf;

	constructor(decks: readonly DeckFile[], catalogue: Catalogue, profile: Profile) {
		super();
		const {progress} = profile;
		this.decks = decks;
		this.cards = progress.study(decks.flatMap(deck => deck.cards));
		this.#statusAmong = memoizeWeakly(cards => statusAmong(cards, progress.reviewDay()));
		this.#catalogue = catalogue;
		this.#progress = progress;
	}

	get statusOf(): StatusOf {
		return this.#statusAmong(this.cards);
	}

	/** After a file may have changed. */
	readonly reload = (): void => {
		this.decks = this.decks.map(({path}) => this.#catalogue.reopen(path));
		this.cards = this.#progress.study(this.decks.flatMap(deck => deck.cards));
		this.changed();
	};

	setSuspended(cards: readonly Studied[], isSuspended: boolean): void {
		const changing = distinct(cards.filter(({state}) => !!state?.isSuspended !== isSuspended)).map(({card}) => card);
		this.#progress.setSuspended(changing, isSuspended);
		const states = new Map(this.#progress.study(changing).map(({card, state}) => [card.id, state]));
		this.cards = this.cards.map(other =>
			states.has(other.card.id) ? {...other, state: states.get(other.card.id)} : other,
		);
		this.changed();
	}
}
