import type {DeckFile} from '../decks/deck-file.js';
import {groupsOf} from '../decks/folder.js';
import type {CardId} from '../model/card-id.js';
import {bestRound} from '../progress/best-round.js';
import {describeExam, type Mastery, mergeMastery, type Statistics} from '../progress/statistics.js';
import type {Countable} from '../schedule/card-state.js';
import type {ReviewPlan} from '../schedule/review-queue.js';
import {planReview, withoutPaused} from '../schedule/review-queue.js';
import {countOf, groupBy, lazy, memoize} from '../support/collections.js';
import type {CatalogueItem} from './catalogue-item.js';
import type {DeckMemory} from './deck-memory.js';
import type {DeckOutline} from './deck-outline.js';
import {allIndexesIn, idsIn} from './deck-outline.js';
import type {DeckPast} from './deck-statistics.js';
import {statisticsOfDecks} from './deck-statistics.js';
import type {Counted, Counts, DeckSummary, Queue, Totals} from './deck-summary.js';
import type {Profile} from './profile.js';
import {shortlist} from './shortlist.js';
import type {Standing} from './standings.js';
import {countablesIn, flags, standingsNow} from './standings.js';
import {syllabusIn} from './syllabus.js';

function sizeOf({categories, twins}: DeckOutline): number {
	return categories.length - twins.length;
}

function masteryIn({categoryNames, categories, twins}: DeckOutline, {marks}: Standing): Mastery[] {
	const parts = categoryNames.map(category => ({category, cards: 0, known: 0}));
	const repeats = new Set(twins);
	for (let index = 0; index < categories.length; index++) {
		if (repeats.size > 0 && repeats.has(index)) continue;
		const part = parts[categories[index] as number] as Mastery;
		part.cards++;
		if ((marks[index] as number) & flags.known) part.known++;
	}
	return mergeMastery(parts);
}

function isLeftOut({outline, standing}: Counted): boolean {
	return outline.facts.hasDoubt && !standing.marks.some(mark => mark & (flags.seen | flags.scheduled));
}

/** Counts decks against the log as it is at one moment. */
export class Counter {
	/** What the counts hold for. */
	readonly version: string;
	readonly #profile: Profile;
	readonly #standingOf: () => ReturnType<typeof standingsNow>;
	readonly #today = lazy(() => this.#profile.reviewDay());
	readonly #games = lazy(() => this.#profile.progress.read(log => log.games()) ?? []);

	constructor(profile: Profile, standings: DeckMemory<Standing>) {
		this.#standingOf = lazy(() => standingsNow(standings, profile.progress));
		this.#profile = profile;
		this.version = profile.version();
	}

	/** Until a deck with an exam is planned, it keeps the plan that it had `before`. */
	count(
		stamp: string,
		outline: DeckOutline,
		before?: DeckSummary,
	): Pick<CatalogueItem, 'summary' | 'counted' | 'plan'> {
		const counted = this.#shortlisted(stamp, outline);
		const plan = (): Omit<Counts, 'cards'> => this.#countsOf(this.#plan([counted]));
		const isSlow = !!outline.file.study.exam && outline.ids !== '';
		const summary: DeckSummary = {
			...(isSlow ? {due: before?.due, today: before?.today, exam: before?.exam} : plan()),
			...outline.facts,
			cards: sizeOf(outline),
			isPaused: outline.file.study.isPaused,
			isLeftOut: isLeftOut(counted),
			best: bestRound(() => idsIn(outline), this.#games()),
			lastPlayed: counted.standing.lastPlayed || undefined,
			categories: masteryIn(outline, counted.standing),
		};
		return {summary, counted, plan: isSlow ? plan : undefined};
	}

	/** `sizes` are the folders' numbers of cards, if no deck has changed since they were counted. */
	totals(decks: readonly CatalogueItem[], sizes?: ReadonlyMap<string, {cards: number}>): Totals {
		const filled = decks.flatMap(({found, counted}) =>
			counted !== 'empty' && counted?.outline.ids ? {...counted, found} : [],
		);
		const places = filled.flatMap(deck => groupsOf(deck.found).map(folder => ({...deck, folder})));
		const byFolder = [['', filled] as const, ...groupBy(places, ({folder}) => folder)];
		return new Map(byFolder.map(([folder, inside]) => [folder, this.#total(inside, sizes?.get(folder)?.cards)]));
	}

	/** For decks that have not been counted yet. */
	queueFor(decks: ReadonlyArray<[stamp: string, outline: DeckOutline]>): Queue {
		return queueOf(this.#plan(decks.map(deck => this.#shortlisted(...deck)).filter(deck => !isLeftOut(deck))));
	}

	isLeftOut(stamp: string, outline: DeckOutline): boolean {
		return outline.facts.hasDoubt && isLeftOut(this.#shortlisted(stamp, outline));
	}

	statistics(
		decks: ReadonlyArray<{stamp: string; outline: DeckOutline; open(): DeckFile}>,
		pasts: DeckMemory<DeckPast>,
	): Statistics {
		const {progress} = this.#profile;
		const today = this.#today();
		const studied = decks.map(({stamp, outline, open}) => {
			const standing = this.#standingOf()(stamp, outline);
			const cards = countablesIn(outline, standing, allIndexesIn(outline), today.day, progress);
			return {stamp, open, cards, revision: standing.parameters ? standing.revision : undefined};
		});
		return statisticsOfDecks(studied, pasts, progress, today);
	}

	#shortlisted(stamp: string, outline: DeckOutline): Counted {
		const standing = this.#standingOf()(stamp, outline);
		const indexes = shortlist(outline, standing, this.#today());
		return {
			outline,
			standing,
			inPlay: countablesIn(outline, standing, indexes, this.#today().day, this.#profile.progress),
		};
	}

	#plan(decks: readonly Counted[]): ReviewPlan<Countable> {
		return planReview(withoutPaused(decks.flatMap(deck => deck.inPlay)), this.#today(), false, cards => {
			const files = new Set(cards.map(({card}) => card.file));
			return syllabusIn(decks.filter(({outline}) => files.has(outline.file)));
		});
	}

	#countsOf({queue, due, heldBack, exams: [exam]}: ReviewPlan<Countable>): Omit<Counts, 'cards'> {
		const fresh = countOf(queue, ({state}) => !state?.schedule);
		return {
			due: due.length,
			today: {due: queue.length - fresh, new: fresh},
			isBehind: heldBack.isBehind,
			exam: exam && describeExam(exam, this.#today().day),
		};
	}

	#total(decks: readonly Counted[], size: number | undefined): Counts & {queue: Queue} {
		const ids = new Set<CardId>();
		for (const {outline} of size === undefined ? decks : []) for (const id of idsIn(outline)) ids.add(id);
		const plan = this.#plan(decks.filter(deck => !isLeftOut(deck)));
		return {
			...this.#countsOf(plan),
			cards: size ?? ids.size,
			isPaused: decks.length > 0 && decks.every(({outline}) => outline.file.study.isPaused),
			queue: queueOf(plan),
		};
	}
}

function queueOf({queue}: ReviewPlan<Countable>): Queue {
	const paths: string[] = [];
	const numberOf = memoize((path: string) => paths.push(path) - 1);
	return {paths, cards: queue.map(({card}) => [card.id, numberOf(card.file.path)])};
}
