import {setImmediate as breathe} from 'node:timers/promises';
import {cardIdOf} from '../model/card-id.js';
import {groupBy, inBatches} from '../support/collections.js';
import type {Collection} from './collection.js';
import {isOwnType} from './export/note-types.js';
import {formerIdOf} from './former-id.js';
import {renderCard} from './render-card.js';
import type {Incoming} from './to-notes.js';

/** Between batches the screen can draw. */
const batchSize = 500;

/** `skipped` counts by reason, and `embedded` has the pictures that stand in the fields themselves. */
export async function readCards(
	collection: Collection,
	onProgress: (share: number) => void,
): Promise<{cards: Incoming[]; skipped: Map<string, number>; embedded: Map<string, string>}> {
	const cards: Incoming[] = [];
	const skipped = new Map<string, number>();
	const embedded = new Map<string, string>();
	let done = 0;
	for (const batch of inBatches(collection.cards(), batchSize)) {
		for (const card of batch) {
			const deck = collection.deckNames.get(card.did) ?? 'Default';
			const noteType = collection.noteTypes.get(card.mid);
			const [fields, formerId] = [renderCard(card, noteType, deck, embedded), formerIdOf(card, noteType, deck)];
			// A row from SQLite takes several times the memory of this, even without its text.
			const {id, guid, did, ord, mod, noteMod, type, queue, due, ivl, data} = card;
			const source = {id, guid, did, ord, mod, noteMod, type, queue, due, ivl, data};
			if ('reason' in fields) skipped.set(fields.reason, (skipped.get(fields.reason) ?? 0) + 1);
			else
				cards.push({
					source,
					fields,
					id: cardIdOf(fields),
					formerId,
					isOurs: isOwnType(noteType),
					deck: deck.split('::')[0] || 'Default',
					siblingCount: 1,
				});
		}
		done += batch.length;
		onProgress(done / collection.cardCount);
		await breathe();
	}
	for (const siblings of groupBy(cards, ({source}) => source.guid).values()) {
		for (const card of siblings) card.siblingCount = siblings.length;
	}
	return {cards, skipped, embedded};
}
