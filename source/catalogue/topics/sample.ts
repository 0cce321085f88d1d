import {uniqBy} from 'es-toolkit';
import type {CardOutline} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import {type Random, shuffled} from '../../model/random.js';
import {addIfNew} from '../../support/collections.js';

/** A topic in a test, with its cards in the test, and the share of all its cards that the map expected to be recalled. */
export type TestedTopic = {key: string; name: string; cards: ReadonlySet<CardId>; forecast: number};

/** Draws from each topic in turn, so that a small one is not missed. A note gives one card, as its siblings would give it away. */
export function sampleAcross(
	topics: ReadonlyArray<readonly CardOutline[]>,
	count: number,
	random: Random,
): CardOutline[] {
	const piles = topics.map(cards => uniqBy(shuffled(cards, random), card => card.family));
	const inTurn = piles.flatMap(pile => pile.slice(0, count).map((card, depth) => ({card, depth})));
	const families = new Set<unknown>();
	return inTurn
		.sort((one, other) => one.depth - other.depth)
		.map(({card}) => card)
		.filter(card => addIfNew(families, card.family))
		.slice(0, count);
}
