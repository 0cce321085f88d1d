// The files of imports of versions 1 and 2, as their entries are tied to their notes.

import type {DeckFile} from '../../decks/deck-file.js';
import {writeNote} from '../../decks/formats/markdown/write.js';
import type {Change} from '../../decks/revise.js';

/** Those imports put later cards, and the rest of a large deck, into `Name 2.md` beside `Name.md`. */
export function isOverflow({path}: DeckFile, first: string): boolean {
	return path !== first && path.replace(/ \d+(?=\.md$)/, '') === first;
}

/** Whether nothing is left of such a file but its front matter and its headings. */
export function isEmptiedOverflow(deck: DeckFile, first: string, bytes: Buffer): boolean {
	const body = bytes.toString().replace(/^---.*?\n---/s, '');
	return isOverflow(deck, first) && body.split('\n').every(line => /^\s*$|^## /.test(line));
}

/** Version 1 knew no tags and no extra fields, so text that looks like those is written again, with its escapes. */
export function firstImportChanges({importMark, cards}: DeckFile, others: readonly Change[]): Change[] {
	const changed = new Set(others.map(({note}) => note));
	const notes = importMark?.version === 1 ? new Set(cards.map(({origin}) => origin.note)) : [];
	return [...notes].flatMap(note =>
		!changed.has(note) && /^\\ *(?:[Tt]ags:|Note \()/m.test(writeNote(note)) ? {note, entries: [note]} : [],
	);
}
