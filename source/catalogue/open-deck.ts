import {type DeckFile, readFoundFile} from '../decks/deck-file.js';
import {deckNameOf, type FoundFile} from '../decks/folder.js';
import type {Card} from '../model/card.js';
import {type CardId, cardIdOf} from '../progress/card-id.js';
import {followEdits} from '../progress/follow-edits.js';
import type {Progress} from '../progress/progress.js';

/** A deck file that has been read, with the id of each card. */
export type OpenDeck = DeckFile & {name: string; ids: readonly CardId[]};

/** A card and the deck that it is written in. */
export type PlacedCard = {deck: OpenDeck; card: Card};

/** Reads a deck, and lets history follow the cards that were edited since it was last read. */
export function openDeck(found: FoundFile, progress: Progress): OpenDeck {
	const file = readFoundFile(found);
	const ids = file.cards.map(cardIdOf);
	progress.write(log => followEdits(log, file.path, file.cards, ids));
	return {...file, name: file.title ?? deckNameOf(found), ids};
}

export function titleOf(decks: readonly OpenDeck[]): string {
	return decks.length === 1 ? (decks[0]?.name ?? '') : 'All decks';
}
