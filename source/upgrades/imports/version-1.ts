// Imported decks of version 1 stay as they are until their package comes again. They have one entry for each card with
// no word of its note, and they knew neither tags nor extra fields, so a line that looks like one is a card's own text.

import {gapsBetween} from '../../content/gaps.js';
import type {ImportMark, Variant} from '../../decks/parsed-deck.js';
import {cardIdOf} from '../../model/card-id.js';
import type {Note} from '../../model/note.js';

/** Equal for the two directions of a card, and for the gaps of one text. */
function guessNoteId({question, answer}: Note): string {
	const gapped = gapsBetween(question, answer);
	const filled = gapped?.around.map((piece, index) => piece + (gapped.gaps[index]?.hidden ?? '')).join('');
	const [first = '', second = ''] = filled === undefined ? [question, answer].sort() : [filled];
	return cardIdOf({question: first, answer: second});
}

export function variantOfImport(mark: ImportMark | undefined): Variant | undefined {
	return mark?.version === 1 ? {hasExtras: false, hashesTags: true, noteIdOf: guessNoteId} : undefined;
}
