import type {DeckFile} from '../decks/deck-file.js';
import type {Progress} from '../progress/progress.js';
import type {Studied} from '../schedule/card-state.js';
import type {Scheduler} from '../schedule/fsrs.js';
import {Store} from '../support/store.js';
import type {Catalogue} from './catalogue.js';

/** The cards of some decks with their states, as the browser lists them. */
export class CardList extends Store {
	decks: readonly DeckFile[];
	cards: readonly Studied[];
	readonly scheduler: Scheduler;
	readonly #catalogue: Catalogue;
	readonly #progress: Progress;

	constructor(decks: readonly DeckFile[], catalogue: Catalogue, progress: Progress) {
		super();
		this.decks = decks;
		this.cards = progress.study(decks.flatMap(deck => deck.cards));
		this.scheduler = progress.scheduler;
		this.#catalogue = catalogue;
		this.#progress = progress;
	}

	/** After a file may have changed. */
	readonly reload = (): void => {
		this.decks = this.decks.map(({path}) => this.#catalogue.reopen(path));
		this.cards = this.#progress.study(this.decks.flatMap(deck => deck.cards));
		this.changed();
	};

	toggleSuspended(studied: Studied): void {
		this.#progress.toggleSuspended(studied);
		const state = this.#progress.study([studied.card])[0]?.state;
		this.cards = this.cards.map(other => (other.card.id === studied.card.id ? {...other, state} : other));
		this.changed();
	}
}
