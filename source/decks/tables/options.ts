// Quiz files list every option of a question, and name the right one by its text, its letter or its number.

import type {Fields} from '../../model/note.js';

export function namesOptions(name: string): boolean {
	return /^\s*(?:option|choice)/i.test(name);
}

/** Turns a card whose `wrong` holds all its options into one with an answer and distractors. */
export function resolveOptions(card: Fields, firstNumber: 0 | 1): void {
	const options = card.wrong ?? [];
	if (!options.includes(card.answer)) {
		const place = /^\d$/.test(card.answer)
			? Number(card.answer) - firstNumber
			: [...'abcdef'].indexOf(card.answer.toLowerCase());
		card.answer = options[place] ?? card.answer;
	}
	card.wrong = options.filter(option => option !== card.answer);
}
