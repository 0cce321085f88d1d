// Finds a file by its name alone, as Obsidian does, and as an Anki export beside its collection.media needs.

import {existsSync, readdirSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {maxBy} from 'es-toolkit';
import {mediaKindOf} from '../content/media-names.js';
import {deckFileOf} from '../decks/deck-parts.js';
import {limits} from '../decks/limits.js';
import {groupBy} from '../support/collections.js';
import {caseless} from '../support/paths.js';

const keyOf = (path: string): string => caseless(path).replaceAll('\\', '/');

function mediaUnder(root: string, depth: number): string[] {
	const found: string[] = [];
	const folders = [{folder: root, level: 0}];
	let seen = 0;
	for (const {folder, level} of folders) {
		if (seen > limits.filesInFolder) break;
		try {
			for (const entry of readdirSync(folder, {withFileTypes: true})) {
				seen++;
				if (!entry.isDirectory() && mediaKindOf(entry.name)) found.push(join(folder, entry.name));
				else if (entry.isDirectory() && level < depth && !/^(?:\.|node_modules$)/.test(entry.name))
					folders.push({folder: join(folder, entry.name), level: level + 1});
			}
		} catch {
			// What can't be listed is not found.
		}
	}
	return found;
}

/** Another imported deck may well have a different picture of the same name. */
function isOtherDecks(path: string, deck: string): boolean {
	const owner = dirname(path).replace(/\.media$/, '.md');
	return dirname(path).endsWith('.media') && owner !== deckFileOf(deck) && existsSync(owner);
}

/** Gives the file under `root` whose path ends in a name, whatever its case, and the nearest to the deck if there are several. */
export function nameIndex(root: string, depth: number): (name: string, deck: string) => string | undefined {
	const byName = groupBy(mediaUnder(root, depth), path => keyOf(basename(path)));
	return (name, deck) => {
		const wanted = keyOf(name).replace(/^(?:[.@]{0,2}\/)+/, '');
		const matches = byName
			.get(basename(wanted))
			?.filter(path => keyOf(path).endsWith(`/${wanted}`) && !isOtherDecks(path, deck));
		return maxBy(matches ?? [], path => (path.startsWith(join(dirname(deck), '/')) ? 0 : -1e6) - path.length);
	};
}
