import {type DeckFile, readFoundFile} from '../decks/deck-file.js';
import type {FoundFile} from '../decks/folder.js';
import {followEdits} from '../progress/follow-edits.js';
import {adoptWrittenSchedules} from '../progress/written-schedules.js';
import type {Profile} from './profile.js';

/** Reads a deck. History follows the cards that were edited since it was last read, and cards take over any schedule written beside them. */
export function openDeck(found: FoundFile, {progress, settingsFiles}: Profile): DeckFile {
	const deck = readFoundFile(found, settingsFiles);
	progress.write(log => followEdits(log, deck));
	adoptWrittenSchedules(progress, deck.cards);
	return deck;
}

/** The deck's name, or else the innermost folder that holds all of them. */
export function titleOf(decks: readonly DeckFile[]): string {
	const [first] = decks;
	if (decks.every(({found}) => (found.whole ?? found) === (first?.found.whole ?? first?.found)))
		return first?.name ?? '';
	return first?.folders.findLast(folder => decks.every(({folders}) => folders.includes(folder))) ?? 'All decks';
}
