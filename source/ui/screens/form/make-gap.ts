import {markGap} from '../../../content/clozes.js';
import {gapsBetween, sidesOf} from '../../../content/gaps.js';
import {gapMark} from '../../../content/parts.js';
import type {Note} from '../../../model/note.js';
import {UserError} from '../../../support/errors.js';
import {type Draft, draftOf, wordAround} from '../../line-editing.js';

type Sides = {question: Draft; answer: Draft};

/**
 * Makes a gap of the word at the caret, or adds it to the gap just before it. Where a note can be a text with gaps, the
 * word is marked in place. Elsewhere it moves to the answer, and leaves the mark of a gap.
 */
export function makeGap(question: Draft, answer: string, note: Note, canBeCloze: boolean): Sides {
	const {before, word, after} = wordAround(question);
	if (word === '') throw new UserError('Put the cursor on a word first.');
	if (note.kind === 'cloze' || (canBeCloze && answer.trim() === '')) {
		return {question: markGap(before, word, after, note.gapSyntax), answer: draftOf(answer)};
	}
	const gaps = answer.trim() === '' ? [] : gapsBetween(before + word + after, answer)?.gaps;
	if (!gaps) throw new UserError('The word of a gap becomes the answer, so clear the answer first.');
	const place = before.split(gapMark).length - 1;
	const previous = before.endsWith(`${gapMark} `) ? gaps[place - 1] : undefined;
	const hidden = previous
		? gaps.with(place - 1, {hidden: `${previous.hidden} ${word}`})
		: gaps.toSpliced(place, 0, {hidden: word});
	return {
		question: {before: previous ? before.trimEnd() : before + gapMark, after},
		answer: draftOf(sidesOf({around: [], gaps: hidden}).answer),
	};
}
