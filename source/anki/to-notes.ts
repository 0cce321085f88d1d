import {hash} from 'node:crypto';
import {keepNumberedGaps} from '../content/numbered-gaps.js';
import {fieldsOf} from '../decks/fields.js';
import {type Writable, writeNote} from '../decks/formats/markdown/write.js';
import {readText} from '../decks/read-text.js';
import {type Card, noFile} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {cardsOf} from '../model/cards-of.js';
import {groupBy} from '../support/collections.js';
import type {AnkiCard} from './collection.js';
import type {Rendered} from './render-card.js';

/** One Anki card on its way in. `deck` is its top-level deck. */
export type Incoming = {
	source: Omit<AnkiCard, 'mid' | 'flds' | 'tags'>;
	fields: Rendered;
	id: CardId;
	/** What the first release made of it, if that was another text. */
	formerId?: CardId;
	deck: string;
	/** It is of a note type that our export made. */
	isOurs: boolean;
	/** How many cards its note has in the package. */
	siblingCount: number;
};

/** One entry of a deck file, and the cards that it makes. */
export type Entry = {note: Writable; cards: readonly Incoming[]};

/** The cards that Markdown text makes, if they are just these. History is attached by card id, so nothing less will do. */
export function readBack(text: string, cards: readonly Incoming[]): Card[] | undefined {
	const read = readText(text, {path: 'deck.md'}).notes.flatMap(note => cardsOf(note, noFile));
	return read.length === cards.length && read.every((card, index) => card.id === cards[index]?.id) ? read : undefined;
}

function entryOf(note: Writable, cards: readonly Incoming[]): Entry {
	const {source, siblingCount} = cards[0] as Incoming;
	const id = cards.length < siblingCount ? `anki-${hash('sha256', String(source.guid)).slice(0, 12)}` : undefined;
	return {note: {id, isImported: true, ...note}, cards};
}

/** The cards as one text with gaps, if that makes the very same cards. */
function asCloze(cards: readonly Incoming[]): Entry | undefined {
	const {fields} = cards[0] as Incoming;
	if (!fields.cloze) return undefined;
	const numbers = cards.map(({source}) => source.ord + 1);
	const question = keepNumberedGaps(fields.cloze.text, numbers);
	const note: Writable = {...fieldsOf(fields), kind: 'cloze', question, answer: '', hint: fields.cloze.hint};
	return readBack(writeNote(note), cards) ? entryOf(note, cards) : undefined;
}

/** A cloze note stays one entry. Any other has one for each card, and an id that says they are siblings. */
export function toEntries(cards: readonly Incoming[]): Entry[] {
	const alike = groupBy(cards, card => {
		const {cloze, category, also, note} = card.fields;
		return cloze ? JSON.stringify([card.source.guid, cloze, category, also, note]) : card;
	});
	return [...alike.values()].flatMap(group => asCloze(group) ?? group.map(card => entryOf(card.fields, [card])));
}
