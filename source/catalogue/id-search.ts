// Finds cards in outlines by their ids, without cutting out every id.

import type {CardId} from '../model/card-id.js';
import {addIfNew, memoizeWeakly, sumOf} from '../support/collections.js';
import {cardIdAt, type DeckOutline, idAt, idLength} from './deck-outline.js';

/** A small number that few other ids have. Looking it up is far quicker than cutting the id out and looking that up. */
function fingerprintAt(ids: string, place: number): number {
	let fingerprint = 0;
	for (let at = 0; at < 6; at++) fingerprint = (fingerprint * 67 + ids.charCodeAt(place * idLength + at)) & 0xfffffff;
	return fingerprint;
}

const fingerprintsOf = memoizeWeakly((ids: ReadonlySet<CardId>) => new Set([...ids].map(id => fingerprintAt(id, 0))));

export function indexesOf(outline: DeckOutline, wanted: ReadonlySet<CardId>, isReversed = false): number[] {
	const found: number[] = [];
	const fingerprints = fingerprintsOf(wanted);
	for (let index = 0; wanted.size > 0 && index < outline.categories.length; index++) {
		const place = index * 2 + Number(isReversed);
		if (fingerprints.has(fingerprintAt(outline.ids, place)) && wanted.has(idAt(outline, place))) found.push(index);
	}
	return found;
}

/** Says of each of the decks' cards in turn whether no equal one came before it. */
export function firstSightings(outlines: readonly DeckOutline[]): (outline: DeckOutline, index: number) => boolean {
	const sharers = new Uint8ClampedArray(sumOf(outlines, ({categories}) => categories.length) * 16 + 1);
	const slotOf = ({ids}: DeckOutline, index: number): number => fingerprintAt(ids, index * 2) % sharers.length;
	for (const outline of outlines) {
		for (let index = 0; index < outline.categories.length; index++) (sharers[slotOf(outline, index)] as number)++;
	}
	const seen = new Set<CardId>();
	return (outline, index) => sharers[slotOf(outline, index)] === 1 || addIfNew(seen, cardIdAt(outline, index));
}
