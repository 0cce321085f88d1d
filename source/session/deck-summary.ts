import {toScore} from '../model/score.js';
import type {CardId} from '../progress/card-id.js';
import type {Day} from '../progress/day.js';
import type {EventOf} from '../progress/events.js';
import {dueToday, identityOf, type ReviewDay} from '../progress/review-queue.js';
import {type Mastery, masteryOf} from '../progress/statistics.js';
import {countOf} from '../support/collections.js';
import type {OpenDeck} from './open-deck.js';
import type {Workspace} from './workspace.js';

type Games = ReadonlyArray<EventOf<'game'>>;

export type DeckSummary = {due: CardId[]; best?: number; lastPlayed?: Day; categories: Mastery[]};

/** A game belongs to the deck that holds most of its sample of cards, whatever that deck is called now. */
export function bestRound(deck: OpenDeck, games: Games): number | undefined {
	if (games.length === 0) return undefined;
	const ids = new Set(deck.ids);
	const own = games.filter(({mode, cards}) => mode === 'round' && countOf(cards, id => ids.has(id)) * 2 > cards.length);
	return own.length === 0
		? undefined
		: own.reduce((best, game) => Math.max(best, toScore(game.correct, game.total).percent), 0);
}

export function summarise(deck: OpenDeck, workspace: Workspace, today: ReviewDay, games: Games): DeckSummary {
	const cards = workspace.study(deck);
	return {
		due: dueToday(cards, today).map(identityOf),
		best: bestRound(deck, games),
		lastPlayed: cards.reduce((last, {state}) => Math.max(last, state?.lastAnswerDay ?? 0), 0) || undefined,
		categories: masteryOf(cards),
	};
}
