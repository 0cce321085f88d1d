import type {Card, CardFile} from '../model/card.js';
import type {Prompt} from '../model/game.js';
import type {DeckVersions} from './deck-versions.js';
import type {Direction} from './direction.js';
import type {Hand} from './hand.js';

/** What a change to a deck's file has done to the cards in hand. */
export type Revision = {
	/** What takes the place of each card. */
	replacements: Map<Card, Card>;
	/** Those among them that are other cards, and no mere edits. */
	substitutes: Set<Card>;
	/** No longer in the file, and taken out of the hand. */
	dropped: Set<Card>;
};

type Table = {hand: Hand; direction: Direction; versions: DeckVersions; leastCards: number};

/** Keeps a game's hand in step with the files of its cards. */
export class Reviser {
	readonly #table: Table;
	/** No longer in their files. They stay in the hand, as the turns so far follow from them, or the game has too few others. */
	readonly #removed = new Set<Card>();

	constructor(table: Table) {
		this.#table = table;
	}

	isRemoved(card: Card): boolean {
		return this.#removed.has(card);
	}

	/** Looks at the card's file. Nothing if the hand is up to date with it. `asked` gives the cards that have had a turn. */
	revise(card: Card, asked: () => ReadonlySet<Card>): Revision | undefined {
		const now = this.#table.versions.deckNow(card);
		if (now === card.file) return undefined;
		const removedBefore = this.#removed.size;
		const revision = this.#revisionFor(now, asked());
		const {replacements, dropped} = revision;
		if (replacements.size + dropped.size === 0 && this.#removed.size === removedBefore) return undefined;
		this.#table.hand.replace(replacements, dropped);
		return revision;
	}

	#revisionFor(now: CardFile, asked: ReadonlySet<Card>): Revision {
		const {hand, direction, versions, leastCards} = this.#table;
		const revision: Revision = {replacements: new Map(), substitutes: new Set(), dropped: new Set()};
		for (const card of hand.read.filter(({file}) => file.path === now.path && file !== now)) {
			const successor = versions.successorOf(direction.writtenForm(card), now);
			if (successor && (successor.isSameCard || !asked.has(card))) {
				const played = direction.turnedLike(successor.card, card);
				revision.replacements.set(card, played);
				if (!successor.isSameCard) revision.substitutes.add(played);
			} else if (!asked.has(card) && hand.length - revision.dropped.size > leastCards) {
				revision.dropped.add(card);
			} else {
				this.#removed.add(card);
			}
		}
		return revision;
	}
}

/** Whether an answer to the prompt that was `shown` will do for the one that is `asked` after these revisions. */
export function isSamePrompt(
	shown: Prompt | undefined,
	asked: Prompt | undefined,
	revisions: readonly Revision[],
): boolean {
	const isEditOfShown = revisions.some(
		({replacements, substitutes}) =>
			shown && asked && replacements.get(shown.card) === asked.card && !substitutes.has(asked.card),
	);
	return (asked?.card === shown?.card || isEditOfShown) && asked?.options?.join('\n') === shown?.options?.join('\n');
}
