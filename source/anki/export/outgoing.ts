// The notes of an export: first those that Anki gave us, then those that were written here.

import {existsSync, statSync} from 'node:fs';
import {dirname} from 'node:path';
import {uniqBy} from 'es-toolkit';
import {categoryOf} from '../../decks/anki-notes/names.js';
import {entryIdOf, type Version} from '../../decks/anki-notes/version.js';
import {isUnder, staysInside} from '../../decks/boundary.js';
import {type DeckFile, deckOf} from '../../decks/deck-file.js';
import type {Card} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import {lazy} from '../../support/collections.js';
import {firstCardOf, type Tied, tiedEntriesAmong, withMisplacedPutRight} from '../entries.js';
import type {KeptFile} from '../kept/kept-file.js';
import {keptMediaPath, withMediaRenamed} from '../kept/kept-media.js';
import type {KeptCard, KeptNote} from '../kept/kept-note.js';
import type {Shelf} from '../kept/shelf.js';
import {ourVersion} from '../merge/ours.js';
import {mergeVersions} from '../merge/versions.js';
import {hasNewConflict} from '../merge/words.js';
import {ankiDeckOf} from './deck-names.js';
import type {ExportedMedia} from './media.js';

/** `history` is the card of ours whose answers it gets. One that `isDeleted` here goes back suspended, as its note needs it. */
export type OutgoingCard = {
	ord: number;
	deck: string;
	kept?: KeptCard;
	card?: Card;
	history?: CardId;
	isDeleted?: boolean;
};

/** `kept` is the note as Anki last gave it. */
export type Outgoing = {
	guid: string;
	version: Version;
	kept?: {id: number; mod: number; version: Version};
	cards: OutgoingCard[];
};

/** A card stays in the deck that Anki has it in, unless its category was changed here. */
export function deckFor(card: Card, siblings: readonly KeptCard[], kept: KeptCard | undefined): string {
	const here = lazy(() => ankiDeckOf(deckOf(card), card.category));
	const isUnmoved = siblings.some(({deck, exportedTo}) => categoryOf(deck) === card.category || exportedTo === here());
	return isUnmoved ? (kept ?? (siblings[0] as KeptCard)).deck : here();
}

function cardsOfKept(note: KeptNote, entries: readonly Tied[]): OutgoingCard[] {
	const here = new Map(entries.flatMap(({cards}) => [...cards]));
	const ords = [...new Set([...note.cards.map(({ord}) => ord), ...here.keys()])].sort((one, other) => one - other);
	const hasGapsEntry = entries.some(({slot}) => slot === 'gaps');
	return ords.flatMap((ord): OutgoingCard | [] => {
		const card = here.get(ord);
		const kept = note.cards.find(other => other.ord === ord);
		if (card)
			return {
				ord,
				kept,
				card,
				history: card.id,
				deck: deckFor(card, hasGapsEntry || !kept ? note.cards : [kept], kept),
			};
		return kept ? {ord, kept, deck: kept.deck, history: kept.card, isDeleted: kept.hasEntry && !note.base} : [];
	});
}

export class KeptNotes {
	/** The files whose notes go out. */
	readonly files: KeptFile[];
	/** How many notes were deleted here, and a card of each that has a change which no field can take, or entries that disagree. */
	readonly summary = {deleted: 0, stranded: [] as Card[], conflicts: [] as Card[]};
	/** Their reviews stay in Anki's statistics, as when a card is deleted there. */
	readonly deletedCards: KeptCard[] = [];
	/** Only the notes that a search found go out. The others are not deleted. */
	readonly isPartial: boolean;
	readonly guids = new Set<string>();
	readonly #tied: ReadonlyMap<string, readonly Tied[]>;
	readonly #cards: readonly Card[];
	readonly #present: ReadonlyMap<CardId, Card>;
	readonly #media: ExportedMedia;
	readonly #keptIds = new Set<string>();
	readonly #histories = new Set<CardId>();
	readonly #root: string;

