import type {DeckFile} from '../decks/deck-file.js';
import type {Progress} from '../progress/progress.js';
import type {Studied} from '../schedule/card-state.js';
import {distinct} from '../schedule/card-state.js';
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
