import {gapMark} from '../content/parts.js';
import {isKana} from '../grading/kana.js';
import {languageFinder, turned} from '../grading/languages/detect.js';
import {isEnglish} from '../grading/languages/index.js';
import {english, type Language} from '../grading/languages/language.js';
import {memoizeWeakly} from '../support/collections.js';
import type {Card, CardFile} from './card.js';
import {otherScript} from './cards-of.js';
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

/** Whether the answer is a translation into the language that the deck teaches. A deck that is all in one language teaches none. */
export function isInLanguageLearnt(card: Card): boolean {
	const answer = languageOf(card, 'answer');
	if (!answer || answer.code === (languageOf(card, 'question') ?? english).code) return false;
	if (isEnglish(answer)) return card.rules.language === answer.code;
	// Names and terms are in no language that we know.
	return answer.code !== '' || otherScript.test(card.answer);
}

/** How a side is pronounced, if it is in another script and its note says so. */
export function readingOf(card: Card, side: Side): string | undefined {
	if (!otherScript.test(card[side])) return undefined;
	const written = card.origin.note.readings ?? (side === 'answer' ? card.also.filter(isKana) : []);
	const others = written.filter(reading => reading !== card[side]);
	return others.find(isKana) ?? others[0];
}
