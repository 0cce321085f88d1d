import {hash} from 'node:crypto';
import {dirname, resolve} from 'node:path';
import type {DeckFile} from '../decks/deck-file.js';
import {type FoundFile, findDeckFiles, isMarkdownFile} from '../decks/folder.js';
import {stampOf} from '../decks/read-bytes.js';
import type {CardId} from '../model/card-id.js';
import type {SyncStatus} from '../progress/sync/sync.js';
import {countOf} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {Store} from '../support/store.js';
import {lastSync} from './background-sync.js';
import {type CatalogueItem, isAnkiPackage, isIn, isNoDeck} from './catalogue-item.js';
import {Counter, type Totals} from './deck-summary.js';
import {openDeck} from './open-deck.js';
import {isFolder} from './places.js';
import type {Profile} from './profile.js';
import {type Listing, recall, remember} from './remembered.js';

/** Drawing costs as much as reading a deck or two, so a long count is announced only this often, in milliseconds. */
const announceInterval = 400;

/** With more Markdown files than this, most are likely to be notes, and none is listed before it has been read. */
const manyNotes = 100;

/** The decks under a path. They are listed at once, and read as they are needed or as time allows. */
export class Catalogue extends Store {
	readonly path: string;
	/** Where new decks go. */
	readonly folder: string;
	/** Nothing until every deck has been counted once. */
	totals: Totals | undefined;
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
		this.totals = recall(profile.progress, this.#listing, item => this.#stampOf(item));
		this.isComplete = !!this.totals;
		if (!this.isComplete) this.#noticeHistory();
	}

	/** Files that turn out to be no deck, such as a README, drop out once they are read. */
	get items(): CatalogueItem[] {
		const isVault = countOf(this.#items, ({found}) => isMarkdownFile(found)) > manyNotes;
		return this.#items.filter(({found, summary}) =>
			summary ? !summary.whyNoDeck : !(isVault && isMarkdownFile(found)),
		);
	}

	get passedOver(): CatalogueItem[] {
		return this.#items.filter(({summary}) => summary?.whyNoDeck);
	}

	/** Whether `items` may yet grow, as notes are found to hold cards. */
	get isSearching(): boolean {
		return !this.isComplete && this.items.length + this.passedOver.length < this.#items.length;
	}

	openAll(folder = ''): DeckFile[] {
		const wanted = this.#deckItems.filter(item => isIn(folder, item) && !isNoDeck(item));
		return wanted.map(item => this.#open(item)).filter(deck => !deck.whyNoDeck);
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
			if (isNoDeck(item)) item.deck = undefined;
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

	get #listing(): Listing {
		return {path: this.path, version: this.#counter.version, items: this.#deckItems};
	}

	#open(item: CatalogueItem): DeckFile {
		item.stamp ??= this.#stampOf(item);
		item.deck ??= openDeck(item.found, this.#profile);
		return item.deck;
	}

	#complete(): void {
		this.totals = this.#counter.totals(this.#deckItems);
		this.isComplete = true;
		remember(this.#profile.progress, this.#listing, this.totals);
	}

	#announce(): void {
		this.#announcedAt = performance.now();
		this.changed();
	}

	#stampOf({found: {path}}: CatalogueItem): string {
		return hash('sha1', stampOf(path) + JSON.stringify(this.#profile.settingsFiles.around(path)), 'base64');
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
		for (const item of this.#items) if (!isNoDeck(item)) item.inPlay = undefined;
		this.#noticeHistory();
		this.isComplete = false;
	}

	/** A line that was passed over in a note is a card once it has history, which a sync may bring. */
	#noticeHistory(): void {
		const doubtful = this.#items.filter(({summary}) => summary?.passedOver);
		const idsOf = ({summary}: CatalogueItem): CardId[] => summary?.passedOver ?? [];
		const studied = new Set(this.#profile.progress.withHistory(doubtful.flatMap(idsOf)));
		for (const item of doubtful) {
			if (idsOf(item).some(id => studied.has(id))) Object.assign(item, {deck: undefined, inPlay: undefined});
		}
	}
}
