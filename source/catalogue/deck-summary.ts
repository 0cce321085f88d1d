import type {DeckFile} from '../decks/deck-file.js';
import {isError} from '../decks/parsed-deck.js';
import type {CardId} from '../model/card-id.js';
import {toScore} from '../model/score.js';
import type {Day} from '../progress/day.js';
import type {EventOf} from '../progress/events.js';
import {dueToday, identityOf, type ReviewDay} from '../progress/review-queue.js';
import {type Mastery, masteryOf} from '../progress/statistics.js';
import {countOf} from '../support/collections.js';
import {plural} from '../support/text.js';
import type {Profile} from './profile.js';

type Games = ReadonlyArray<EventOf<'game'>>;

/** All that the picker shows of a deck. */
export type DeckSummary = Pick<DeckFile, 'name' | 'isDeck' | 'stamp'> & {
	cards: number;
	due: CardId[];
	best?: number;
	lastPlayed?: Day;
	categories: Mastery[];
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
	const own = games.filter(({mode, cards}) => mode === 'round' && countOf(cards, id => ids.has(id)) * 2 > cards.length);
	return own.length === 0
		? undefined
		: own.reduce((best, game) => Math.max(best, toScore(game.correct, game.total).percent), 0);
}

export function summarise(deck: DeckFile, profile: Profile, today: ReviewDay, games: Games): DeckSummary {
	const cards = profile.study(deck.cards);
	const {name, isDeck, stamp, problems} = deck;
	return {
		name,
		isDeck,
		stamp,
		cards: cards.length,
		problems: problems[0] && {count: problems.length, first: problems[0].message, unread: describeUnread(deck)},
		due: dueToday(cards, today).map(identityOf),
		best: bestRound(deck, games),
		lastPlayed: cards.reduce((last, {state}) => Math.max(last, state?.lastAnswerDay ?? 0), 0) || undefined,
		categories: masteryOf(cards),
	};
}
