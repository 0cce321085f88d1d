import {areMostlyNotEnglish} from '../grading/language.js';
import type {Card} from './card.js';
import type {Side} from './deck-settings.js';

/** The language of a side as the card is asked, if the deck says what it is. */
export function languageOf({file, origin}: Card, side: Side): string | undefined {
	const [first, second] = file.settings.language ?? [];
	const written = origin.face === 'reverse' ? otherSide(side) : side;
	if (second) return written === 'question' ? first : second;
	const isForeign = (which: Side): boolean => areMostlyNotEnglish(file.cards.map(card => card.origin.note[which]));
	return isForeign(written) || (!isForeign(otherSide(written)) && written === 'answer') ? first : undefined;
}

function otherSide(side: Side): Side {
	return side === 'question' ? 'answer' : 'question';
}
