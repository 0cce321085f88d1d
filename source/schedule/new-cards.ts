import {groupBy} from '../support/collections.js';
import {type Countable, isUnseen} from './card-state.js';

/** One from each list, then the next from each. */
function inTurn<Item>(lists: ReadonlyArray<readonly Item[]>): Item[] {
	const items: Item[] = [];
	for (let place = 0, left = lists; left.length > 0; place++) {
		left = left.filter(list => place < list.length);
		for (const list of left) items.push(list[place] as Item);
	}
	return items;
}

/** Starter decks that were never played wait, unless there is no other deck. */
export function withoutWaitingDecks<Item extends Countable>(cards: readonly Item[]): readonly Item[] {
	const starters = cards.filter(({card}) => card.file.study.isStarter && !card.file.study.exam);
	if (starters.length === 0) return cards;
	const played = new Set(starters.filter(({state}) => !isUnseen(state)).map(({card}) => card.file.path));
	const waiting = new Set(starters.filter(({card}) => !played.has(card.file.path)));
	return waiting.size === 0 || waiting.size === cards.length ? cards : cards.filter(card => !waiting.has(card));
}

/**
 * The cards that are not on the schedule yet, in the order to bring them in: those missed in a game, then the siblings of
 * those that are on it, then the rest. Within each, the decks take turns.
 */
export function newCardsInOrder<Item extends Countable>(cards: readonly Item[]): Item[] {
	const fresh = cards.filter(({state}) => !state?.schedule && !state?.isSuspended);
	if (fresh.length === 0) return [];
	const begun = new Set(cards.filter(({state}) => state?.schedule).map(({card}) => card.family));
	const byRank = groupBy(fresh, ({card, state}) =>
		state?.wasLastRight === false ? 0 : begun.has(card.family) ? 1 : 2,
	);
	return [0, 1, 2].flatMap(rank =>
		inTurn([...groupBy(byRank.get(rank as 0) ?? [], ({card}) => card.file.path).values()]),
	);
}
