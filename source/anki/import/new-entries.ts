import {writeHeading, writeNote} from '../../decks/formats/markdown/write.js';
import type {Entry} from '../../model/note.js';
import {compareText} from '../../support/text.js';

/** As bytes, which take half the memory of text with one letter beyond Latin, and none of the heap's. */
export type WrittenEntry = {category: string; bytes: Buffer};

/** A review reads a card's whole file to ask it, and an edit does so a few times. So a deck is kept in files of about this many bytes. */
export const partSize = 200_000;

/** The entries that an import adds, by the name of their top-level deck. */
export class NewEntries {
	readonly #byDeck = new Map<string, WrittenEntry[]>();

	add(deck: string, entry: Entry): void {
		const written = {category: entry.category, bytes: Buffer.from(writeNote(entry))};
		const entries = this.#byDeck.get(deck);
		if (entries) entries.push(written);
		else this.#byDeck.set(deck, [written]);
	}

	/** Each deck's by category. They are forgotten as they are given. */
	*drain(): Generator<[deck: string, entries: WrittenEntry[]]> {
		for (const [deck, entries] of this.#byDeck) {
			this.#byDeck.delete(deck);
			yield [deck, entries.sort((one, other) => compareText(one.category, other.category))];
		}
	}
}

/** Takes entries from the start of the list, until they fill `room` bytes. */
export function takePart(entries: WrittenEntry[], room = partSize): WrittenEntry[] {
	let count = 0;
	let size = 0;
	for (const {bytes} of entries) {
		if (size >= room) break;
		size += bytes.length;
		count++;
	}
	return entries.splice(0, count);
}

export function markdownOf(entries: readonly WrittenEntry[]): string {
	const pieces = entries.flatMap(({category, bytes}, index) => [
		Buffer.from(category === entries[index - 1]?.category ? '\n' : `\n${writeHeading(category)}\n\n`),
		bytes,
		Buffer.from('\n'),
	]);
	return Buffer.concat(pieces).toString();
}
