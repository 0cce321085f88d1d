// The entries of a deck that show Anki's notes, and how they read.

import {crc32} from 'node:zlib';
import {fieldsOf} from '../decks/fields.js';
import {importMarkLines} from '../decks/formats/markdown/import-mark.js';
import {frontMatter, writeNote} from '../decks/formats/markdown/write.js';
import {readText} from '../decks/read-text.js';
import type {Card, Origin} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Entry, Note} from '../model/note.js';
import {groupBy} from '../support/collections.js';
import {UserError} from '../support/errors.js';

/** The notes in Markdown that an import wrote. Nothing if it is past a limit. */
export function readEntries(markdown: string): Note[] | undefined {
	try {
		return readText(markdown, {path: 'deck.md'}).notes;
	} catch (error) {
		if (error instanceof UserError) return undefined;
		throw error;
	}
}

/** The entry as a deck would give it back. Nothing if a deck can't hold it. */
export function asRead(entry: Entry): Entry | undefined {
	const [note, ...others] = readEntries(`${frontMatter('', ...importMarkLines(''))}\n${writeNote(entry)}\n`) ?? [];
	return note && others.length === 0
		? {...fieldsOf(note), category: entry.category, kind: note.kind, id: entry.id, slot: entry.slot}
		: undefined;
}

/** Changes with any of its texts, but not with its category. */
export function checksumOf({question, answer, hint = '', note = '', tags = [], extras = []}: Entry): string {
	const texts = [question, answer, hint, note, tags.join(' '), ...extras.flatMap(({name, text}) => [name, text])];
	return crc32(texts.join('\0')).toString(36);
}

/** Which card of its Anki note a card of a tied entry is. Nothing for one that only this app asks, the other way round. */
function ordOf({note: {slot}, face}: Origin): number | undefined {
	if (typeof face === 'number') return face - 1;
	return face === 'forward' && typeof slot === 'number' ? slot - 1 : undefined;
}

/** An entry whose `ID` line ties it to an Anki note, and its cards by their `ord`. */
export type Tied = {note: Note; slot: Note['slot']; cards: Map<number, Card>; isMisplaced?: boolean};

/** By the id in that line. An entry that was copied to make another card has it too, and only the first counts. */
export function tiedEntriesAmong(cards: Iterable<Card>): Map<string, Tied[]> {
	const byId = new Map<string, Tied[]>();
	for (const card of cards) {
		const {origin} = card;
		const {id, slot} = origin.note;
		const ord = slot === undefined ? undefined : ordOf(origin);
		if (id === undefined || ord === undefined) continue;
		if (!byId.has(id)) byId.set(id, []);
		const family = byId.get(id) as Tied[];
		const tied = family.find(other => other.slot === slot);
		if (!tied) family.push({note: origin.note, slot, cards: new Map([[ord, card]])});
		else if (tied.note === origin.note) tied.cards.set(ord, card);
	}
	return byId;
}

/** A new entry may have come between an entry and its line, or be a copy above it. The one that is unchanged keeps the note,
 * as it does when the line is lost. */
export function withMisplacedPutRight(
	entries: readonly Tied[],
	kept: ReadonlyArray<{ord: number; card?: CardId; hasEntry?: boolean}>,
	present: ReadonlyMap<CardId, Card>,
): Tied[] {
	const placed = entries.map((tied): Tied => {
		const originals = kept.flatMap(({ord, card}) =>
			tied.cards.has(ord) && card && present.get(card) ? [[ord, present.get(card) as Card] as const] : [],
		);
		const [, original] = originals[0] ?? [];
		const isInPlace = originals.some(([ord, card]) => tied.cards.get(ord)?.id === card.id);
		const isNeighbour =
			original?.file === firstCardOf(tied).file && [undefined, tied.note.id].includes(original.origin.note.id);
		return original && !isInPlace && isNeighbour && original.origin.note !== tied.note
			? {note: original.origin.note, slot: tied.slot, cards: new Map(originals), isMisplaced: true}
			: tied;
	});
	const unmarked = kept.flatMap(({ord, card: id, hasEntry}) => {
		const card = hasEntry && id ? present.get(id) : undefined;
		return card && card.origin.note.id === undefined && !placed.some(({cards}) => cards.has(ord))
			? [[ord, card] as const]
			: [];
	});
	const found = Array.from(
		groupBy(unmarked, ([, card]) => card.origin.note),
		([note, cards]): Tied => {
			const slot = note.kind === 'cloze' ? 'gaps' : (cards[0]?.[0] ?? 0) + 1;
			return {note, slot, cards: new Map(cards), isMisplaced: true};
		},
	);
	return [...placed, ...found];
}

export function firstCardOf({cards}: Tied): Card {
	return cards.values().next().value as Card;
}
