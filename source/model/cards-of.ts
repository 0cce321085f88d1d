import {clozesIn} from '../content/clozes.js';
import {sidesOf} from '../content/gaps.js';
import {gapMark} from '../content/parts.js';
import {Card, type CardDetails, type CardFile, type Origin} from './card.js';
import type {Note} from './note.js';

export const otherScript = /[^\p{Script=Latin}\P{L}]/u;

function detailsOf(note: Note, face: 'forward' | 'reverse'): CardDetails {
	const details = face === 'forward' ? note : {note: note.note, tags: note.tags, extras: note.extras};
	if (!note.readings) return details;
	const isAnswerRead = otherScript.test(note.answer) && !otherScript.test(note.question);
	if (isAnswerRead !== (face === 'forward')) return details;
	return {...details, also: [...((face === 'forward' && note.also) || []), ...note.readings]};
}

/** The card asked the other way round. A question with a gap has no other way. */
export function reverseCard(card: Card): Card {
	const {note, file, face} = card.origin;
	if (card.question.includes(gapMark) && face !== 'reverse') return card;
	const origin: Origin = {note, file, face: face === 'reverse' ? 'forward' : 'reverse'};
	const details = {...detailsOf(note, face === 'reverse' ? 'forward' : 'reverse'), rules: card.rules};
	return new Card(card.answer, card.question, card.category, details, origin);
}

/** The forward card and, if the note or its deck asks both ways, the reversed one. A cloze note has one for each gap. */
export function cardsOf(note: Note, file: CardFile): Card[] {
	const category = note.category || file.category;
	if (note.kind !== 'cloze') {
		const forward = new Card(note.question, note.answer, category, detailsOf(note, 'forward'), {
			note,
			file,
			face: 'forward',
		});
		return file.settings.reverse || note.kind === 'reversed'
			? [...new Set([forward, reverseCard(forward)])]
			: [forward];
	}
	const clozes = clozesIn(note.question, note.gapSyntax);
	return clozes.numbers.flatMap(face => {
		const {question, answer, hint} = sidesOf(clozes.hide(face));
		return answer === '' ? [] : new Card(question, answer, category, hint ? {...note, hint} : note, {note, file, face});
	});
}
