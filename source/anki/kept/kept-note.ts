import type {AnkiCard, LogRow} from '../../decks/anki-notes/schema.js';
import type {VersionText} from '../../decks/anki-notes/version.js';
import type {CardId} from '../../model/card-id.js';

/** How an Anki card stood here when it last came. */
export type Placement = {
	/** The card of ours that has its history. */
	card?: CardId;
	/** An entry was written for it. If that is gone, the learner has deleted the card. */
	hasEntry?: boolean;
	/** Of the entry, if that was just as the note shows. */
	checksum?: string;
	/** The field that its entry has as the answer. */
	answerField?: string;
	/** For a card that was written here, the deck that its file and its category then stood for. */
	exportedTo?: string;
};

/** `log` is the JSON of its reviews, left as text because most are only passed on. */
export type KeptCard = AnkiCard & Placement & {log: string};

/** `type` is the key of a note type. */
export type KeptVersion = VersionText & {type: string};

/** A note as Anki last gave it. With a `base`, its deck could not take the change, and still shows that version. */
export type KeptNote = KeptVersion & {guid: string; id: number; mod: number; base?: KeptVersion; cards: KeptCard[]};

export function logOf({log}: KeptCard): LogRow[] {
	return JSON.parse(log);
}
