import {clozesIn} from '../content/clozes.js';
import {sidesOf} from '../content/gaps.js';
import {gapMark} from '../content/parts.js';
import {Card, type CardFile} from './card.js';
import type {Note} from './note.js';

/** The card asked the other way round. A question with a gap has no other way. */
export function reverseCard(card: Card): Card {
	if (card.question.includes(gapMark) && card.origin.face !== 'reverse') return card;
	const {note, file, face} = card.origin;
	const details =
		face === 'reverse' ? note : {note: note.note, tags: note.tags, extras: note.extras, rules: card.rules};
	return new Card(card.answer, card.question, card.category, details, {
		note,
		file,
		face: face === 'reverse' ? 'forward' : 'reverse',
	});
}

/** The forward card and, if the deck asks both ways, the reversed one. A cloze note has one for each gap. */
export function cardsOf(note: Note, file: CardFile): Card[] {
	const category = note.category || file.category;
	if (note.kind === 'basic') {
		const forward = new Card(note.question, note.answer, category, note, {note, file, face: 'forward'});
		return file.settings.reverse ? [...new Set([forward, reverseCard(forward)])] : [forward];
	}
	const clozes = clozesIn(note.question, note.gapSyntax);
	return clozes.numbers.flatMap(face => {
		const {question, answer, hint} = sidesOf(clozes.hide(face));
		return answer === '' ? [] : new Card(question, answer, category, hint ? {...note, hint} : note, {note, file, face});
	});
}