	/** A file goes out if a deck shows one of its notes, or if it lies in the folder that is exported. */
	constructor(
		decks: readonly DeckFile[],
		shelf: Shelf,
		from: string,
		media: ExportedMedia,
		only?: ReadonlySet<CardId>,
	) {
		const all = decks.flatMap(deck => deck.cards);
		const families = new Set(all.filter(({id}) => only?.has(id)).map(({family}) => family));
		this.isPartial = !!only;
		this.#cards = only ? all.filter(({family}) => families.has(family)) : all;
		this.#tied = tiedEntriesAmong(this.#cards);
		this.#present = new Map(this.#cards.map(card => [card.id, card]));
		this.#media = media;
		this.#root = decks[0]?.root ?? from;
		this.files = shelf.files.filter(
			file => (!only && isUnder(from, file.path)) || [...file.guids()].some(guid => this.#tied.has(entryIdOf(guid))),
		);
		for (const file of this.files) for (const guid of file.guids()) this.#keptIds.add(entryIdOf(guid));
	}

	/** Whether the card's note is among the kept ones. */
	holds({origin: {note}}: Card): boolean {
		return note.slot !== undefined && this.#keptIds.has(note.id ?? '');
	}

	*notes(): Generator<Outgoing> {
		// All come first, so that a picture which was added here takes the name of none of them.
		const renamings = new Map(this.files.map(file => [file, this.addMediaOf(file)]));
		for (const [file, renamed] of renamings) {
			for (const guid of file.guids()) {
				const outgoing = !this.guids.has(guid) && this.#outgoing(file, file.get(guid) as KeptNote, renamed);
				this.guids.add(guid);
				if (outgoing) yield outgoing;
			}
		}
	}

	/** The cards that are no part of those notes, each once. Call it after `notes`. */
	otherCards(): Card[] {
		return uniqBy(
			this.#cards.filter(({id}) => !this.#histories.has(id)),
			card => card.id,
		);
	}

	/** Returns the new name of each file that can't keep its own. */
	addMediaOf({head, mediaFolder}: KeptFile): Map<string, string> {
		const names = head.media.flatMap(name => {
			const path = keptMediaPath(mediaFolder, name);
			const isThere =
				path && existsSync(path) && statSync(path).isFile() && staysInside(path, this.#root, dirname(mediaFolder));
			return isThere ? [[name, this.#media.keep(name, path)] as const] : [];
		});
		return new Map(names.filter(([name, free]) => name !== free));
	}

	#outgoing(file: KeptFile, note: KeptNote, renamed: ReadonlyMap<string, string>): Outgoing | undefined {
		const entries = withMisplacedPutRight(this.#tied.get(entryIdOf(note.guid)) ?? [], note.cards, this.#present);
		if (entries.length === 0 && this.isPartial) return undefined;
		if (entries.length === 0 && note.cards.some(({hasEntry}) => hasEntry)) {
			this.summary.deleted++;
			this.deletedCards.push(...note.cards);
			return undefined;
		}
		const asKept = file.versionOf(note);
		const base = note.base ? file.versionOf(note.base) : asKept;
		const ours = ourVersion(base, note.cards, entries, this.#media);
		const merged = note.base ? mergeVersions(base, ours.version, asKept) : ours.version;
		const withNames = (version: Version): Version =>
			renamed.size === 0
				? version
				: {
						...version,
						fields: version.fields.map(html => withMediaRenamed(html, renamed)),
					};
		const cards = cardsOfKept(note, entries);
		const htmlOf = ({fields}: Version): string => fields.join();
		const [entry] = entries;
		const isInConflict = merged !== base && hasNewConflict(htmlOf(merged), htmlOf(base), htmlOf(asKept));
		if (entry && isInConflict) this.summary.conflicts.push(firstCardOf(entry));
		if (entry && ours.isStranded) this.summary.stranded.push(firstCardOf(entry));
		for (const {history} of cards) if (history) this.#histories.add(history);
		return {
			guid: note.guid,
			version: withNames(merged),
			kept: {id: note.id, mod: note.mod, version: withNames(asKept)},
			cards,
		};
	}
}
