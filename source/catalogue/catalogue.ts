import {dirname, resolve} from 'node:path';
import type {DeckFile} from '../decks/deck-file.js';
import {deckNameOf, type FoundFile, findDeckFiles} from '../decks/folder.js';
import {stampOf} from '../decks/read-bytes.js';
import {lazy} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {type DeckSummary, summarise} from './deck-summary.js';
import {openDeck} from './open-deck.js';
import {isFolder} from './places.js';
import type {Profile} from './profile.js';
import {recallSummaries, rememberSummaries} from './summary-cache.js';

export type CatalogueItem = {found: FoundFile; deck?: DeckFile; summary?: DeckSummary};

export function nameOf({found, summary}: CatalogueItem): string {
	return summary?.name ?? deckNameOf(found);
}

export function isAnkiPackage({found}: CatalogueItem): boolean {
	return found.kind === 'anki-package';
}

/** The decks under a path. They are listed at once, and read as they are needed or as time allows. */
export class Catalogue {
	readonly path: string;
	/** Where new decks go. */
	readonly folder: string;
	readonly #profile: Profile;
	#items: CatalogueItem[];
	#version: string;
	/** The items whose summaries are up to date. The others keep showing their old one meanwhile. */
	#summarised = new Set<CatalogueItem>();
	#summarise: (deck: DeckFile) => DeckSummary = this.#summariser();

	constructor(path: string, profile: Profile) {
		this.#items = findDeckFiles(path).map(found => ({found}));
		this.path = resolve(path);
		this.folder = isFolder(path) ? this.path : dirname(this.path);
		this.#profile = profile;
		this.#version = profile.version();
		const recalled = recallSummaries(profile, this.path, this.#version);
		for (const item of this.#items) {
			const summary = recalled[item.found.path];
			if (summary && summary.stamp === stampOf(item.found.path)) this.#settle(item, summary);
		}
	}

	/** Files that turn out to be no deck, such as a README, drop out once they are read. */
	get items(): CatalogueItem[] {
		return this.#items.filter(({summary}) => summary?.isDeck ?? true);
	}

	get isComplete(): boolean {
		return !this.#items.some(item => this.#needsWork(item));
	}

	openAll(): DeckFile[] {
		return this.#items
			.filter(item => !isAnkiPackage(item))
			.map(item => this.#open(item))
			.filter(deck => deck.isDeck);
	}

	/** The deck at a path as it is on disk now. */
	reopen(path: string): DeckFile {
		const item = this.#items.find(({found}) => found.path === path);
		if (!item) throw new UserError(`${path} is no longer there.`);
		this.#forgetIfChanged(item);
		return this.#open(item);
	}

	/** Reads and summarises decks for about so long, `first` before the others. */
	work(milliseconds: number, first?: CatalogueItem): void {
		const deadline = performance.now() + milliseconds;
		this.#noticeProgress();
		if (this.isComplete) return;
		for (const item of first ? [first, ...this.#items] : this.#items) {
			if (this.#needsWork(item)) this.#settle(item, this.#summarise(this.#open(item)));
			if (performance.now() > deadline) break;
		}
		if (!this.isComplete) return;
		const summaries = Object.fromEntries(this.#items.map(({found, summary}) => [found.path, summary]));
		rememberSummaries(this.#profile, this.path, this.#version, summaries);
	}

	/** Looks for changes to the files and the log, and returns whether there are any. */
	refresh(): boolean {
		const known = new Map(this.#items.map(item => [item.found.path, item]));
		let found: FoundFile[] = [];
		try {
			found = findDeckFiles(this.path);
		} catch {
			// A folder that has gone is an empty one, until it is back.
		}
		this.#items = found.map(file => known.get(file.path) ?? {found: file});
		for (const item of this.#items) this.#forgetIfChanged(item);
		this.#noticeProgress();
		return !this.isComplete || found.length !== known.size || found.some(({path}) => !known.has(path));
	}

	#open(item: CatalogueItem): DeckFile {
		item.deck ??= openDeck(item.found, this.#profile.progress);
		return item.deck;
	}

	#settle(item: CatalogueItem, summary: DeckSummary): void {
		item.summary = summary;
		this.#summarised.add(item);
	}

	#needsWork(item: CatalogueItem): boolean {
		return !isAnkiPackage(item) && !this.#summarised.has(item);
	}

	#forgetIfChanged(item: CatalogueItem): void {
		const stamp = stampOf(item.found.path);
		if (item.deck?.stamp !== stamp) item.deck = undefined;
		if (item.summary?.stamp !== stamp) this.#summarised.delete(item);
	}

	#noticeProgress(): void {
		const version = this.#profile.version();
		if (version === this.#version) return;
		this.#version = version;
		this.#summarised = new Set();
		this.#summarise = this.#summariser();
	}

	#summariser(): (deck: DeckFile) => DeckSummary {
		const today = lazy(() => this.#profile.reviewDay());
		const games = lazy(() => this.#profile.progress.read(log => log.games()) ?? []);
		return deck => summarise(deck, this.#profile, today(), games());
	}
}
