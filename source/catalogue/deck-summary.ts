import type {FoundFile} from '../decks/folder.js';
import {foldersOf} from '../decks/folder.js';
import {type Mode, modes} from '../games/modes.js';
import type {CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {toScore} from '../model/score.js';
import type {EventOf} from '../progress/events.js';
import {type Mastery, masteryOf} from '../progress/statistics.js';
import type {Countable} from '../schedule/card-state.js';
import {distinct, dueToday, inPlayToday} from '../schedule/review-queue.js';
import {countOf, groupBy, lazy} from '../support/collections.js';
import type {Day} from '../support/day.js';
import type {DeckFacts, DeckOutline} from './deck-outline.js';
import {cardsIn} from './deck-outline.js';
import type {Profile} from './profile.js';

type Games = ReadonlyArray<EventOf<'game'>>;

/** As statistics count them: equal cards are one, and a card that waits for its sibling is not due. */
export type Counts = {cards: number; due: number};

/** By folder. The empty name stands for all decks. */
export type Totals = Map<string, Counts>;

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
export type Counted = {ids: readonly CardId[]; inPlay: readonly Countable[]};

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
		const inPlay = inPlayToday(cards, this.#today());
		const summary: DeckSummary = {
			...outline.facts,
			cards: cards.length,
			due: dueToday(inPlay, this.#today()).length,
			best: bestRound({cards: all}, this.#games()),
			lastPlayed: cards.reduce((last, {state}) => Math.max(last, state?.lastAnswerDay ?? 0), 0) || undefined,
			categories: masteryOf(cards),
		};
		return {summary, counted: {ids: all.map(card => card.id), inPlay}};
	}

	totals(decks: ReadonlyArray<{found: FoundFile; counted?: Counted}>): Totals {
		const filled = decks.flatMap(({found, counted}) => (counted?.ids.length ? {...counted, found} : []));
		const places = filled.flatMap(deck => foldersOf(deck.found).map(folder => ({...deck, folder})));
		const byFolder = [['', filled] as const, ...groupBy(places, ({folder}) => folder)];
		return new Map(byFolder.map(([folder, inside]) => [folder, this.#total(inside)]));
	}

	#total(decks: readonly Counted[]): Counts {
		const ids = new Set<CardId>();
		for (const deck of decks) for (const id of deck.ids) ids.add(id);
		const inPlay = distinct(decks.flatMap(deck => deck.inPlay));
		return {cards: ids.size, due: dueToday(inPlay, this.#today()).length};
	}
}
