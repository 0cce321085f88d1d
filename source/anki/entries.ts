// The entries of a deck that show Anki's notes, and how they read.

import {crc32} from 'node:zlib';
import {fieldsOf} from '../decks/fields.js';
import {importMarkLines} from '../decks/formats/markdown/import-mark.js';
import {frontMatter, writeNote} from '../decks/formats/markdown/write.js';
import {readText} from '../decks/read-text.js';
import type {Card, Origin} from '../model/card.js';
import type {Entry, Note} from '../model/note.js';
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
export type Tied = {note: Note; cards: Map<number, Card>};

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
		const tied = family.find(({note}) => note.slot === slot);
		if (!tied) family.push({note: origin.note, cards: new Map([[ord, card]])});
		else if (tied.note === origin.note) tied.cards.set(ord, card);
	}
	return byId;
}

export function firstCardOf({cards}: Tied): Card {
	return cards.values().next().value as Card;
}
