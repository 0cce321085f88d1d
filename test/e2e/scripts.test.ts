import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {formatDay, today} from '../../source/support/day.js';
import {clockMovedBy} from '../support/clock.js';
import {cardsOf, flashcards} from '../support/command.js';
import {lectures} from '../support/lectures.js';
import {scratch} from '../support/scratch.js';
import {launch} from '../support/terminal.js';

const json = (args, options) => JSON.parse(flashcards([...args, '--json'], options).stdout);

test('list gives each card that a search finds, with its place and its state', () => {
	const cwd = scratch({'step.md': lectures(2)});
	flashcards(['.', '--mode', 'review', '--search', '#Valves'], {cwd, input: 'v0\n'});
	expect(json(['list', '.', '--search', '-#Renal'], {cwd})).toEqual([
		{
			id: expect.stringMatching(/^[\da-f]{16}$/),
			question: 'Valves 0?',
			answer: 'v0',
			category: 'step',
			tags: ['Step::Heart::Valves'],
			file: 'step.md',
			line: 17,
			state: expect.any(String),
			due: expect.stringMatching(/^20/),
			recall: 100,
		},
		expect.objectContaining({question: 'Valves 1?', state: 'new', due: null, recall: 0}),
	]);
	expect(flashcards(['list', '.', '--search', 'a1'], {cwd}).stdout).toBe('step.md:5: Acid 1? → a1 (new)\n');
});

test.each(['list', 'stats', 'export --format json', '--plain'])('%s explains a mistake in a search', command => {
	const result = flashcards([...command.split(' '), scratch({'a.csv': 'a,1'}), '--search', 'is:late']);
	expect(result).toMatchObject({status: 2, stdout: '', stderr: expect.stringContaining('There is no is:late')});
});

test('stats and export take a search, and stats gives each topic', () => {
	const folder = scratch({'step.md': lectures(2)});
	flashcards([folder, '--mode', 'review'], {input: 'a0\n'});
	const stats = json(['stats', folder, '--search', '#Renal']);
	expect(stats).toMatchObject({cards: 4, new: 3, reviews: 1});
	expect(stats.topics).toContainEqual({topic: 'Step::Renal', cards: 4, recall: 25});
	expect(stats.topics.map(({topic}) => topic)).not.toContain('Step::Heart');
	const exported = flashcards(['export', folder, '--format', 'json', '--search', '#Heart']).stdout;
	expect(JSON.parse(exported).map(({answer}) => answer)).toEqual(['v0', 'v1']);
});

test('a package holds only what was found, and a collection can’t', () => {
	const folder = scratch({'step.md': lectures(2)});
	const run = format =>
		flashcards([
			'export',
			folder,
			'--format',
			format,
			'--search',
			'#Heart',
			'--output',
			join(scratch(), `a.${format}`),
		]);
	expect(run('apkg').stdout).toContain('2 cards');
	expect(run('colpkg').status).toBe(2);
});

test('today agrees with the picker, with an exam, a paused deck and cards that are due', async () => {
	const exams = [{name: 'Heart', day: formatDay(today() + 12), search: '#Heart'}];
	const folder = scratch({
		'step.md': lectures(40),
		'paused.csv': '# paused: true\na,1\n',
		'.flashcards.json': JSON.stringify({exams, newPerDay: 3}),
	});
	flashcards([folder, '--mode', 'review', '--search', '#Acid_base'], {input: 'a0\na1\na2\n'});
	const env = clockMovedBy(6);
	const line = flashcards(['today', folder], {env}).stdout.trim();
	const {due, new: fresh, minutes} = json(['today', folder], {env});
	expect(line).toBe(`${due} due + ${fresh} new · about ${minutes} min`);
	expect(due).toBeGreaterThan(0);
	expect(fresh).toBeGreaterThan(3);
	const app = launch([folder], {env});
	await app.shows(`Today: ${line}`);
	await app.press('q').exited;
});

test('check --json gives the counts and each problem', () => {
	const result = flashcards(['check', '.', '--json'], {cwd: scratch({'a.md': 'Q: a\nA: b\n\nQ: c\n'})});
	expect(result.status).toBe(1);
	expect(JSON.parse(result.stdout)).toMatchObject({
		cards: 1,
		errors: 1,
		problems: [{file: 'a.md', line: 4, severity: 'error', message: expect.stringContaining('no answer')}],
	});
});

const given = [
	{question: 'dog', answer: 'perro', category: 'Animals', tags: ['pets'], note: 'Masculine,\n"el".'},
	{question: 'cat', answer: 'gato', category: 'Animals'},
];

test.each(['md', 'csv', 'tsv', 'json'])(
	'add - writes cards to a new .%s file, and passes over them next time',
	ending => {
		const path = join(scratch(), `a.${ending}`);
		const input = JSON.stringify(given);
		expect(flashcards(['add', path, '-'], {input}).stderr).toContain('Added 2 cards');
		expect(cardsOf(path)).toEqual(given);
		expect(flashcards(['add', path, '-'], {input}).stderr).toContain('passed over 2 cards');
		expect(cardsOf(path)).toEqual(given);
	},
);

test('add - takes gaps, and what an export wrote', () => {
	const folder = scratch();
	flashcards(['add', join(folder, 'a.md'), '-', '--tag', 'geo'], {
		input: '[{"question": "{{c1::Lima}} is in {{c2::Peru}}."}]',
	});
	const cards = cardsOf(join(folder, 'a.md'));
	expect(cards).toMatchObject([{answer: 'Lima', tags: ['geo']}, {answer: 'Peru'}]);
	flashcards(['add', join(folder, 'b.md'), '-'], {input: JSON.stringify(cards)});
	expect(cardsOf(join(folder, 'b.md'))).toEqual(cards);
});

test.each([
	['a card with no answer', JSON.stringify([...given, {question: 'fish'}], null, 1), /stdin:\d+: .*answer/],
	['broken JSON', '[{"question": "a", "answer": "b"}, {', /stdin:1/],
])('with %s, add - adds nothing', (_, input, message) => {
	const folder = scratch({'old.csv': 'a,1\n'});
	for (const name of ['old.csv', 'new.md'])
		expect(flashcards(['add', join(folder, name), '-'], {input})).toMatchObject({
			status: 1,
			stderr: expect.stringMatching(message),
		});
	expect(readFileSync(join(folder, 'old.csv'), 'utf8')).toBe('a,1\n');
	expect(existsSync(join(folder, 'new.md'))).toBe(false);
});

test('add takes tags, and warns of a question that the deck asks already', () => {
	const path = join(scratch({'a.md': 'Q: be\nA: ser\n'}), 'a.md');
	expect(flashcards(['add', path, 'be', 'estar', '--tag', 'verbs']).stderr).toContain('already asks "be"');
	expect(cardsOf(path)[1].tags).toEqual(['verbs']);
});

test('a folder named list or today is still played', () => {
	const cwd = scratch({'list/a.csv': 'a,1\n'});
	expect(flashcards(['list'], {cwd, input: '1\n'}).stdout).toContain('100% correct');
});
