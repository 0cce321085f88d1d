import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {DomUtils, parseDocument} from 'htmlparser2';
import {expect, test} from 'vitest';
import {flashcards, startFlashcards, statsOf, sums} from '../support/command.js';
import {picture} from '../support/media.js';
import {quiz} from '../support/quiz.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {launch} from '../support/terminal.js';

test('a test that is killed goes on with its answers, and w writes its report under a name', async () => {
	const cwd = scratch({'quiz.csv': quiz});
	const first = launch(['quiz.csv', '--mode', 'test', '--time', '10m'], {cwd});
	await first.shows('left  1 of 5');
	await first.press('1', '3', 'enter', 'c', 'Lima', 'enter', 'it tilts', 'enter').shows('4 answered');
	first.pty.kill('SIGKILL');
	await first.exited;
	expect(statsOf(cwd).reviews).toBe(3);

	const second = launch(['quiz.csv', '--mode', 'test', '--time', '10m'], {cwd});
	await second.shows('ctrl+o goes on with the 4 answers');
	await second.press('ctrl+o').shows('4 answered');
	await second.press('escape').shows('it tilts');
	await second.press('h').shows('6 out of 7 points');
	await second.press('w').shows('Whose result');
	await second.press('Sam', 'enter', 'q').exited;
	const [report] = readdirSync(cwd).filter(name => name.endsWith('.html'));
	expect(report).toMatch(/^quiz Sam \d{4}-\d\d-\d\d \d{4}\.html$/);
	expect(readFileSync(join(cwd, report), 'utf8')).toMatch(
		/Sam.*of 10:00.*6 out of 7 points.*Animals.*it tilts.*to be marked/s,
	);
	expect(statsOf(cwd).reviews).toBe(3);
});

test('in plain play a test takes a line a question, and marks them at the end', () => {
	const {stdout} = flashcards([scratchFile('quiz.csv', quiz), '--mode', 'test'], {
		input: '1, 3\nA\n\nit tilts\nfour\n',
	});
	const [asking, results] = stdout.split('****** Game over! ******\n');
	expect(asking).toContain('A. Robin\nB. Penguin\nC. Both A and B');
	expect(asking).not.toMatch(/orrect/);
	expect(results).toMatch(
		/^You had 3 out of 7 points.*\nAnimals - 67% correct.*Correct! You gave: Whale, Bat.*No answer.\nThe answer is: Lima/s,
	);
});

test('a file with wrong answers plays with them when it is named, unless a mode is', () => {
	const path = scratchFile('a.csv', 'question,answer,wrong\nPeru?,Lima,Cusco\nChile?,Santiago,Arica\n');
	expect(flashcards([path], {input: 'Lima\n'}).stdout).toMatch(/\d\. Cusco.*Correct!/s);
	expect(flashcards([path, '--mode', 'round'], {input: 'Lima\n'}).stdout).not.toContain('Cusco');
});

