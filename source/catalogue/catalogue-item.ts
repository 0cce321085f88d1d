import type {DeckFile} from '../decks/deck-file.js';
import {deckNameOf, type FoundFile} from '../decks/folder.js';
import type {IndexedDeck} from '../progress/index/deck-index.js';

export type CatalogueItem = {
	found: FoundFile;
	/** What the index has from the file's last reading, by this process or an earlier one. */
	indexed?: IndexedDeck;
	/** Whether that reading still held when the file was last looked at. */
	isCurrent?: boolean;
	/** That reading itself, once its cards have been wanted. */
	deck?: DeckFile;
};

export function nameOf({found, indexed}: CatalogueItem): string {
	return indexed?.title || deckNameOf(found);
}

export function isAnkiPackage({found}: CatalogueItem): boolean {
	return found.kind === 'anki-package';
}

/** The empty folder name stands for the whole catalogue. A deck in parts is a folder under the name of its first file. */
export function isIn(folder: string, {found}: CatalogueItem): boolean {
	return folder === '' || found.whole === folder || found.relativePath.startsWith(`${folder}/`);
}
