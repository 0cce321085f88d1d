// What a list in an answer is: words that mean the same, a set, or forms whose order is part of the answer.

import {foldLetters} from '../support/text.js';
import {isEnglish} from './languages/index.js';
import type {Language} from './languages/language.js';
import {asksForSet} from './question.js';
import {lookUp} from './word-list.js';

export function itemsOf(text: string): string[] {
	return text.split(/ ?(?:[,;、] ?(?:and |& )?|(?<= )(?:and|&) )(?![^()]{0,200}\))/).filter(Boolean);
}

/** English forms that look nothing like their word. */
const irregularForm = /^(?:went|was|were|been|did|had|made|said|mice|worse|worst|best|most|least|\w*[ao]ught)$/;

const consonantsOf = (word: string): string => word.replaceAll(/[aeiouy]/g, '');

function areEnglishForms(word: string, other: string): boolean {
	return (
		other.startsWith(word.replace(/(?<=...)[ey]$/, '')) ||
		consonantsOf(word) === consonantsOf(other) ||
		consonantsOf(other) === `${consonantsOf(word).replace(/l$/, '')}${/[dt]$/.exec(other)?.[0]}` ||
		irregularForm.test(other)
	);
}

/** The last word of each item, which leaves out articles and `to`. */
function headsOf(items: readonly string[]): string[] {
	return items.map(item =>
		foldLetters(
			item
				.replace(/ ?\(.*/, '')
				.split(' ')
				.at(-1) ?? '',
		),
	);
}

/** Whether a later item is a form of an earlier, as in `go, went, gone` and `der Hund, die Hunde`. */
function holdsForms(items: readonly string[], language: Language | undefined): boolean {
	const heads = headsOf(items);
	const areForms =
		language && !isEnglish(language)
			? (word: string, other: string) => word[0] === other.replace(/^ge(?=...)/, '')[0]
			: areEnglishForms;
	return heads.some((word, index) => heads.slice(index + 1).some(other => areForms(word, other)));
}

/** On a vocabulary card, whether each item of the answer is a whole translation, as in `house, home`. */
export function areSynonyms(answer: string, language: Language | undefined): boolean {
	const items = itemsOf(answer);
	const areWords = items.every(item => /^\p{L}[^\d.]*$/u.test(item) && item.split(' ').length <= 4);
	if (items.length < 2 || !areWords || / (?:and|&) |[?!]/.test(answer) || holdsForms(items, language)) return false;
	// Three foreign words are likely a verb's parts, which need share no letter: `sum, esse, fui`.
	if (language && !isEnglish(language)) return items.length === 2 && items.every(item => item.length > 1);
	return headsOf(items).every(word => lookUp(word) !== 'name');
}

/** Whether the order of its items plainly says nothing, as in `red, green and blue`. */
export function isSet(answer: string, question: string, language: Language | undefined): boolean {
	return (/ (?:and|&) /.test(answer) || asksForSet(question)) && !holdsForms(itemsOf(answer), language);
}
