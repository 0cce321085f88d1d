// What an import is to do about one note. Nothing is written until every note has one of these.

import type {AnkiNote} from '../../decks/anki-notes/schema.js';
import type {Version} from '../../decks/anki-notes/version.js';
import type {DeckFile} from '../../decks/deck-file.js';
import type {Change} from '../../decks/revise.js';
import type {Card} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import type {ExportedMedia} from '../export/media.js';
import type {KeptFile} from '../kept/kept-file.js';
import type {KeptVersion} from '../kept/kept-note.js';
import type {SentVersions} from '../kept/sent.js';
import type {Kept, Shelf} from '../kept/shelf.js';
import type {NewEntries} from './new-entries.js';
import type {Whereabouts} from './whereabouts.js';

export type Taken = {
	/** Where the note is kept. The name of a top-level deck stands for the file of that deck, which may be yet to be made. */
	home: KeptFile | string;
	/** Anki had the note from our export. */
	isOurs?: boolean;
	/** Its entries are just as the note shows, or those are that have one of these checksums. */
	pristine?: true | ReadonlySet<string>;
	/** By `ord`, the cards that were here already. */
	here?: ReadonlyMap<number, Card>;
	/** They belong to another note or deck, and only read the same. */
	isBorrowed?: boolean;
	/** By `ord`, the cards as they will be, for a note whose entries are not tied to it. */
	after?: ReadonlyMap<number, CardId>;
	/** By `ord`, the cards that the learner has deleted. */
	deleted?: ReadonlyMap<number, CardId>;
	/** By `ord`, the field that each card's entry has as its answer. */
	answerFields?: ReadonlyMap<number, string | undefined>;
	/** By `ord`, the cards that an earlier import made, where they have been reworded past following. */
	former?: ReadonlyMap<number, CardId | undefined>;
	/** Its `ID` line stands under another entry, so the line says nothing of its cards. */
	isMisplaced?: boolean;
	changes?: ReadonlyArray<{deck: DeckFile; change: Change}>;
	/** The version that the decks go on showing, should they refuse the changes. */
	shown?: KeptVersion;
	isAdopted?: boolean;
	hasConflict?: boolean;
	skipped?: readonly string[];
};

export type Surroundings = {
	here: Whereabouts;
	shelf: Shelf;
	sent: SentVersions;
	fresh: NewEntries;
	/** Names the pictures that were added here, as an export would. */
	media: ExportedMedia;
};

/** `theirs` is the package's version, or the kept one if that is newer. */
export type Incoming = {note: AnkiNote; theirs: Version; kept?: Kept; isOlder: boolean};
