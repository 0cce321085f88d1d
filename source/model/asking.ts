// How a card is put to the learner.

import {gapLabel, gapMark, hasMedia, type Parts, partsOfKind, textOf, textPart, wholly} from '../content/parts.js';
import {hasWikiLink} from '../content/wiki-links.js';
import {graphemes} from '../support/text.js';
import type {Card} from './card.js';
import type {Extra} from './note.js';

const longestTypedAnswer = 40;

/** Whether the learner reveals the answer and judges it, as it is too much to type. */
export function isFlipCard(card: Card): boolean {
	const answer = textOf(card.back);
	if (card.rules.flip || answer.includes('\n') || hasMedia(card.back)) return true;
	// A long command is still worth typing, where a sentence of that length is not.
	const isCode = card.rules.grading === 'exact' || wholly('code', card.back) !== undefined;
	return answer.replace(/ \([^()]*\)$/, '').length > longestTypedAnswer * (isCode ? 2 : 1);
}

/** What the learner may ask for: the note's hint, else the first letter of each word. A gap's own hint shows anyway. */
export function hintFor(card: Card): Parts {
	const {note, face} = card.origin;
	if (note.hint && face !== 'reverse') return card.partsOf(note.hint);
	const words = textOf(card.back).split(/\s+/, 12).map(graphemes);
	const isOneLetter = words.length === 1 && words[0]?.length === 1;
	return [textPart(isOneLetter ? '_' : words.map(([first, ...rest]) => first + '_'.repeat(rest.length)).join(' '))];
}

/** A side as it is written, unless it holds links, which say little without their text. */
export function plainSide(card: Card, text: string): string {
	return card.file.isMarkdown && hasWikiLink(text) ? textOf(card.partsOf(text)) : text;
}

/** The question in plain text, with the hint of each gap in its place. */
export function plainQuestion(card: Card): string {
	const question = plainSide(card, card.question);
	if (typeof card.origin.face !== 'number' || !card.hint) return question;
	const hints = partsOfKind(card.front, 'gap').map(gap => gap.hint);
	return question.split(gapMark).reduce((text, piece, index) => text + gapLabel(hints[index - 1]) + piece);
}

/** What is shown with the verdict: the note, and the extra fields. */
export function notesOf({note, extras}: Card): readonly Extra[] {
	return note ? [{name: 'Note', text: note}, ...extras] : extras;
}

/** Such a card's answers are shown in their places in the question, and not as a list. */
export function hasSeveralGaps(card: Card): boolean {
	return partsOfKind(card.front, 'gap').length > 1;
}

/** The question in plain text, with what each gap hid in its brackets. */
export function filledQuestion(card: Card): string {
	return textOf(card.front, gap => `[${textOf(gap.parts)}]`);
}
