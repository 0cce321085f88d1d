// Prints how often each kind of guess is accepted: by us, by exact match, and by a rule that allows one edit.

import {readFileSync} from 'node:fs';
import {Card, createGrader, Turn} from '../dist/index.js';

const plain = text => [...text.trim().toLowerCase()];

/** One letter added, dropped or changed, or two neighbours swapped. */
function isWithinOneEdit(one, other) {
	while (one.length > 0 && one[0] === other[0]) [one, other] = [one.slice(1), other.slice(1)];
	while (one.length > 0 && one.at(-1) === other.at(-1)) [one, other] = [one.slice(0, -1), other.slice(0, -1)];
	return Math.max(one.length, other.length) <= 1 || (one.length === 2 && one.join('') === other.toReversed().join(''));
}

const files = process.argv.slice(2);
if (files.length === 0) {
	console.error('Usage: npm run bench:grading -- ROWS.jsonl…, with one {answer, guess, expect, kind} on each line.');
	process.exit(2);
}
const rows = files.flatMap(file =>
	readFileSync(file, 'utf8')
		.trim()
		.split('\n')
		.map(line => JSON.parse(line)),
);

/** A word with a `lang` is graded in a deck of that language's words, as written and capitalised. Any other row stands alone. */
function gradeAll() {
	const isWord = ({lang, kind}) => lang && !/value|spelling|known/.test(kind);
	const alone = rows
		.filter(row => !isWord(row))
		.map(row => ({...row, turn: new Turn(row.guess, new Card(row.question ?? '?', row.answer, 'Any'))}));
	const inDecks = [...new Set(rows.filter(isWord).map(row => row.lang))].flatMap(lang =>
		[String, text => text[0].toUpperCase() + text.slice(1)].flatMap(written => {
			const words = rows.filter(row => isWord(row) && row.lang === lang);
			const cards = new Map(
				words.map(({answer}, index) => [answer, new Card(`Word ${index}`, written(answer), 'Any')]),
			);
			const grader = createGrader([...cards.values()]);
			return words.map(row => ({...row, isInDeck: true, turn: new Turn(row.guess, cards.get(row.answer), grader)}));
		}),
	);
	return [...alone, ...inDecks];
}

const measures = {
	accepted: ({turn}) => turn.isCorrect,
	doubted: ({turn}) => turn.verdict.doubt,
	'exact match': ({guess, answer}) => plain(guess).join('') === plain(answer).join(''),
	'one edit': ({guess, answer}) => isWithinOneEdit(plain(guess), plain(answer)),
};

const graded = gradeAll();
const nameOf = ({kind, isInDeck}) => (isInDeck ? `${kind}, in a deck` : kind);
const table = {};
for (const name of new Set(graded.map(nameOf))) {
	const ofKind = graded.filter(row => nameOf(row) === name);
	const shares = Object.entries(measures).map(([measure, holds]) => [
		measure,
		`${((100 * ofKind.filter(holds).length) / ofKind.length).toFixed(1)}%`,
	]);
	table[name] = {
		rows: ofKind.length / (ofKind[0].isInDeck ? 2 : 1),
		should: ofKind[0].expect ?? 'accept',
		...Object.fromEntries(shares),
	};
}
console.table(table);
