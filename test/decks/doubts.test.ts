import {join} from 'node:path';
import iconv from 'iconv-lite';
import {describe, expect, test} from 'vitest';
import {flashcards} from '../support/command.js';
import {scratch} from '../support/scratch.js';
import {read} from './read.js';

const rows = (count, rowOf) => Array.from({length: count}, (_, n) => `${rowOf(n)}\n`).join('');

const reasonsIn = (name, content) => read(name, content).deck.doubts.map(({reason}) => reason);

test.each([
	[
		'd.csv',
		'Article,Noun,Plural / More\ndie,Stadt,-e',
		'no column is named as the question or the answer, so "Noun" and "Plural / More"',
	],
	['d.csv', 'Infinitive,Past,English\ngehen,ging,to go', 'no column is named as the question, so "Infinitive"'],
	['d.csv', 'Capital of France?,Rome,Paris,Oslo,B\nOf Peru?,Lima,Quito,Bern,A', 'column 5 looks like an answer key'],
	['d.csv', 'German,French,English\nHund,chien,dog', '"English" may hold the meanings'],
	['d.csv', 'a,b,c,d\ne,f,g,h', 'no header names these 4 columns'],
	['d.csv', 'Word,Gloss\ndog,perro\ncat,gato\nsun,sol', 'the first row may be a header'],
	['d.csv', 'filename,answer\n1.png,heart\n2.png,lung', 'the first row may be a header'],
	[
		'd.csv',
		'Question,Answer 1,Correct 1,Answer 2,Correct 2\nFrance?,Rome,FALSE,Paris,TRUE',
		'looks like an answer key',
	],
	['d.csv', 'Question,Answer,Correct\nFrance?,Rome,0\nFrance?,Paris,1', '"Correct" looks like an answer key'],
	['d.csv', 'Question,Answer 1,Answer 2,Answer 3\nFrance?,Rome,*Paris,Oslo', 'no column says which answer is right'],
	['d.csv', 'Question,First,Second,Answer\nFrance?,Rome,Paris,2', 'may only name an option'],
	['d.json', '[{"q": "France?", "o": ["Rome", "Paris", "Oslo"], "a": 1}]', 'may only name an option'],
	[
		'd.json',
		'[{"question": "France?", "answers": ["Rome", "Paris"], "solution_id": 1}]',
		'"solution_id" looks like an answer key',
	],
	['d.tsv', '海\tumi\tsea\n空\tsora\tsky\n犬\tinu\tdog\n猫\tneko\tcat', 'column 3 was taken as the category'],
	['d.tsv', rows(9, n => `word ${n}\tform ${n}\tmeaning ${n}`), 'column 3 was taken as the category'],
	['d.csv', rows(9, n => `${n % 2 ? 'noun' : 'verb'},word ${n}`), 'its 9 cards ask only 2 different questions'],
	['d.txt', `a,1\n${rows(9, n => `sentence ${n}`)}`, '9 lines could not be read'],
	['d.csv', iconv.encode('plain,1\nkoń,horse', 'windows-1250'), 'read as windows-1252 by a guess'],
	['d.json', '[{"lesson name": "One", "thing": "dog", "answer": "perro"}]', 'no key is named as the question'],
	['d.csv', 'Question,Option 1,Option 2,Correct\nHalf of 4?,4,2,2', 'the options are numbers'],
	['My flashcards.md', '## Heart\nIt pumps.\n\n## Lung\nIt breathes.', 'its headings were taken for questions'],
])('%s %j has a doubt', (name, content, reason) => {
	expect(reasonsIn(name, content)).toEqual([expect.stringContaining(reason)]);
});

test.each([
	['d.csv', 'dog,perro,Pets\nsun,sol,Sky\nred,rojo,Colours'],
	['d.csv', `question,answer,description,level\n${rows(9, n => `q${n},a${n},text ${n},${(n % 3) + 1}`)}`],
	['d.csv', 'Date,Event\n1066,Hastings\n1815,Waterloo'],
	['d.csv', 'Article,German,Plural,English\ndie,Stadt,Städte,city'],
	['d.csv', iconv.encode('собака,dog\nкошка,cat\nспасибо,thanks\nмолоко,milk', 'windows-1251')],
	['d.csv', '# columns: 1, 3\na,b,c,d\ne,f,g,h'],
	['d.csv', '# confirmed: true\na,b,c,d\ne,f,g,h'],
])('%s %j has none', (name, content) => {
	expect(reasonsIn(name, content)).toEqual([]);
});

describe('a deck with a doubt', () => {
	const files = {'clean.csv': 'a,1\n', 'unsure.csv': 'Noun,Plural,Example\nStadt,-e,x\n'};

	test('gets a warning from check', () => {
		expect(flashcards(['check', scratch(files), '--strict'])).toMatchObject({
			status: 1,
			stdout: expect.stringContaining('unsure.csv:1: warning: no column'),
		});
	});

	test("is played plainly with a word on stderr, and joins its folder's review once it has history", () => {
		const folder = scratch(files);
		const review = () => flashcards([folder, '--mode', 'review', '--no-save'], {input: '1\n-e\n'});
		expect(review()).toMatchObject({
			stdout: expect.not.stringContaining('Stadt'),
			stderr: expect.stringContaining('Left out unsure.csv'),
		});
		const alone = flashcards([join(folder, 'unsure.csv')], {input: 'x\n'});
		expect(alone).toMatchObject({
			stdout: expect.stringContaining('Stadt'),
			stderr: expect.stringContaining('no column is named'),
		});
		expect(review().stdout).toContain('Stadt');
	});
});
