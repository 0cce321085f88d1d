import type {CardOutline} from '../model/card.js';
import {addIfNew} from '../support/collections.js';
import type {Countable, ReviewDay} from './card-state.js';

/**
 * Says of each card in turn whether it may come today: one card of a note may, and the first to ask is it.
 * None may that was put off for the day.
 * `cards` include those that were reviewed today, and the `chosen` ones have their places already.
 */
export function oneOfEachNote(
	cards: readonly Countable[],
	{reviewed, buried}: ReviewDay,
	chosen: readonly CardOutline[] = [],
): (candidate: CardOutline) => boolean {
	const reviewedIds = new Set(reviewed.map(({id}) => id));
	const asked = reviewed.length === 0 ? [] : cards.filter(({card}) => reviewedIds.has(card.id));
	const families = new Set([...asked.map(({card}) => card), ...chosen].map(card => card.family));
	return card => {
		if (buried?.size && buried.has(card.id)) return false;
		if (reviewedIds.has(card.id)) return true;
		if (reviewedIds.size > 0 && reviewedIds.has(card.reversedId)) return false;
		return addIfNew(families, card.family);
	};
}
