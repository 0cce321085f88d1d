import {gapMark} from '../content/parts.js';
import {languageFinder, turned} from '../grading/languages/detect.js';
import type {Language} from '../grading/languages/language.js';
import {memoizeWeakly} from '../support/collections.js';
import type {Card, CardFile} from './card.js';
import type {Side} from './deck-settings.js';

/** A deck may be played the other way round, so each card counts in both directions. */
const finderOf = memoizeWeakly(({cards}: CardFile) => {
	const forward = cards.filter(card => !card.isReversed);
	return languageFinder([...forward, ...forward.map(turned)]);
});

/** The language of a side as the card is asked. A gap is in the language of its text. */
export function languageOf(card: Card, side: Side): Language | undefined {
	return finderOf(card.file)(side === 'answer' || card.question.includes(gapMark) ? card : turned(card));
}
