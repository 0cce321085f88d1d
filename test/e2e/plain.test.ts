import {existsSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {ankiPackage} from '../support/anki-package.js';
import {cardsOf, flashcards, projectFile, startFlashcards, statsOf, sums} from '../support/command.js';
import {scratch, scratchFile} from '../support/scratch.js';

const cards = projectFile('decks/cards.txt');

test('piped answers play the whole game', () => {
	expect(flashcards([cards], {input: '10\npanda\nnobody knows\nJustin Bieber\n'})).toMatchObject({
		status: 0,
		stderr: '',
		stdout: `Welcome! You're playing with 4 cards.
-------------------------------------------------
This is card number 1 out of 4.
Question: What is 5 + 5?
Correct!
This is card number 2 out of 4.
Question: What is Rachel's favorite animal?
Incorrect.
This is card number 3 out of 4.
Question: What is Mike's middle name?
Correct!
This is card number 4 out of 4.
Question: What cardboard cutout lives at Turing?
Correct!
****** Game over! ******
You had 3 correct guesses out of 4 for a total score of 75%.
STEM - 100% correct
Turing Staff - 50% correct
Pop Culture - 100% correct
`,
	});
});

test('flags choose the cards, their direction, the grading and the explanations', () => {
	const {stdout} = flashcards([cards, '--category', 'popculture', '--reverse', '--explain'], {input: 'x'});
	expect(stdout).toMatch(/with 1 card\.[\s\S]*Question: Justin bieber\nIncorrect\.\nThe answer is: What cardboard/);
	expect(flashcards([cards, '--limit', '1', '--grading', 'exact'], {input: 'ten'}).stdout).toContain(
		'0 correct guesses out of 1',
	);
});

test.each([
	[['--category', 'x', '--category', 'Y'], 'ab'],
	[['--tag', 'exam', '--tag', '#Hard'], 'abc'],
	[['--tag', 'exam/two'], 'b'],
	[['--tag', 'hard', '--category', 'Z'], 'c'],
])('%j asks the cards %s', (flags, asked) => {
	const deck = scratchFile('d.csv', 'q,a,topic,tags\na,1,X,exam::one hard\nb,2,Y,exam::two\nc,3,Z,hard\nd,4,Z,');
	const {stdout} = flashcards([...flags, deck], {input: '\n\n\n\n'});
	expect(stdout.match(/(?<=Question: )./g).join('')).toBe(asked);
});

test("a gap's hint and a note's extra fields are said in plain play too", () => {
	const deck = scratchFile('d.md', 'C: {{c1::Lima::city}} is in Peru\nNote (River): Rímac');
	expect(flashcards([deck, '--explain'], {input: 'x'}).stdout).toContain(
		'Question: [city] is in Peru\nIncorrect.\nThe answer is: Lima\nRiver: Rímac',
	);
});

test('after a miss, several gaps are explained in their places', () => {
	const deck = scratchFile('d.md', 'C: {{c1::Lima}} and {{c1::Cusco}} are in Peru.');
	expect(flashcards([deck, '--explain'], {input: 'x'}).stdout).toContain(
		'The answer is: [Lima] and [Cusco] are in Peru.',
	);
});

test.each(['round', 'review', 'learn', 'choice', 'sphinx', 'war'])(
	'%s is repeatable with a seed, and ends on the breakdown',
	mode => {
		const deck = scratchFile('d.csv', sums(30));
		const play = seed =>
			flashcards([deck, '--mode', mode, '--shuffle', '--seed', seed, '--no-save'], {input: '1\n2\n3\n'}).stdout;
		expect(play('7')).toBe(play('7'));
		expect(play('7')).not.toBe(play('8'));
		expect(play('7')).toMatch(/Game over![\s\S]*Sums - \d+% correct\n$/);
		expect(readdirSync(process.env.FLASHCARDS_HOME)).toEqual([]);
	},
);

test.each([
	[['--colour'], 2, 'Unknown flag --colour. Use --mode'],
	[['--mode', 'round', '-o', 'x'], 2, 'Unknown flag -o.'],
	[['--no-colour'], 2, 'Unknown flag --no-colour.'],
	[['--mode', 'x'], 2, 'round, review, learn, choice, sphinx, war, trouble or test'],
	[['--limit', '0'], 2, 'whole number from 1'],
	[['--limit', '-3'], 2, '--limit'],
	[['--seed'], 2, 'needs a value'],
	[['--mode', 'war', '--mode', 'round'], 2, 'once'],
	[[cards, '--category', 'Art'], 2, '"STEM", "Turing Staff" or "Pop Culture"'],
	[[cards, '--tag', 'x'], 2, 'No card here has one'],
	[[cards, '--tag'], 2, 'needs a value'],
	[['a', 'b'], 2, 'Too many arguments'],
	[['export', cards], 2, '--format json'],
	[['add', 'd.md', 'Force it?', '--force'], 2, 'put -- before it'],
	[['add', 'd.md', 'Verbose?', '-v'], 2, 'put -- before it'],
	[['sync'], 2, 'flashcards sync FOLDER'],
	[['nowhere'], 1, 'no such file or folder'],
	[['.'], 1, 'no cards'],
	[['import', cards], 1, 'not an Anki package'],
])('%j exits %i with one clear line', (args, status, message) => {
	const result = flashcards(args, {cwd: scratch()});
	expect(result).toMatchObject({status, stdout: '', stderr: expect.stringContaining(message)});
	expect(result.stderr.trimEnd().split('\n')).toHaveLength(1);
});

test('--help and --version answer on stdout', () => {
	expect(flashcards(['--help']).stdout).toContain('flashcards sync [FOLDER]');
	expect(flashcards(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('a closed pipe ends quietly', async () => {
	const run = startFlashcards([scratchFile('d.csv', sums(5000)), '--no-save']);
	run.child.stdout.destroy();
	run.child.stdin.end('x\n'.repeat(5000));
	expect(await run.ended).toBe(0);
	expect(run.stderr).toBe('');
});

test('unread lines go to stderr, and control codes go nowhere', () => {
	const {stdout, stderr} = flashcards([scratch({'\x1b[2Jd.csv': 'a\x1b]0;x\x07?,1\nlonely\x9b\nb,2'})], {input: '1\n'});
	expect(stderr).toMatch(/d\.csv:2: no answer[\s\S]*1 line unread/);
	expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('check fails on errors, and with --strict on warnings too', () => {
	const cwd = scratch({'twice.csv': 'a,1\na,1\n', 'broken.md': 'Q: a\n'});
	expect(flashcards(['check', '.'], {cwd})).toMatchObject({
		status: 1,
		stdout: expect.stringMatching(/^broken\.md:1: no answer.*\ntwice\.csv:2: warning: duplicate/),
	});
	expect([[], ['--strict']].map(flags => flashcards(['check', 'twice.csv', ...flags], {cwd}).status)).toEqual([0, 1]);
});

test('the starter decks are clean, and hold every capital', () => {
	expect(flashcards(['check', projectFile('decks'), '--strict'])).toMatchObject({status: 0, stdout: ''});
	expect(cardsOf(projectFile('decks/capitals.csv'))).toHaveLength(195);
});

test('without a path: the variable, else ./decks, else a personal copy of the starter decks', () => {
	const count = options => JSON.parse(flashcards(['export', '--format', 'json'], options).stdout).length;
	const cwd = scratch({'decks/d.csv': sums(2)});
	expect(count({cwd, env: {FLASHCARDS_DECKS: scratch({'d.csv': sums(3)})}})).toBe(3);
	expect(count({cwd})).toBe(2);
	expect(count({cwd: scratch()})).toBe(cardsOf(projectFile('decks')).length);
	expect(existsSync(join(process.env.FLASHCARDS_HOME, 'decks', 'cards.txt'))).toBe(true);
});

test('add creates a deck, and takes a dashed answer after --', () => {
	const path = join(scratch(), 'git.md');
	expect(flashcards(['add', path, '--', 'Force it?', '--force', '007']).status).toBe(0);
	expect(cardsOf(path)).toEqual([{question: 'Force it?', answer: '--force', category: '007'}]);
});

test('import prints a summary, and stats counts the history', () => {
	const into = join(scratch(), 'decks');
	const file = ankiPackage([{fields: ['a', '1'], cards: [{dueIn: 0, interval: 2, log: [{daysAgo: 2, ease: 3}]}]}]);
	expect(flashcards(['import', file, '--into', into]).stdout).toContain('Imported 1 card and 1 review.');
	expect(statsOf(into)).toMatchObject({cards: 1, new: 0, due: 1, reviews: 1});
	expect(flashcards(['stats', into]).stdout).toMatch(/1 card · 0 new · 1 due · 1 answer[\s\S]*Forecast/);
});
