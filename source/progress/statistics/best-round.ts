import type {Mode} from '../../games/modes.js';
import {modes} from '../../games/modes.js';
import type {CardId} from '../../model/card-id.js';
import {toScore} from '../../model/score.js';
import {countOf, lazy} from '../../support/collections.js';
import type {EventOf} from '../log/events.js';

/** A game belongs to the deck that holds most of its sample of cards, whatever that deck is called now. */
export function bestRound(
	idsOfDeck: () => readonly CardId[],
	games: ReadonlyArray<EventOf<'game'>>,
): number | undefined {
	const ids = lazy(() => new Set(idsOfDeck()));
	const own = games.filter(
		({mode, cards}) => modes[mode as Mode]?.keepsBest && countOf(cards, id => ids().has(id)) * 2 > cards.length,
	);
	return own.length === 0
		? undefined
		: own.reduce((best, game) => Math.max(best, toScore(game.correct, game.total).percent), 0);
}
