import type {CardId} from '../model/card-id.js';
import type {Mastery, Statistics} from '../progress/statistics.js';
import type {Countable} from '../schedule/card-state.js';
import type {Day} from '../support/day.js';
import type {DeckFacts, DeckOutline} from './deck-outline.js';
import type {Standing} from './standings.js';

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

/** A deck with an exam is listed before it is planned. */
export type DeckCounts = Pick<Counts, 'cards'> & Partial<Counts>;

/** All that the picker shows of a deck. One that `isLeftOut` is in no folder's review until it is confirmed. */
export type DeckSummary = DeckFacts &
	DeckCounts & {isLeftOut: boolean; best?: number; lastPlayed?: Day; categories: Mastery[]};

/** What the totals need of a deck. */
export type Counted = {outline: DeckOutline; standing: Standing; inPlay: readonly Countable[]};
