import type {FoundFile} from '../decks/folder.js';
import {foldersOf} from '../decks/folder.js';
import {type Mode, modes} from '../games/modes.js';
import type {CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {toScore} from '../model/score.js';
import type {EventOf} from '../progress/events.js';
import {describeExam, type Mastery, masteryOf, type Statistics} from '../progress/statistics.js';
import type {Countable} from '../schedule/card-state.js';
import {distinct} from '../schedule/card-state.js';
import type {ReviewPlan} from '../schedule/review-queue.js';
import {inPlayToday, planReview, withoutPaused} from '../schedule/review-queue.js';
import {countOf, groupBy, lazy, memoize} from '../support/collections.js';
import type {Day} from '../support/day.js';
import type {DeckFacts, DeckOutline} from './deck-outline.js';
import {cardsIn} from './deck-outline.js';
import type {Profile} from './profile.js';

type Games = ReadonlyArray<EventOf<'game'>>;

/** What `r` on a row would do. As in statistics, equal cards are one, and a card that waits for its sibling is not due. */
export type Counts = {
	cards: number;
	/** With no limit. */
	due: number;
	/** Today's review has so many of each. */
	today: {due: number; new: number};
	/** New cards wait, as due ones are held back. */
	isBehind?: boolean;
	isPaused?: boolean;
	exam?: Statistics['exam'];
};

/** Today's review, as each card's id and the index of its deck among `paths`. */
export type Queue = {paths: string[]; cards: Array<[id: CardId, deck: number]>};

/** By folder. The empty name stands for all decks. */
export type Totals = Map<string, Counts & {queue: Queue}>;

/** All that the picker shows of a deck. */
export type DeckSummary = DeckFacts & Counts & {best?: number; lastPlayed?: Day; categories: Mastery[]};

/** A game belongs to the deck that holds most of its sample of cards, whatever that deck is called now. */
export function bestRound(deck: {cards: readonly CardOutline[]}, games: Games): number | undefined {
	if (games.length === 0) return undefined;
	const ids = new Set(deck.cards.map(card => card.id));
	const own = games.filter(
		({mode, cards}) => modes[mode as Mode]?.keepsBest && countOf(cards, id => ids.has(id)) * 2 > cards.length,
	);
	return own.length === 0
		? undefined
		: own.reduce((best, game) => Math.max(best, toScore(game.correct, game.total).percent), 0);
}

/** What the totals need of a deck. */
export type Counted = {ids: readonly CardId[]; inPlay: readonly Countable[]; isPaused?: boolean};

/** Counts decks against the log as it is at one moment. */
export class Counter {
	/** What the counts hold for. */
	readonly version: string;
	readonly #profile: Profile;
	readonly #today = lazy(() => this.#profile.reviewDay());
	readonly #games = lazy(() => this.#profile.progress.read(log => log.games()) ?? []);

	constructor(profile: Profile) {
		this.#profile = profile;
		this.version = profile.version();
	}

	count(outline: DeckOutline): {summary: DeckSummary; counted: Counted} {
		const all = cardsIn(outline);
		const cards = distinct(this.#profile.progress.study(all));
		const plan = planReview(cards, this.#today());
		const {isPaused} = outline.file.study;
		const summary: DeckSummary = {
			...outline.facts,
			...this.#countsOf(plan),
			cards: cards.length,
			isPaused,
			best: bestRound({cards: all}, this.#games()),
			lastPlayed: cards.reduce((last, {state}) => Math.max(last, state?.lastAnswerDay ?? 0), 0) || undefined,
			categories: masteryOf(cards),
		};
		return {
			summary,
			counted: {ids: all.map(card => card.id), inPlay: inPlayToday(cards, plan, this.#today()), isPaused},
		};
	}

	totals(decks: ReadonlyArray<{found: FoundFile; counted?: Counted}>): Totals {
		const filled = decks.flatMap(({found, counted}) => (counted?.ids.length ? {...counted, found} : []));
		const places = filled.flatMap(deck => foldersOf(deck.found).map(folder => ({...deck, folder})));
		const byFolder = [['', filled] as const, ...groupBy(places, ({folder}) => folder)];
		return new Map(byFolder.map(([folder, inside]) => [folder, this.#total(inside)]));
	}

	/** For decks that have not been counted yet. */
	queueFor(outlines: readonly DeckOutline[]): Queue {
		const cards = withoutPaused(this.#profile.progress.study(outlines.flatMap(cardsIn)));
		return queueOf(planReview(cards, this.#today()));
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

	#total(decks: readonly Counted[]): Counts & {queue: Queue} {
		const ids = new Set<CardId>();
		for (const deck of decks) for (const id of deck.ids) ids.add(id);
		const plan = planReview(withoutPaused(decks.flatMap(deck => deck.inPlay)), this.#today());
		return {
			...this.#countsOf(plan),
			cards: ids.size,
			isPaused: decks.length > 0 && decks.every(deck => deck.isPaused),
			queue: queueOf(plan),
		};
	}
}

function queueOf({queue}: ReviewPlan<Countable>): Queue {
	const paths: string[] = [];
	const numberOf = memoize((path: string) => paths.push(path) - 1);
	return {paths, cards: queue.map(({card}) => [card.id, numberOf(card.file.path)])};
}
