import {sumBy} from 'es-toolkit';
import {groupsOf} from '../decks/folder.js';
import type {CardOutline} from '../model/card.js';
import type {IndexedDeck} from '../progress/index/deck-index.js';
import {answerDaysIn, holdersOfSharedCards, totalsByCategory} from '../progress/index/tallies.js';
import {addActivity} from '../progress/statistics/past.js';
import {mergeMastery} from '../progress/statistics/statistics.js';
import {comingExam} from '../schedule/card-state.js';
import {planReview, type ReviewPlan} from '../schedule/review-queue.js';
import {narrowed} from '../schedule/review-source.js';
import {groupBy} from '../support/collections.js';
import type {Day} from '../support/day.js';
import {Store} from '../support/store.js';
import type {Catalogue} from './catalogue.js';
import type {CatalogueItem} from './catalogue-item.js';
import {
	type Achievement,
	achievementIn,
	areAllPaused,
	type Counts,
	countsOf,
	sizeOf,
	sizeOfQueue,
	type Workload,
} from './counts.js';
import {isLeftOut} from './folder-review.js';
import {type Notices, noticesFor} from './notices.js';
import type {Profile} from './profile.js';
import type {Selection} from './selection.js';

/** A row is listed before all its figures are in. */
export type Figures = {cards: number; isPaused?: boolean; isLeftOut?: boolean} & Partial<Counts & Achievement>;

/** Drawing costs as much as reading a deck or two, so a long count is announced only this often, in milliseconds. */
const announceInterval = 400;

/** Up to this many cards are counted without a break, unless there is an exam to plan. Their rows then never disagree with their total. */
const fewCards = 1000;

/** Work in steps, between which keys are let in. A step that gives true has something to show at once. */
type Steps = Generator<boolean>;

/** The picker's figures for the decks of a catalogue. They are worked out in small steps, and last until they are replaced. */
export class Overview extends Store {
	/** Of all the decks. It comes first, as it needs few of their cards. */
	workload: Workload | undefined;
	/** By folder. The empty name stands for all decks. Nothing until they have been counted once. */
	folders: Map<string, Figures> | undefined;
	/** The answers given to the cards, by day. */
	activity: ReadonlyMap<Day, number> | undefined;
	notices: Notices;
	readonly #catalogue: Catalogue;
	readonly #profile: Profile;
	readonly #decks = new Map<string, Partial<Figures>>();
	/** Of the files and the log that are being counted, or have been. */
	#version: string | undefined;
	#steps: Steps | undefined;
	/** The folders' queues, as far as they have been planned for this version. */
	#queues = new Map<string, readonly CardOutline[]>();
	#isQuick = false;
	#selected: CatalogueItem | undefined;
	#announcedAt = performance.now();

	constructor(catalogue: Catalogue, profile: Profile) {
		super();
		this.#catalogue = catalogue;
		this.#profile = profile;
		this.notices = noticesFor(catalogue, profile);
	}

	/** Whether `work` has anything left to do. */
	get isBusy(): boolean {
		return this.#version === undefined || this.#steps !== undefined;
	}

	figuresOf({indexed}: CatalogueItem): Figures | undefined {
		if (!indexed) return undefined;
		const counted = indexed.cards > 0 ? this.#decks.get(indexed.path) : {today: {due: 0, new: 0}};
		return {...counted, cards: indexed.cards, isPaused: indexed.study.isPaused};
	}

	/** Today's review of a folder, if it has been planned and nothing has changed since. */
	queueOf(folder: string): readonly CardOutline[] | undefined {
		return this.#version === this.#versionNow ? this.#queues.get(folder) : undefined;
	}

