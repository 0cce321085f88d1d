// `Name.anki.jsonl` beside `Name.md` holds the deck's notes as Anki has them, and all that they need there.

import {type KeptType, type NoteType, noteTypeOf} from '../../decks/anki-notes/note-type.js';
import type {AnkiDeck, Preset} from '../../decks/anki-notes/schema.js';
import {type Version, versionOf} from '../../decks/anki-notes/version.js';
import {mediaFolderOf} from '../../decks/folder.js';
import {lazy} from '../../support/collections.js';
import {UserError} from '../../support/errors.js';
import type {Setup} from '../package/setup.js';
import type {KeptNote, KeptVersion} from './kept-note.js';
import {RecordFile} from './record-file.js';

export type Head = {
	types: KeptType[];
	decks: AnkiDeck[];
	presets: Preset[];
	/** Only a collection package has the learner's own settings, and `isWhole` says that these are from one. */
	collection?: Pick<Setup, 'config' | 'createdAt'> & {isWhole: boolean};
	/** The names of the files that came with the notes. */
	media: string[];
	/** The JSON of the reviews of deleted cards, by their ids. Anki's statistics count them. */
	strays: Record<string, string>;
};

export const keptEnding = '.anki.jsonl';

export function keptPathOf(deck: string): string {
	return deck.replace(/\.\w+$/, '') + keptEnding;
}

export class KeptFile extends RecordFile<Head, KeptNote> {
	readonly types = lazy(
		() => new Map(this.head.types.map(noteTypeOf).map((type): [string, NoteType] => [type.key, type])),
	);

	constructor(path: string) {
		super(path, 'flashcards-anki', {types: [], decks: [], presets: [], media: [], strays: {}});
	}

	get deckPath(): string {
		return `${this.path.slice(0, -keptEnding.length)}.md`;
	}

	get mediaFolder(): string {
		return mediaFolderOf(this.deckPath);
	}

	versionOf(kept: KeptVersion): Version {
		const type = this.types().get(kept.type);
		if (!type)
			throw new UserError(`${this.path}:1: a note type is missing. Move the file away, and import the package again.`);
		return versionOf(type, kept);
	}
}
