import type {DeckFile} from '../decks/deck-file.js';
import {isError} from '../decks/parsed-deck.js';
import {type Mode, modes} from '../games/modes.js';
import type {CardId} from '../model/card-id.js';
import {toScore} from '../model/score.js';
import type {EventOf} from '../progress/events.js';
import {type Mastery, masteryOf} from '../progress/statistics.js';
import type {Studied} from '../schedule/card-state.js';
import {distinct, dueToday, inPlayToday} from '../schedule/review-queue.js';
import {countOf, groupBy, lazy} from '../support/collections.js';
import type {Day} from '../support/day.js';
import {plural} from '../support/text.js';
import type {Profile} from './profile.js';

type Games = ReadonlyArray<EventOf<'game'>>;

/** As statistics count them: equal cards are one, and a card that waits for its sibling is not due. */
export type Counts = {cards: number; due: number};

/** By folder. The empty name stands for all decks. */
export type Totals = Map<string, Counts>;

/** All that the picker shows of a deck. */
export type DeckSummary = Pick<DeckFile, 'name' | 'whyNoDeck' | 'passedOver'> &
	Counts & {
		best?: number;
		lastPlayed?: Day;
		categories: Mastery[];
		/** Whether it has columns to choose. */
		isTable: boolean;
		problems?: {count: number; first: string; unread?: string};
	};

/** `2 lines unread`, if any are. */
export function describeUnread({problems}: DeckFile): string | undefined {
	if (problems[0]?.line === 0) return 'unreadable';
	const count = countOf(problems, isError);
	return count > 0 ? `${plural(count, 'line')} unread` : undefined;
}

/** A game belongs to the deck that holds most of its sample of cards, whatever that deck is called now. */
export function bestRound(deck: DeckFile, games: Games): number | undefined {
	if (games.length === 0) return undefined;
	const ids = new Set(deck.cards.map(card => card.id));
	const own = games.filter(
		({mode, cards}) => modes[mode as Mode]?.keepsBest && countOf(cards, id => ids.has(id)) * 2 > cards.length,
	);
	return own.length === 0
		? undefined
		: own.reduce((best, game) => Math.max(best, toScore(game.correct, game.total).percent), 0);
}

type Counted = {deck?: DeckFile; inPlay?: readonly Studied[]};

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

	count(deck: DeckFile): {summary: DeckSummary; inPlay: Studied[]} {
		const cards = distinct(this.#profile.progress.study(deck.cards));
		const inPlay = inPlayToday(cards, this.#today());
		const {name, whyNoDeck, passedOver, problems} = deck;
		const summary: DeckSummary = {
			// A file that is no deck goes by its path.
			name: whyNoDeck ? '' : name,
			whyNoDeck,
			passedOver,
			isTable: !!deck.table,
			cards: cards.length,
			problems: problems[0] && {count: problems.length, first: problems[0].message, unread: describeUnread(deck)},
			due: dueToday(inPlay, this.#today()).length,
			best: bestRound(deck, this.#games()),
			lastPlayed: cards.reduce((last, {state}) => Math.max(last, state?.lastAnswerDay ?? 0), 0) || undefined,
			categories: masteryOf(cards),
		};
		return {summary, inPlay};
	}

	/** Of decks that have been counted. */
	totals(decks: readonly Counted[]): Totals {
		const places = decks.flatMap(counted => (counted.deck?.folders ?? []).map(folder => ({...counted, folder})));
		const byFolder = [['', decks] as const, ...groupBy(places, ({folder}) => folder)];
		return new Map(byFolder.map(([folder, inside]) => [folder, this.#total(inside)]));
	}

	#total(decks: readonly Counted[]): Counts {
		const ids = new Set<CardId>();
		for (const {deck} of decks) for (const card of deck?.cards ?? []) ids.add(card.id);
		const inPlay = distinct(decks.flatMap(deck => deck.inPlay ?? []));
		return {cards: ids.size, due: dueToday(inPlay, this.#today()).length};
	}
}
