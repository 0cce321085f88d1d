import {hash} from 'node:crypto';
import {dirname, resolve} from 'node:path';
import type {DeckFile} from '../decks/deck-file.js';
import {stampOf} from '../decks/read-bytes.js';
import {importedPackages} from '../progress/local-notes.js';
import type {Statistics} from '../progress/statistics.js';
import {recallSummaries, rememberSummaries} from '../progress/summary-cache.js';
import type {SyncStatus} from '../progress/sync/sync.js';
import {countOf} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {Store} from '../support/store.js';
import {Activity} from './activity.js';
import {lastSync} from './background.js';
import {type CatalogueItem, inTime, isAnkiPackage, isIn, isNoDeck, nameOf} from './catalogue-item.js';
import {Counter} from './counter.js';
import {DeckCache} from './deck-cache.js';
import type {DeckOutline} from './deck-outline.js';
import type {Queue, Totals} from './deck-summary.js';
import {Listing} from './listing.js';
import {isFolder} from './places.js';
import type {Profile} from './profile.js';
import {type Remembered, toRemembered} from './remembered.js';

/** Drawing costs as much as reading a deck or two, so a long count is announced only this often, in milliseconds. */
const announceInterval = 400;

const fewFiles = 30;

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
	/** What an answer usually takes, in milliseconds. */
	answerTime: number | undefined;
	/** The Anki packages that have not changed since they were imported. */
	imported: ReadonlySet<string> = new Set();
	readonly activity: Activity;
	readonly #profile: Profile;
	readonly #cache: DeckCache;
	/** The last totals, and what stands for the decks that they were of. */
	#lastCount: Pick<Remembered, 'shape' | 'totals'> | undefined;
	readonly #listing: Listing;
	#unsaved: (() => Remembered) | undefined;
	#counter: Counter;
	#announcedAt = performance.now();

	constructor(path: string, profile: Profile) {
		super();
		this.path = resolve(path);
		this.folder = isFolder(path) ? this.path : dirname(this.path);
		this.#profile = profile;
		this.#cache = new DeckCache(this.path, this.folder, profile);
		this.activity = new Activity(this.path, profile.progress);
		this.#counter = new Counter(profile, this.#cache.standings);
		const remembered = profile.progress.read(log => recallSummaries<Remembered>(log, this.path));
		this.#listing = new Listing(path, remembered);
		this.#lookAtProfile();
		this.#lastCount = remembered;
		if (remembered) this.#recall(remembered);
	}

	/** Files that turn out to be no deck, such as a README, drop out once they are read. */
	get items(): CatalogueItem[] {
		return this.#listing.items.filter(({summary, isDoubtful}) => (summary ? !summary.whyNoDeck : !isDoubtful));
	}

	/** It has never been counted, and is small enough that this may take no time. */
	get isUnfamiliar(): boolean {
		return !this.#lastCount && this.#listing.isSearched && this.#listing.items.length <= fewFiles;
	}

	get passedOver(): CatalogueItem[] {
		return this.#listing.items.filter(({summary}) => summary?.whyNoDeck);
	}

	/** The decks of a folder that its review leaves out, as they have a doubt and no history. */
	unconfirmedIn(folder: string): CatalogueItem[] {
		return this.#decksIn(folder).filter(
			item => item.summary?.isLeftOut ?? this.#counter.isLeftOut(...this.#cache.stamped(item)),
		);
	}

	/** Whether `work` has anything left to do. */
	get isBusy(): boolean {
		return !this.isComplete || !!this.#unsaved || this.activity.isCounting;
	}

	/** Whether `items` may yet grow, as the folder is searched and notes are found to hold cards. */
	get isSearching(): boolean {
		return this.#listing.isBlank || this.#listing.items.some(({summary, isDoubtful}) => isDoubtful && !summary);
	}

	nameOfFolder(folder: string): string {
		const first = this.#listing.items.find(({found}) => found.whole === folder);
		return first ? nameOf(first) : folder || 'All decks';
	}

	openAll(folder = ''): DeckFile[] {
		if (!this.#listing.isSearched) this.refresh();
		return this.#decksIn(folder)
			.map(item => this.#cache.open(item))
			.filter(deck => !deck.whyNoDeck);
	}

	/** Today's review of a folder, without reading its decks. */
	queueFor(folder: string): Queue {
		if (this.#listing.isBlank) this.refresh();
		const counted = this.isComplete ? this.totals?.get(folder) : undefined;
		return counted?.queue ?? this.#counter.queueFor(this.#decksIn(folder).map(item => this.#cache.stamped(item)));
	}

	/** Of a folder, or of the deck at a path. */
	statistics(of: {folder: string} | {path: string}): Statistics {
		if (!this.#listing.isSearched) this.refresh();
		this.#noticeProgress();
		const items = 'path' in of ? [this.#itemAt(of.path)] : this.#decksIn(of.folder);
		const decks = items.map(item => {
			const [stamp, outline] = this.#cache.stamped(item);
			return {stamp, outline, open: () => this.#cache.open(item)};
		});
		const statistics = this.#counter.statistics(
			decks.filter(({outline}) => outline.ids !== ''),
			this.#cache.pasts,
		);
		this.#cache.save(this.#deckItems);
		return statistics;
	}

	/** What is known of a deck without its text. */
	outlineAt(path: string): DeckOutline {
		return this.#cache.stamped(this.#itemAt(path))[1];
	}

	/** The deck at a path as it is on disk now. */
	reopen(path: string): DeckFile {
		return this.#cache.open(this.#itemAt(path));
	}

	/** Reads and counts decks for about so long, `first` before the others. */
	work(milliseconds: number, first?: CatalogueItem): void {
		const deadline = performance.now() + milliseconds;
		this.#noticeProgress();
		if (this.isComplete) this.#tidyUp(deadline, first);
		else this.#count(deadline, first);
	}

	/** Looks for changes to the files, the settings, the log and the sync. */
	refresh(): void {
		this.#profile.reloadSettings();
		const before = this.items;
		this.#listing.search();
		const now = this.items;
		if (now.length !== before.length || now.some((item, index) => item !== before[index])) this.isComplete = false;
		for (const item of this.#deckItems) this.#forgetIfChanged(item);
		this.#noticeProgress();
		this.#lookAtProfile();
		this.#announce();
	}

	get #deckItems(): CatalogueItem[] {
		return this.#listing.items.filter(item => !isAnkiPackage(item));
	}

	#itemAt(path: string): CatalogueItem {
		if (!this.#listing.isSearched && !this.#listing.items.some(({found}) => found.path === path)) this.refresh();
		const item = this.#listing.items.find(({found}) => found.path === path);
		if (!item) throw new UserError(`${path} is no longer there.`);
		this.#forgetIfChanged(item);
		return item;
	}

	#decksIn(folder: string): CatalogueItem[] {
		return this.#deckItems.filter(item => isIn(folder, item) && !isNoDeck(item));
	}

	#recall({version, shape, listed, totals}: Remembered): void {
		if (version === this.#counter.version) {
			const byPath = new Map(listed.map(known => [known.found.path, known]));
			const items = this.#deckItems.filter(item => !isNoDeck(item));
			for (const item of items) {
				const {stamp, summary} = byPath.get(item.found.path) ?? {};
				if (stamp === this.#cache.stampOf(item)) Object.assign(item, {stamp, summary});
			}
			this.isComplete = items.every(item => item.summary) && items.length === countOf(listed, known => known.summary);
		}
		if (this.isComplete) this.#adopt(new Map(totals), shape);
	}

	#count(deadline: number, first?: CatalogueItem): void {
		const waiting = this.#deckItems.filter(item => !item.counted);
		for (const item of inTime(waiting, deadline, first)) {
			Object.assign(item, this.#counter.count(...this.#cache.stamped(item), item.summary));
			if (isNoDeck(item)) item.deck = undefined;
		}
		if (waiting.every(item => item.counted)) {
			if (this.#listing.isSearched) this.#complete();
			else this.refresh();
		}
		this.#announceIf(this.isComplete);
	}

	#complete(): void {
		const shape = hash('sha1', this.#listing.items.map(({stamp}) => stamp).join(), 'base64');
		const sizes = shape === this.#lastCount?.shape ? new Map(this.#lastCount.totals) : undefined;
		const totals = this.#counter.totals(this.#deckItems, sizes);
		this.#lastCount = {shape, totals: [...totals]};
		this.#adopt(totals, shape);
		this.#unsaved = () => toRemembered(this.#listing.items, this.#counter.version, shape, totals);
	}

	/** What can wait until the counts are on the screen. */
	#tidyUp(deadline: number, first?: CatalogueItem): void {
		// First, as the learner may well start a review before each deck is planned.
		if (this.#unsaved) this.#cache.save(this.#deckItems);
		const unplanned = this.#listing.items.filter(item => item.plan);
		if (unplanned.length > 0) {
			const isShown = first?.plan;
			for (const item of inTime(unplanned, deadline, first))
				Object.assign(item, {summary: {...item.summary, ...item.plan?.()}, plan: undefined});
			this.#announceIf(!!isShown || unplanned.every(item => !item.plan));
		} else if (this.#unsaved) {
			const remembered = this.#unsaved();
			this.#unsaved = undefined;
			this.#profile.progress.write(log => rememberSummaries(log, this.path, remembered));
		} else if (this.activity.isCounting) {
			this.activity.countUntil(deadline);
			if (!this.activity.isCounting) this.#announce();
		}
	}

	#adopt(totals: Totals, shape: string): void {
		this.totals = totals;
		this.isComplete = true;
		const filled = this.#deckItems.filter(({summary}) => summary?.cards);
		this.activity.update(
			shape,
			filled.map(item => () => this.#cache.stamped(item)[1]),
		);
	}

	#lookAtProfile(): void {
		this.sync = lastSync(this.#profile);
		this.answerTime = this.#profile.progress.read(log => log.usualAnswerTime());
		const packages = this.#listing.items.filter(isAnkiPackage).map(({found}) => found.path);
		const stamps = packages.length > 0 ? this.#profile.progress.read(importedPackages) : undefined;
		this.imported = new Set(packages.filter(path => stamps?.[path] === stampOf(path)));
	}

	#announceIf(isUrgent: boolean): void {
		if (isUrgent || performance.now() - this.#announcedAt > announceInterval) this.#announce();
	}

	#announce(): void {
		this.#announcedAt = performance.now();
		this.changed();
	}

	#forgetIfChanged(item: CatalogueItem): void {
		const stamp = this.#cache.stampOf(item);
		if (item.stamp === stamp) return;
		item.stamp = stamp;
		this.#forget(item);
	}

	#forget(item: CatalogueItem): void {
		Object.assign(item, {deck: undefined, counted: undefined});
		this.isComplete = false;
	}

	#noticeProgress(): void {
		if (this.#counter.version === this.#profile.version()) return;
		this.#counter = new Counter(this.#profile, this.#cache.standings);
		for (const item of this.#listing.items) if (!isNoDeck(item)) item.counted = undefined;
		this.isComplete = false;
	}
}
