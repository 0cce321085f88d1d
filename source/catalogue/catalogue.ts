import {dirname, resolve} from 'node:path';
import type {DeckFile} from '../decks/deck-file.js';
import {deckNameOf, type FoundFile, findDeckFiles} from '../decks/folder.js';
import {stampOf} from '../decks/read-bytes.js';
import {recallSummaries, rememberSummaries} from '../progress/summary-cache.js';
import type {SyncStatus} from '../progress/sync/sync.js';
import type {Studied} from '../schedule/card-state.js';
import {UserError} from '../support/errors.js';
import {Store} from '../support/store.js';
import {lastSync} from './background-sync.js';
import {Counter, type Counts, type DeckSummary} from './deck-summary.js';
import {openDeck} from './open-deck.js';
import {isFolder} from './places.js';
import type {Profile} from './profile.js';

export type CatalogueItem = {
	found: FoundFile;
	/** Of the file and of the settings around it. When it changes, the deck is read again. */
	stamp?: string;
	deck?: DeckFile;
	/** May be out of date while the deck is counted again. */
	summary?: DeckSummary;
	/** What the totals need of the deck. It is there once the deck has been counted as it is now. */
	inPlay?: readonly Studied[];
};

type Remembered = {summaries: Record<string, Pick<CatalogueItem, 'stamp' | 'summary'> | undefined>; totals: Counts};

export function nameOf({found, summary}: CatalogueItem): string {
	return summary?.name ?? deckNameOf(found);
}

export function isAnkiPackage({found}: CatalogueItem): boolean {
	return found.kind === 'anki-package';
}

/** Drawing costs as much as reading a deck or two, so a long count is announced only this often, in milliseconds. */
const announceInterval = 400;

/** The decks under a path. They are listed at once, and read as they are needed or as time allows. */
export class Catalogue extends Store {
	readonly path: string;
	/** Where new decks go. */
	readonly folder: string;
	/** Nothing until every deck has been counted once. */
	totals: Counts | undefined;
	/** Whether all counts are up to date. */
	isComplete = false;
	sync: SyncStatus | undefined;
	readonly #profile: Profile;
	#items: CatalogueItem[];
	#counter: Counter;
	#announcedAt = 0;

	constructor(path: string, profile: Profile) {
		super();
		this.#items = findDeckFiles(path).map(found => ({found}));
		this.path = resolve(path);
		this.folder = isFolder(path) ? this.path : dirname(this.path);
		this.sync = lastSync(profile);
		this.#profile = profile;
		this.#counter = new Counter(profile);
		this.#recall();
	}

	/** Files that turn out to be no deck, such as a README, drop out once they are read. */
	get items(): CatalogueItem[] {
		return this.#items.filter(({summary}) => !summary?.whyNoDeck);
	}

	openAll(): DeckFile[] {
		return this.#deckItems.map(item => this.#open(item)).filter(deck => !deck.whyNoDeck);
	}

	/** The deck at a path as it is on disk now. */
	reopen(path: string): DeckFile {
		const item = this.#items.find(({found}) => found.path === path);
		if (!item) throw new UserError(`${path} is no longer there.`);
		this.#forgetIfChanged(item);
		return this.#open(item);
	}

	/** Reads and counts decks for about so long, `first` before the others. */
	work(milliseconds: number, first?: CatalogueItem): void {
		const deadline = performance.now() + milliseconds;
		this.#noticeProgress();
		if (this.isComplete) return;
		const waiting = this.#deckItems.filter(item => !item.inPlay);
		for (const item of new Set(first && waiting.includes(first) ? [first, ...waiting] : waiting)) {
			Object.assign(item, this.#counter.count(this.#open(item)));
			if (performance.now() > deadline) break;
		}
		if (waiting.every(item => item.inPlay)) this.#complete();
		if (this.isComplete || deadline - this.#announcedAt > announceInterval) this.#announce();
	}

	/** Looks for changes to the files, the settings, the log and the sync. */
	refresh(): void {
		this.#profile.reloadSettings();
		const known = new Map(this.#items.map(item => [item.found.path, item]));
		let found: FoundFile[] = [];
		try {
			found = findDeckFiles(this.path);
		} catch {
			// A folder that has gone is an empty one, until it is back.
		}
		if (found.length !== known.size || found.some(({path}) => !known.has(path))) this.isComplete = false;
		this.#items = found.map(file => known.get(file.path) ?? {found: file});
		for (const item of this.#deckItems) this.#forgetIfChanged(item);
		this.#noticeProgress();
		this.sync = lastSync(this.#profile);
		this.#announce();
	}

	get #deckItems(): CatalogueItem[] {
		return this.#items.filter(item => !isAnkiPackage(item));
	}

	#open(item: CatalogueItem): DeckFile {
		item.stamp ??= this.#stampOf(item);
		item.deck ??= openDeck(item.found, this.#profile);
		return item.deck;
	}

	#recall(): void {
		const recalled = this.#profile.progress.read(log =>
			recallSummaries<Remembered>(log, this.path, this.#counter.version),
		);
		if (!recalled) return;
		const items = this.#deckItems;
		for (const item of items) {
			const known = recalled.summaries[item.found.path];
			if (known?.stamp === this.#stampOf(item)) Object.assign(item, known);
		}
		this.isComplete = items.every(item => item.summary) && items.length === Object.keys(recalled.summaries).length;
		if (this.isComplete) this.totals = recalled.totals;
	}

	#complete(): void {
		const items = this.#deckItems;
		const totals = this.#counter.total(items);
		const summaries = Object.fromEntries(items.map(({found, stamp, summary}) => [found.path, {stamp, summary}]));
		const remembered: Remembered = {summaries, totals};
		this.totals = totals;
		this.isComplete = true;
		this.#profile.progress.write(log => rememberSummaries(log, this.path, this.#counter.version, remembered));
	}

	#announce(): void {
		this.#announcedAt = performance.now();
		this.changed();
	}

	#stampOf({found: {path}}: CatalogueItem): string {
		return stampOf(path) + JSON.stringify(this.#profile.settingsFiles.around(path));
	}

	#forgetIfChanged(item: CatalogueItem): void {
		const stamp = this.#stampOf(item);
		if (item.stamp === stamp) return;
		Object.assign(item, {stamp, deck: undefined, inPlay: undefined});
		this.isComplete = false;
	}

	#noticeProgress(): void {
		if (this.#counter.version === this.#profile.version()) return;
		this.#counter = new Counter(this.#profile);
		for (const item of this.#items) item.inPlay = undefined;
		this.isComplete = false;
	}
}
