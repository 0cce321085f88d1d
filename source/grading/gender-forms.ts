// A dictionary writes both genders in one entry: `alto, -a`, `simpático/a`, `el/la profesor(a)`.

import {foldLetters} from '../support/text.js';
import {languages} from './languages/index.js';

const endings = new Set(
	'a as os ora esa ina ona ana triz trice essa e es se sse euse ve ne le te ère ière in innen um ая ое ые'.split(' '),
);

/** A word and its other endings, each after a slash or a hyphen, or in brackets. */
const entry = /(\p{L}{3,})((?:(?: ?\/ ?-?|,? -|\*)\p{L}{1,5}(?!\p{L})| ?\(-?\p{L}{1,5}\))+)/gu;

const articlePair = /^(\p{L}+) ?[/,] ?(\p{L}+) (?=\p{L})/u;

/** These leave no doubt that an `a` after them is a feminine, even on a card whose language is not known. */
const masculine = /(?:[^aeiou]i?o|[ae]o|[^o]or|ol|ón|és|án|ín|us)$/;

function isArticle(word = ''): boolean {
	return languages.some(({articles}) => articles?.includes(word.toLowerCase()));
}

/** `profesor` and `ora` give `profesora`, `inglés` and `a` give `inglesa`, `heureux` and `se` give `heureuse`. */
function withEnding(word: string, ending: string): string {
	if (/^(?:es?|ne|le|te|in|innen)$/.test(ending)) return word + ending;
	if (/^s?[sv]e$/.test(ending)) return word.slice(0, -1) + ending;
	if (/^[а-я]/.test(ending)) return word.slice(0, -2) + ending;
	const tail = foldLetters(word.slice(-5));
	const overlap =
		ending.length > 2 ? tail.lastIndexOf(foldLetters(ending).slice(0, /^(?:eu|es|or)/.test(ending) ? 2 : 1)) : -1;
	if (overlap !== -1) return word.slice(0, overlap - tail.length) + ending;
	const stem = word.replace(/(?:[oe]|os|(?<=..)us)$/, '');
	return (stem === word ? word.slice(0, -2) + foldLetters(word.slice(-2)) : stem) + ending;
}

/** The answer in each gender, and nothing if it is no such entry. `isForeign` says that it is not in English. */
export function genderForms(answer: string, isForeign: () => boolean): string[] {
	if (answer.length > 200 || !/[-/(*,]/.test(answer)) return [];
	const [pair = '', ...articles] = articlePair.exec(answer) ?? [];
	const hasArticles = articles.length === 2 && articles.every(isArticle);
	const rest = hasArticles ? answer.slice(pair.length) : answer;
	const endingsIn = (word: string, marks: string): string[] => {
		const found = marks.match(/\p{L}+/gu) ?? [];
		// In `der Hund, -e` the ending is the plural's, and in `log(e)` it is an argument.
		const isPlural = /^\p{Lu}/u.test(word) && /^,? \(?-e/.test(marks);
		const isSure = hasArticles || (masculine.test(word) && /^[ao]/.test(found[0] ?? '')) || isForeign();
		return isSure && !isPlural && found.every(ending => endings.has(ending)) ? found : [];
	};
	const count = Math.max(
		Number(hasArticles),
		...Array.from(rest.matchAll(entry), ([, word = '', marks = '']) => endingsIn(word, marks).length),
	);
	// One article can't stand before both genders.
	const lastGender = !hasArticles && isArticle(answer.split(' ')[0]) ? 0 : count;
	const inGender = (gender: number): string =>
		(hasArticles ? `${articles[Math.min(gender, 1)]} ` : '') +
		rest.replaceAll(entry, (whole, word: string, marks: string) => {
			const found = endingsIn(word, marks);
			if (found.length === 0) return whole;
			return gender === 0 ? word : withEnding(word, found[gender - 1] ?? (found[0] as string));
		});
	return count === 0 ? [] : Array.from({length: lastGender + 1}, (_, gender) => inGender(gender));
}
