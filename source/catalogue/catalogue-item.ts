import type {DeckFile} from '../decks/deck-file.js';
import {deckNameOf, type FoundFile} from '../decks/folder.js';
import type {Counted, DeckSummary} from './deck-summary.js';

export type CatalogueItem = {
	found: FoundFile;
	/** Of the file and of the settings around it. When it changes, the deck is read again. */
	stamp?: string;
	/** One of many Markdown files, most of which are likely to be notes. It is not listed before it has been read. */
	isDoubtful?: boolean;
	/** From an earlier start, until it is counted again. */
	lastName?: string;
	deck?: DeckFile;
	/** May be out of date while the deck is counted again. */
	summary?: DeckSummary;
	/** It is there once the deck has been counted as it is now. A file with no cards may have nothing more. */
	counted?: Counted | 'empty';
	/** Finishes the summary of a deck with an exam, whose forecast is too slow to make the totals wait for it. */
	plan?: () => Partial<DeckSummary>;
};

export function nameOf({found, summary, lastName}: CatalogueItem): string {
	return (summary ? summary.name : lastName) || deckNameOf(found);
}

export function isAnkiPackage({found}: CatalogueItem): boolean {
	return found.kind === 'anki-package';
}

/** The empty folder name stands for the whole catalogue. A deck in parts is a folder under the name of its first file. */
export function isIn(folder: string, {found}: CatalogueItem): boolean {
	return folder === '' || found.whole === folder || found.relativePath.startsWith(`${folder}/`);
}

/** As far as is known, the file still holds no cards. */
export function isNoDeck({summary, counted}: CatalogueItem): boolean {
	return !!summary?.whyNoDeck && !!counted;
}

/** At least one item, and more until the deadline. `first` leads if it is among them. */
export function* inTime(
	items: readonly CatalogueItem[],
	deadline: number,
	first?: CatalogueItem,
): Generator<CatalogueItem> {
	for (const item of new Set(first && items.includes(first) ? [first, ...items] : items)) {
		yield item;
		if (performance.now() > deadline) return;
	}
}
