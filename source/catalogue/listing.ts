import {type FoundFile, findDeckFiles, findDeckFilesQuickly} from '../decks/folder.js';
import type {CatalogueItem} from './catalogue-item.js';
import {isFolder} from './places.js';
import {isVault, itemsOf, type Remembered} from './remembered.js';

function firstLook(path: string, remembered?: Remembered): FoundFile[] | undefined {
	if (!remembered) return findDeckFilesQuickly(path);
	return isVault(remembered) && isFolder(path) ? undefined : findDeckFiles(path);
}

/** The files under a path. A vault is slow to search, so it starts from the decks that it had last time, if any. */
export class Listing {
	items: CatalogueItem[];
	isSearched: boolean;
	readonly #path: string;
	#remembered: Remembered | undefined;

	constructor(path: string, remembered?: Remembered) {
		const found = firstLook(path, remembered);
		const lastTime = remembered?.listed.map(({found, summary}) => ({found, lastName: summary?.name}));
		this.items = found ? itemsOf(found, remembered) : (lastTime ?? []);
		this.isSearched = !!found;
		this.#path = path;
		this.#remembered = found ? undefined : remembered;
	}

	/** Nothing is known of what it holds. */
	get isBlank(): boolean {
		return !this.isSearched && !this.#remembered;
	}

	/** A file that is still there keeps its item. */
	search(): void {
		const known = new Map(this.items.map(item => [item.found.path, item]));
		let found: FoundFile[] = [];
		try {
			found = findDeckFiles(this.#path);
		} catch (error) {
			// A folder that goes while it is open is an empty one, until it is back.
			if (!this.isSearched) throw error;
		}
		this.items = itemsOf(found, this.#remembered).map(item => {
			const old = known.get(item.found.path);
			return old && old.found.whole === item.found.whole ? old : item;
		});
		this.isSearched = true;
		this.#remembered = undefined;
	}
}
