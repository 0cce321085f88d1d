// What the deck files will hold once an import has written them.

import {hash} from 'node:crypto';
import {type Card, type CardFile, noFile} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import {cardsOf} from '../../model/cards-of.js';
import type {Note} from '../../model/note.js';
import {type BriefReading, briefCardsOf} from '../../progress/index/reading.js';
import {checksumOf, tiedEntriesAmong} from '../entries.js';

export type PlacedCard = {ord: number; id: CardId; checksum: string};

/** A copy, so that the text of its whole file can be freed. */
const detached = (text: string): string => Buffer.from(text).toString();

/** The cards of the tied entries in the files that are written, by the id of their note. */
export class Placed {
	readonly #byEntryId = new Map<string, PlacedCard[]>();
	/** What reading each new file will give. */
	readonly readings: BriefReading[] = [];

	of(entryId: string): readonly PlacedCard[] {
		return this.#byEntryId.get(entryId) ?? [];
	}

	/** Returns the file's cards. */
	add(notes: readonly Note[], file: CardFile = noFile): Card[] {
		const cards = notes.flatMap(note => cardsOf(note, file));
		for (const [id, entries] of tiedEntriesAmong(cards)) {
			const placed = entries.flatMap(({note, cards: own}) => {
				const checksum = checksumOf(note);
				return Array.from(own, ([ord, card]) => ({ord, id: card.id, checksum}));
			});
			this.#byEntryId.set(detached(id), [...this.of(id), ...placed]);
		}
		return cards;
	}

	/** Returns the number of its cards. */
	addNewFile(path: string, text: string, notes: readonly Note[]): number {
		const cards = this.add(notes);
		const brief = briefCardsOf(cards).map(card => ({
			...card,
			question: detached(card.question),
			answer: detached(card.answer),
		}));
		this.readings.push({path, digest: hash('sha256', text), cards: () => brief});
		return cards.length;
	}
}
