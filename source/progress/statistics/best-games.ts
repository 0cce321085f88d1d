import {type Mode, type ModeDefinition, modes} from '../../games/modes.js';
import type {CardId} from '../../model/card-id.js';
import {toScore} from '../../model/score.js';
import {countOf, lazy} from '../../support/collections.js';
import type {EventOf} from '../log/events.js';

type Kept = NonNullable<ModeDefinition['keeps']>;

/** A score is in percent, and a run in right answers. */
export function figureOf(kept: Kept, {correct, total}: {correct: number; total: number}): number {
	return kept === 'run' ? correct : toScore(correct, total).percent;
}

/** A game belongs to the deck that holds most of its sample of cards, whatever that deck is called now. */
export function bestOf(
	kept: Kept,
	idsOfDeck: () => readonly CardId[],
	games: ReadonlyArray<EventOf<'game'>>,
): number | undefined {
	const ids = lazy(() => new Set(idsOfDeck()));
	const own = games.filter(
		({mode, cards}) => modes[mode as Mode]?.keeps === kept && countOf(cards, id => ids().has(id)) * 2 > cards.length,
	);
	return own.length === 0 ? undefined : own.reduce((best, game) => Math.max(best, figureOf(kept, game)), 0);
}
