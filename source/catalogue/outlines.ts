import type {DeckFile} from '../decks/deck-file.js';
import type {Progress} from '../progress/progress.js';
import {recallSummaries, rememberSummaries} from '../progress/summary-cache.js';
import {lazy} from '../support/collections.js';
import type {CatalogueItem} from './catalogue-item.js';
import {type DeckOutline, outlineOf} from './deck-outline.js';

type Entry = [stamp: string | undefined, outline: DeckOutline];

/** The outlines of a folder's decks, each good for as long as its file and settings are unchanged. */
export class Outlines {
	readonly #key: string;
	readonly #progress: Progress;
	readonly #byStamp = lazy(() => new Map(this.#progress.read(log => recallSummaries<Entry[]>(log, this.#key))));
	#hasGrown = false;

	constructor(folder: string, progress: Progress) {
		this.#key = `outlines of ${folder}`;
		this.#progress = progress;
	}

	of({stamp}: CatalogueItem, read: () => DeckFile): DeckOutline {
		const known = this.#byStamp().get(stamp);
		// A line that was passed over is a card once it has history.
		if (known && this.#progress.withHistory(known.facts.passedOver ?? []).length === 0) return known;
		const outline = outlineOf(read());
		if (outline.ids === '') return outline;
		this.#byStamp().set(stamp, outline);
		this.#hasGrown = true;
		return outline;
	}

	/** Keeps those of these decks for the next start. */
	save(items: readonly CatalogueItem[]): void {
		if (!this.#hasGrown) return;
		const stamps = new Set(items.map(({stamp}) => stamp));
		for (const stamp of this.#byStamp().keys()) if (!stamps.has(stamp)) this.#byStamp().delete(stamp);
		this.#progress.write(log => rememberSummaries(log, this.#key, [...this.#byStamp()]));
		this.#hasGrown = false;
	}
}
