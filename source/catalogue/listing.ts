import {partition} from 'es-toolkit';
import {
	asFoundIn,
	type FoundFile,
	findFiles,
	findFilesQuickly,
	isFoundSyncFile,
	isMarkdownFile,
} from '../decks/folder.js';
import {countOf} from '../support/collections.js';
import {isFolder} from './places.js';

const manyNotes = 100;

/** The files under a path. A vault is slow to search, so at first it has the decks that the index knows of, if any. */
export class Listing {
	files: readonly FoundFile[] = [];
	syncFiles: readonly FoundFile[] = [];
	isSearched = false;
	/** Most of its Markdown files are then likely to be notes, and no decks. */
	hasManyNotes = false;
	readonly #path: string;

	/** `known` are the paths of the decks that the index has under it, beside so many `notes` with no cards. */
	constructor(path: string, known: readonly string[], notes: number) {
		this.#path = path;
		const found = notes > manyNotes && isFolder(path) ? undefined : findFilesQuickly(path);
		if (found) this.#take(found);
		else this.files = isFolder(path) ? asFoundIn(path, known) : [];
	}

	search(): void {
		try {
			this.#take(findFiles(this.#path));
		} catch (error) {
			if (!this.isSearched) throw error;
			// A folder that goes while it is open is an empty one, until it is back.
			this.#take([]);
		}
	}

	#take(found: readonly FoundFile[]): void {
		[this.syncFiles, this.files] = partition(found, isFoundSyncFile);
		this.hasManyNotes = countOf(found, isMarkdownFile) > manyNotes;
		this.isSearched = true;
	}
}
