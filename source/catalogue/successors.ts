import {uniqBy} from 'es-toolkit';
import type {Card, CardFile} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {pairEdits} from '../progress/following/pair-cards.js';
import {Pairing} from '../progress/following/pairing.js';
import {groupBy} from '../support/collections.js';

/** With `isSameCard` it is unchanged, or so plainly an edit that history follows. Any other merely stands in its place. */
export type Successor = {card: Card; isSameCard: boolean};

/** Names the place of each card that the other reading lacks, by the last card before it that both have. */
function placesIn(cards: readonly Card[], shared: ReadonlyMap<CardId, unknown>): Array<[Card, string]> {
	let anchor = '';
	let distance = 0;
	return cards.flatMap((card): Array<[Card, string]> => {
		if (!shared.has(card.id)) return [[card, `${anchor} ${distance++}`]];
		anchor = card.id;
		distance = 0;
		return [];
	});
}

/** Tells what each card of a deck became in a later reading of its file. Nothing for one that was removed. */
export function successorsIn(before: CardFile, now: CardFile): (card: Card) => Successor | undefined {
	const oldById = groupBy(before.cards, card => card.id);
	const newById = groupBy(now.cards, card => card.id);
	const lost = new Map(placesIn(before.cards, newById));
	const gained = new Map(placesIn(now.cards, oldById));
	const distinct = (cards: ReadonlyMap<Card, string>): Card[] => uniqBy([...cards.keys()], card => card.id);
	const pairing = new Pairing(distinct(lost), distinct(gained));
	pairEdits(pairing, now.cards);
	const edited = new Set(pairing.pairs.keys());
	pairing.pass(card => lost.get(card) ?? gained.get(card));

	return card => {
		const twins = oldById.get(card.id) ?? [];
		const unchanged = newById.get(card.id);
		// Of equal cards, the second stays the second.
		if (unchanged) return {card: unchanged[twins.indexOf(card)] ?? (unchanged[0] as Card), isSameCard: true};
		const [first = card] = twins;
		const successor = pairing.pairs.get(first);
		return successor && {card: successor, isSameCard: edited.has(first)};
	};
}
