import type {Card, CardFile} from '../model/card.js';
import type {DeckVersions} from './deck-versions.js';
import type {Direction} from './direction.js';
import type {Hand} from './hand.js';

/** What a change to a deck's file means for the cards in hand. */
export type Revision = {
	/** What takes the place of each card. */
	replacements: Map<Card, Card>;
	/** Those among them that are other cards, and no mere edits. */
	substitutes: Set<Card>;
	/** No longer in the file, and to be taken out of the hand. */
	dropped: Set<Card>;
	/** No longer in the file, but the turns so far follow from them, or the game has too few others. */
	removed: Card[];
};

type Table = {
	hand: Hand;
	direction: Direction;
	versions: DeckVersions;
	/** The cards that have had a turn. */
	asked: ReadonlySet<Card>;
	leastCards: number;
};

export function revisionFor(now: CardFile, {hand, direction, versions, asked, leastCards}: Table): Revision {
	const revision: Revision = {replacements: new Map(), substitutes: new Set(), dropped: new Set(), removed: []};
	for (const card of hand.read.filter(({file}) => file.path === now.path && file !== now)) {
		const successor = versions.successorOf(direction.writtenForm(card), now);
		if (successor && (successor.isSameCard || !asked.has(card))) {
			const played = direction.turnedLike(successor.card, card);
			revision.replacements.set(card, played);
			if (!successor.isSameCard) revision.substitutes.add(played);
		} else if (!asked.has(card) && hand.length - revision.dropped.size > leastCards) {
			revision.dropped.add(card);
		} else {
			revision.removed.push(card);
		}
	}
	return revision;
}
