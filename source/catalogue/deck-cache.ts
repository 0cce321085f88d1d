import {hash} from 'node:crypto';
import type {DeckFile} from '../decks/deck-file.js';
import {stampOf} from '../decks/read-bytes.js';
import {type CatalogueItem, isNoDeck} from './catalogue-item.js';
import {DeckMemory} from './deck-memory.js';
import {type DeckOutline, outlineOf} from './deck-outline.js';
import type {DeckPast} from './deck-statistics.js';
import {openDeck} from './open-deck.js';
import type {Profile} from './profile.js';
import type {Standing} from './standings.js';

/** What has been read from a folder's decks or worked out from them. It holds for as long as a deck's stamp does. */
export class DeckCache {
	readonly standings: DeckMemory<Standing>;
	readonly pasts: DeckMemory<DeckPast>;
	readonly #outlines: DeckMemory<DeckOutline>;
	readonly #profile: Profile;
	readonly #opened: string;

	constructor(path: string, opened: string, profile: Profile) {
		this.#opened = opened;
		this.#profile = profile;
		this.#outlines = new DeckMemory('outlines', path, profile.progress);
		this.standings = new DeckMemory('standings', path, profile.progress);
		this.pasts = new DeckMemory('pasts', path, profile.progress);
	}

	/** As the file and its settings are on disk now. */
	stampOf({found: {path}}: CatalogueItem): string {
		return hash(
			'sha1',
			path + stampOf(path) + JSON.stringify(this.#profile.settingsFiles.around(path, this.#opened)),
			'base64',
		);
	}

	open(item: CatalogueItem): DeckFile {
		item.stamp ??= this.stampOf(item);
		item.deck ??= openDeck(item.found, this.#profile);
		return item.deck;
	}

	stamped(item: CatalogueItem): [stamp: string, outline: DeckOutline] {
		item.stamp ??= this.stampOf(item);
		const known = this.#outlines.get(item.stamp);
		if (known) return [item.stamp, known];
		const outline = outlineOf(this.open(item));
		// What was worked out from its former outline goes with that.
		for (const memory of this.#memories) memory.forget(item.stamp);
		if (outline.ids !== '') this.#outlines.set(item.stamp, outline);
		return [item.stamp, outline];
	}

	/** Keeps what is known of these decks for the next start, and forgets the rest. */
	save(items: readonly CatalogueItem[]): void {
		const stamps = new Set(items.map(item => (isNoDeck(item) ? '' : (item.stamp ?? this.stampOf(item)))));
		for (const memory of this.#memories) memory.save(stamps);
	}

	get #memories(): Array<DeckMemory<unknown>> {
		return [this.#outlines, this.standings, this.pasts];
	}
}
