// Prints how often each kind of guess is accepted: by us, by exact match, and by a rule that allows one edit.

import {readFileSync} from 'node:fs';
import {Card, Turn} from '../dist/index.js';

const plain = text => [...text.trim().toLowerCase()];

/** One letter added, dropped or changed, or two neighbours swapped. */
function isWithinOneEdit(one, other) {
	while (one.length > 0 && one[0] === other[0]) [one, other] = [one.slice(1), other.slice(1)];
	while (one.length > 0 && one.at(-1) === other.at(-1)) [one, other] = [one.slice(0, -1), other.slice(0, -1)];
	return Math.max(one.length, other.length) <= 1 || (one.length === 2 && one.join('') === other.toReversed().join(''));
}

const graders = {
	flashcards: ({guess, answer}) => new Turn(guess, new Card('?', answer, 'Any')).isCorrect,
	'exact match': ({guess, answer}) => plain(guess).join('') === plain(answer).join(''),
	'one edit': ({guess, answer}) => isWithinOneEdit(plain(guess), plain(answer)),
};

const [file] = process.argv.slice(2);
if (!file) {
	console.error('Usage: npm run bench:grading -- ROWS.jsonl, with one {answer, guess, expect, kind} on each line.');
	process.exit(2);
}

const rows = readFileSync(file, 'utf8')
	.trim()
	.split('\n')
	.map(line => JSON.parse(line));
const table = {};
for (const kind of new Set(rows.map(row => row.kind))) {
	const ofKind = rows.filter(row => row.kind === kind);
	const shares = Object.entries(graders).map(([name, accepts]) => [
		name,
		`${((100 * ofKind.filter(accepts).length) / ofKind.length).toFixed(1)}%`,
	]);
	table[kind] = {rows: ofKind.length, should: ofKind[0].expect, ...Object.fromEntries(shares)};
}
console.table(table);
