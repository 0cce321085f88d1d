import {type DeckFile, readFoundFile} from '../decks/deck-file.js';
import type {FoundFile} from '../decks/folder.js';
import {followEdits} from '../progress/follow-edits.js';
import type {Profile} from './profile.js';

/** Reads a deck, and lets history follow the cards that were edited since it was last read. */
export function openDeck(found: FoundFile, {progress, settingsFiles}: Profile): DeckFile {
	const deck = readFoundFile(found, settingsFiles);
	progress.write(log => followEdits(log, deck));
	return deck;
}

export function titleOf(decks: readonly DeckFile[]): string {
	return decks.length === 1 ? (decks[0]?.name ?? '') : 'All decks';
}
