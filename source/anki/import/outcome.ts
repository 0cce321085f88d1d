// What became of a note's cards, once it is known what the decks will hold.

import {deckOf} from '../../decks/deck-file.js';
import type {CardId} from '../../model/card-id.js';
import {ankiDeckOf} from '../export/deck-names.js';
import type {Placement} from '../kept/kept-note.js';
import type {PlacedCard} from './placed.js';
import type {Taken} from './taken.js';

/** `isRefused` says that a deck could not take its change. `placed` are its cards in the files that are written. */
export type Outcome = {taken: Taken; isRefused: boolean; placed: readonly PlacedCard[]};

/** The card that gets the history of the Anki card with this `ord`. Nothing for one that can't be played. */
export function cardIdAt({taken, isRefused, placed}: Outcome, ord: number): CardId | undefined {
	const written = placed.find(card => card.ord === ord)?.id ?? (isRefused ? undefined : taken.after?.get(ord));
	return written ?? taken.here?.get(ord)?.id ?? taken.deleted?.get(ord);
}

/** What is not given stays as it was kept. */
export function placementAt(outcome: Outcome, ord: number): Placement {
	const {taken, isRefused} = outcome;
	const card = cardIdAt(outcome, ord);
	const placed = outcome.placed.find(other => other.ord === ord);
	const here = taken.isBorrowed || (taken.isAdopted && isRefused) ? undefined : taken.here?.get(ord);
	// A note with no changes may stand in a file that was written for another's.
	const isRewritten = !isRefused && taken.pristine !== undefined;
	const isPristine = taken.pristine === true || taken.pristine?.has(placed?.checksum ?? '');
	const placement: Placement = {};
	if (card) placement.card = card;
	if (placed || here || taken.deleted?.has(ord)) placement.hasEntry = true;
	if (here && taken.isOurs) placement.exportedTo = ankiDeckOf(deckOf(here), here.category);
	if (isRewritten) placement.checksum = isPristine ? placed?.checksum : undefined;
	if (!isRefused && taken.answerFields?.get(ord)) placement.answerField = taken.answerFields.get(ord);
	return placement;
}
