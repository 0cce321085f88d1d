// Decks that the first release imported from Anki have one entry for each card, and no word of their notes.

import {gapsBetween} from '../../../content/gaps.js';
import {cardIdOf} from '../../../model/card-id.js';
import type {Note} from '../../../model/note.js';

/** Equal for the two directions of a card, and for the gaps of one text. Here only the text can tell. */
export function guessNoteId({question, answer}: Note): string {
	const gapped = gapsBetween(question, answer);
	const filled = gapped?.around.map((piece, index) => piece + (gapped.gaps[index]?.hidden ?? '')).join('');
	const [first = '', second = ''] = filled === undefined ? [question, answer].sort() : [filled];
	return cardIdOf({question: first, answer: second});
}

/** In such a deck a `Tags:` line may be a card's own text, so it counts only with a # before its first tag. */
export function withHashedTags(tags: string): string {
	return tags && (tags.startsWith('"') ? `# ${tags}` : `#${tags}`);
}