test('in plain play several players take a line each, and nothing is recorded', () => {
	const path = scratchFile('a.csv', sums(4));
	const {stdout} = flashcards([path, '--players', 'Red,Blue'], {input: '2\nx\n4\n5\n'});
	expect(stdout.match(/(?<=It is )\w+(?='s turn)/g)).toEqual(['Red', 'Blue', 'Red', 'Blue']);
	expect(stdout).toMatch(/Red wins, with 2 points!.*Red:\n.*\nSums - 100% correct\nBlue:\n.*\nSums - 50% correct/s);
	expect(statsOf(path).reviews).toBe(0);
});

test('in plain play the time runs out while input is awaited', async () => {
	const run = startFlashcards([scratchFile('a.csv', sums(4)), '--time', '1s']);
	expect(await run.ended).toBe(0);
	expect(run.stdout).toContain('Time is up.\n****** Game over!');
});

test.each([
	[['--time', '10'], 2, 'such as 10m or 90s'],
	[['--time', '25h'], 2, 'up to 24h'],
	[['--players', 'a,b,A'], 2, 'Two players are called A'],
	[['--players', 'a,b', '--mode', 'review'], 2, 'Use the mode round, choice or war'],
	[['--players', 'a,b,c', '--mode', 'war'], 2, 'not for 3 players'],
	[['--report', 'a.csv'], 2, 'ends in .html'],
	[['--report', 'old.html'], 1, 'is there already'],
	[['--report', 'folder.html', '--force'], 1, 'is a folder'],
	[['--report', 'no/such.html'], 1, 'Cannot write'],
])('%j is refused before the game', (flags, status, message) => {
	const cwd = scratch({'a.csv': sums(4), 'old.html': 'mine', 'folder.html/x': ''});
	expect(flashcards(['a.csv', ...flags], {cwd})).toMatchObject({
		status,
		stdout: '',
		stderr: expect.stringContaining(message),
	});
});

const marked = {
	'a.json': JSON.stringify([
		{question: 'Is \u003cscript>x()\u003c/script> "safe"?', answer: 'key-one', category: '<img src=x onerror=y>'},
		{question: 'Half is $\\frac{1}{2}$ [a link](javascript:x) $\\href{javascript:x}{y}$', answer: 'key-two'},
		{question: '[image: box.png] [image: shape.svg] [image: gone.png]', answer: 'key-three'},
	]).replaceAll('<', '\\u003c'),
	'box.png': await picture(),
	'shape.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>x()</script></svg>',
};

const pages = {
	worksheet: cwd => flashcards(['export', 'a.json', '--format', 'html', '--output', 'page.html'], {cwd}),
	report: cwd => flashcards(['a.json', '--report', 'page.html', '--players', '<b>'], {cwd, input: '<i>\n\n\n'}),
};

test.each(Object.keys(pages))('a %s holds its pictures and its maths, no script, and deck text as text', kind => {
	const cwd = scratch(marked);
	expect(pages[kind](cwd).status).toBe(0);
	const page = parseDocument(readFileSync(join(cwd, 'page.html'), 'utf8'));
	const elements = DomUtils.findAll(() => true, page.children);
	const attributes = elements.flatMap(({attribs}) => Object.entries(attribs));
	expect(elements.filter(({name}) => /^(?:script|a|link|iframe)$/.test(name))).toEqual([]);
	expect(attributes.filter(([name]) => /^on|href/.test(name))).toEqual([]);
	expect(attributes.flatMap(([name, value]) => (name === 'src' ? value.slice(0, 15) : []))).toEqual(
		Array(2).fill('data:image/png;'),
	);
	expect(elements.map(({name}) => name)).toContain('mfrac');
	expect(DomUtils.textContent(page)).toMatch(
		/<img src=x onerror=y>.*Is <script>x\(\)<\/script> "safe"\?.*gone.png was not found/s,
	);
});

test('a worksheet has its answers only in the key, which starts a page', () => {
	const {stdout} = flashcards(['export', scratchFile('quiz.csv', quiz), '--format', 'html']);
	const [sheet, key] = stdout.split('<section class="key">');
	expect(sheet).toMatch(/\.key \{break-before: page.*out of 11.*Tick all that are right/s);
	expect(sheet).not.toMatch(/Lima|axis/);
	expect(key).toMatch(/A\) .*Whale.*C\) .*Bat.*Lima.*axis/s);
});

test('the report of a game says what was overturned', async () => {
	const cwd = scratch({'a.csv': sums(1)});
	const app = launch(['a.csv', '--report', 'result.html'], {cwd});
	await app.shows('1 + 1?');
	await app.press('7', 'enter').shows('Incorrect');
	await app.press('o').shows('Counted as right');
	await app.press('enter', 'q').exited;
	expect(readFileSync(join(cwd, 'result.html'), 'utf8')).toMatch(
		/1 verdict was overturned.*100%.*overturned from wrong/s,
	);
});
