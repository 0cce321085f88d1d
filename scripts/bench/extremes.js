// Inputs that would freeze a careless reader. Each is run at a quarter of its size and in full.

import {hash} from 'node:crypto';
import {writeFileSync} from 'node:fs';
import {ankiPackage, basic, endlessCards} from '../../test/support/anki-package.js';
import {flashcards, sums} from '../../test/support/command.js';
import {scratch, scratchFile} from '../../test/support/scratch.js';
import {measureCommand} from './measures.js';

const many = (count, make) => Array.from({length: count}, (_, index) => make(index));
const check = (name, text) => ({args: ['check', scratchFile(name, text)]});
const importOf = (notes, options) => ({args: ['import', ankiPackage(notes, options), '--into', scratch()]});

/** A made-up word for each number. */
const word = number =>
	[...hash('sha256', `${number}`).slice(0, 8)].map(digit => 'aeioubcdfglmnprt'[Number.parseInt(digit, 16)]).join('');

function reworded(count, env) {
	const deck = lead =>
		many(count, n => `${lead} ${word(n)} ${word(-n)} ${word(lead + n)}?,${word(Math.floor(n / 25))}\n`).join('');
	const path = scratchFile('d.csv', deck('Name the group of'));
	flashcards([path], {input: 'x\n'.repeat(count), env});
	writeFileSync(path, deck('Which family holds'));
	return {args: ['stats', path]};
}

function linkChain(count) {
	const id = number => hash('sha256', `${number}`).slice(0, 16);
	const event = (n, body) => JSON.stringify({id: `${body.kind}${n}`, at: n, day: '2025-01-01', card: id(n), ...body});
	const lines = many(count, n => [
		event(n, {kind: 'link', other: id(n + 1)}),
		event(n, {kind: 'answer', mode: 'review', correct: true, rating: 3}),
	]).flat();
	const header = JSON.stringify({format: 'flashcards-sync', version: 1, events: lines.length});
	return {args: ['sync', scratch({'flashcards-a.jsonl': [header, ...lines, '{"end":true}\n'].join('\n')})]};
}

function longGame(mode, count) {
	const input = many(count, n => `${n + 2}\n`).join('');
	const settings = scratch({'settings.json': `{"newPerDay": ${count}}`});
	return {args: [scratchFile('d.csv', sums(count)), '--mode', mode, '--no-save'], input, home: settings};
}

/** By name, the full size and how to make the command for a size. */
const extremes = {
	'Reworded cards, 25 to an answer': [1000, reworded],
	'Blank lines in an answer': [80_000, n => check('d.md', `Q: x\nA:${'\n'.repeat(n)}`)],
	'Note: lines in a card': [160_000, n => check('d.md', `Q: x\n${'Note: y\n'.repeat(n)}`)],
	'Columns in one row, and rows of one': [40_000, n => check('d.csv', `${'a,'.repeat(n)}a\n${'b\n'.repeat(n)}`)],
	'Texts of 100 KB with 200 gaps': [
		160,
		n => check('d.md', `C: ${`[a] ${'b'.repeat(490)}`.repeat(200)}\n\n`.repeat(n)),
	],
	'Zeros in a JSON array': [5_000_000, n => check('d.json', `[${'0,'.repeat(n)}0]`)],
	'Stray brackets in YAML': [500_000, n => check('d.yaml', `- q: a\n  a: b\n${']'.repeat(n)}`)],
	'Cards behind an endless view': [
		1000,
		n =>
			importOf(
				many(n, n => ({fields: [`${n}`, 'a']})),
				{sql: endlessCards},
			),
	],
	'Nested <b> in a field': [200_000, n => importOf([{fields: [`${'<b>'.repeat(n)}a`, 'b']}])],
	'{ in a template': [
		40_000,
		n => importOf([{type: {...basic, templates: [[`{{Front}}${'{'.repeat(n)}`, '{{Back}}']]}, fields: ['a', 'b']}]),
	],
	'Decks with one long prefix': [
		1000,
		n => importOf(many(n, n => ({deck: 'x'.repeat(60) + n, fields: [`${n}`, 'a']}))),
	],
	'Links in a chain': [1000, linkChain],
	'Turns of a review': [20_000, n => longGame('review', n)],
};

function measure(make, size) {
	const env = {...process.env, FLASHCARDS_HOME: scratch()};
	const {args, input, home = env.FLASHCARDS_HOME} = make(size, env);
	return measureCommand(args, {input, home, mayRefuse: true});
}

/** Memory is in kilobytes. */
export function* measureExtremes() {
	for (const [name, [size, make]] of Object.entries(extremes)) {
		yield {name: `${name}: ${size.toLocaleString('en')}`, quarter: measure(make, size / 4), full: measure(make, size)};
	}
}
