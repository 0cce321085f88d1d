// A question may ask for a value in one notation or unit. The same value in another is then no answer.

import {startOf} from '../question.js';
import {tidy} from '../tokens.js';
import {unitCalled} from './units.js';

/** The first that fits names how a tidy text writes its number. */
const notations = [/%|per ?cent/i, /\d \d+ ?\/ ?\d/, /\d ?\/ ?\d/, /\de[+-]?\d|10 ?(?:\^|\*\*)/i, /\d/];

export function haveSameNotation(one: string, other: string): boolean {
	const notationOf = (text: string): number => notations.findIndex(notation => notation.test(text));
	return notationOf(one) === notationOf(other);
}

const askedNotation =
	/\b(?:percent(?:age)?|per cent|decimal|fraction|mixed number|(?:scientific|standard|exponential) (?:notation|form)|(?:in|as) (?:words|digits|figures|numerals)|spell|convert|porcentaje|fracción|pourcentage|prozent|bruch|dezimal\w*)\b|\b(?:in|as|to|en) %/i;

export function asksForNotation(question: string): boolean {
	return askedNotation.test(startOf(question));
}

/** As in "in grams", "how many mg" and "= ? km". */
export function asksForUnit(question: string, unit: readonly string[]): boolean {
	const asked = tidy(startOf(question)).matchAll(
		/(?:\b(?:in|into|to|as|many|en) |[(?_\]] ?)(?=(?:square |cubic )?(°?\p{L}+))/giu,
	);
	const names = unit.map(piece => unitCalled(piece)?.name);
	return [...asked].some(([, word = '']) => names.includes(unitCalled(word)?.name ?? ''));
}