	/** Looks for changes to the files, the settings, the log and the sync. */
	refresh(): void {
		this.#catalogue.refresh();
		this.notices = noticesFor(this.#catalogue, this.#profile);
		if (this.#version !== this.#versionNow) this.#version = undefined;
		this.#announce();
	}

	/** Reads and counts for about so long. The `selected` deck goes first. */
	work(milliseconds: number, selected?: CatalogueItem): void {
		const deadline = performance.now() + milliseconds;
		this.#selected = selected;
		if (this.#version !== this.#versionNow) {
			this.#version = undefined;
			if (this.#catalogue.readChanged(milliseconds, selected)) this.#startOver();
			else this.#steps = undefined;
		}
		let isUrgent = false;
		while (this.#steps) {
			const step = this.#steps.next();
			if (step.done) this.#steps = undefined;
			isUrgent ||= !!step.done || step.value;
			// What is urgent is drawn before more is counted.
			const isTimeUp = performance.now() >= deadline || (isUrgent && Number.isFinite(milliseconds));
			if (isTimeUp && !this.#isQuick) break;
		}
		if (isUrgent || performance.now() - this.#announcedAt > announceInterval) this.#announce();
	}

	get #versionNow(): string {
		return `${this.#catalogue.revision} ${this.#profile.progress.version()} ${this.#profile.settingsFiles.versionOfExams}`;
	}

	#startOver(): void {
		const selection = this.#catalogue.select();
		const {decks} = selection;
		this.#version = this.#versionNow;
		this.#queues = new Map();
		this.#isQuick = sumBy(decks, ({cards}) => cards) <= fewCards && decks.every(({study}) => !study.exam);
		this.#steps = this.#count(selection);
	}

	*#count(selection: Selection): Steps {
		yield* this.#plan(selection);
		const {decks} = selection;
		const {progress} = this.#profile;
		const games = progress.read(log => log.games()) ?? [];
		for (const deck of this.#selectedFirst(decks)) {
			this.#note(deck, achievementIn(deck, games, progress));
			yield deck.path === this.#selected?.found.path;
		}
		for (const [folder, own] of this.#byFolder(decks)) {
			const categories = mergeMastery(progress.query(index => totalsByCategory(index, own)));
			Object.assign(this.folders?.get(folder) ?? {}, {categories});
			yield false;
		}
		yield true;
		const activity = new Map<Day, number>();
		for (const [place, deck] of decks.entries()) {
			const counted = decks.slice(0, place).map(({id}) => id);
			addActivity(
				activity,
				progress.query(index => answerDaysIn(index, deck, counted)),
			);
			yield false;
		}
		this.activity = activity;
	}

	/** Plans the review of all decks, then that of each deck, then that of each folder. */
	*#plan(selection: Selection): Steps {
		const {progress} = this.#profile;
		const {decks, today} = selection;
		const source = selection.source();
		const byPath = groupBy(source.decks, deck => deck.path);
		const planFor = (own: readonly IndexedDeck[]): ReviewPlan<CardOutline> => {
			const reviewDecks = own.flatMap(({path}) => byPath.get(path) ?? []);
			return planReview(narrowed(source, reviewDecks), today);
		};
		const byFolder = this.#byFolder(decks);
		const planFolder = (folder: string): ReviewPlan<CardOutline> => {
			const plan = planFor(byFolder.get(folder)?.filter(deck => !isLeftOut(deck, progress)) ?? []);
			this.#queues.set(folder, plan.queue);
			return plan;
		};
		const planOfAll = planFolder('');
		// That may have taken long, and a key that came meanwhile goes before drawing.
		yield false;
		this.workload = {today: sizeOfQueue(planOfAll), isPaused: areAllPaused(decks)};
		yield true;

		for (const fetch of planOfAll.dueFetchers()) {
			fetch();
			yield false;
		}
		const all = countsOf(planOfAll, today.day);
		yield false;

		const shared = decks.length > 1 ? progress.query(holdersOfSharedCards) : [];
		const folders = new Map<string, Figures>();
		for (const [folder, own] of byFolder) {
			const counts = {...this.folders?.get(folder), ...(folder === '' && all)};
			folders.set(folder, {...counts, cards: sizeOf(own, shared), isPaused: areAllPaused(own)});
		}
		this.folders = folders;
		yield true;

		// With an exam each deck takes a while, for its forecast.
		const isSlow = source.decks.some(({study}) => comingExam(study, today.day));
		for (const deck of this.#selectedFirst(decks)) {
			this.#note(deck, {...countsOf(planFor([deck]), today.day), isLeftOut: isLeftOut(deck, progress)});
			yield isSlow && deck.path === this.#selected?.found.path;
		}
		for (const [folder, figures] of folders) {
			if (folder !== '') folders.set(folder, {...figures, ...countsOf(planFolder(folder), today.day)});
			yield false;
		}
		yield true;
	}

	#byFolder(decks: readonly IndexedDeck[]): Map<string, readonly IndexedDeck[]> {
		const foundAt = new Map(this.#catalogue.items.map(({found}) => [found.path, found]));
		const places = decks.flatMap(deck => {
			const found = foundAt.get(deck.path);
			return found ? groupsOf(found).map(folder => ({folder, deck})) : [];
		});
		const inner = Array.from(
			groupBy(places, ({folder}) => folder),
			([folder, own]) => [folder, own.map(({deck}) => deck)] as const,
		);
		return new Map([['', decks], ...inner]);
	}

	/** The selection may move meanwhile. */
	*#selectedFirst(decks: readonly IndexedDeck[]): Generator<IndexedDeck> {
		const left = new Map(decks.map(deck => [deck.path, deck]));
		while (left.size > 0) {
			const [first] = left.values();
			const deck = left.get(this.#selected?.found.path ?? '') ?? (first as IndexedDeck);
			left.delete(deck.path);
			yield deck;
		}
	}

	#note({path}: IndexedDeck, figures: Partial<Figures>): void {
		this.#decks.set(path, {...this.#decks.get(path), ...figures});
	}

	#announce(): void {
		this.#announcedAt = performance.now();
		this.changed();
	}
}
