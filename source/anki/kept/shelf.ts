import {readdirSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {isUnder, staysInside} from '../../decks/boundary.js';
import type {DeckFile} from '../../decks/deck-file.js';
import {deckFileOf} from '../../decks/deck-parts.js';
import {memoize} from '../../support/collections.js';
import {KeptFile, keptEnding, keptPathOf} from './kept-file.js';
import type {KeptNote} from './kept-note.js';

export type Kept = {file: KeptFile; note: KeptNote};

function keptPathsIn(folder: string, root: string): string[] {
	try {
		const paths = readdirSync(folder).flatMap(name =>
			name.endsWith(keptEnding) && !name.startsWith('.') ? join(folder, name) : [],
		);
		return paths.filter(path => staysInside(path, root, folder)).sort();
	} catch {
		return [];
	}
}

/** The kept notes that bear on some decks. An entry finds its note by its id, wherever among them it has been moved. */
export class Shelf {
	/** For the notes that were written here. It is in the data folder, as their decks are the learner's alone. */
	readonly own: KeptFile;
	readonly files: KeptFile[] = [];

	/** The one object for a path, whether or not its file exists yet. */
	readonly at = memoize((path: string) => new KeptFile(path));

	/** `folder` is looked in even if it has no deck. */
	constructor(decks: readonly DeckFile[], folder: string, home: string) {
		const roots = new Map([[folder, folder]]);
		for (const {path, root, importMark, cards} of decks) {
			if (!importMark && !cards.some(({origin}) => origin.note.slot)) continue;
			for (let above = dirname(deckFileOf(path)); above === root || isUnder(root, above); above = dirname(above)) {
				roots.set(above, root);
				if (above === dirname(above)) break;
			}
		}
		this.own = this.at(join(home, `own${keptEnding}`));
		const paths = [...roots].flatMap(([place, root]) => keptPathsIn(place, root));
		this.files.push(...new Set(paths.map(this.at).filter(file => file !== this.own)));
	}

	/** The file for a deck's notes. All the parts of a deck share that of the first. */
	beside(deck: string): KeptFile {
		return this.at(keptPathOf(deckFileOf(deck)));
	}

	/** As a deck's file keeps it. */
	find(guid: string): Kept | undefined {
		const file = this.files.find(other => other.has(guid));
		return file && {file, note: file.get(guid) as KeptNote};
	}

	findOwn(guid: string): Kept | undefined {
		const note = this.own.get(guid);
		return note && {file: this.own, note};
	}
}
