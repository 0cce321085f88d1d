import {expect, test} from 'vitest';
import {flashcards, statsOf} from '../support/command.js';
import {scratchFile} from '../support/scratch.js';
import {launch} from '../support/terminal.js';

const long = 'Why is the sky blue?,Air scatters short wavelengths more than it scatters long ones\n';
const asked = 'Did you have it right?';

async function answered(text, guess, ...flags) {
	const deck = scratchFile('d.csv', text);
	const app = launch([deck, '--plain', ...flags]);
	await app.shows('Question:');
	return {deck, app: app.press(`${guess}\r`)};
}

test.each([
	['y', 'Correct!', 1],
	['n', 'Incorrect.', 0],
])('a long answer is shown, and %s judges it', async (reply, feedback, known) => {
	const {deck, app} = await answered(long, 'blue light scatters most', '--explain');
	await app.shows(/The answer is: Air scatters.*\s+Did you have it right/);
	await app.press(`${reply}\r`).exited;
	expect(app.output).toContain(feedback);
	expect(app.output.match(/The answer is/g)).toHaveLength(1);
	expect(statsOf(deck)).toMatchObject({reviews: 1, categories: [{known}]});
});

test('a reply that is neither yes nor no is asked for again', async () => {
	const {app} = await answered(long, 'no idea');
	await app.shows(asked);
	await app.press('yellow\r').shows(/yellow\s+Did you have it right/);
	await app.press('No\r').exited;
	expect(app.output).toContain('Incorrect.');
});

test('half of a phrase is judged by the learner', async () => {
	const {app} = await answered('Which animal is Ailurus fulgens?,red panda\n', 'panda');
	await app.shows(asked);
	await app.press('y\r').exited;
	expect(app.output).toContain('Correct!');
});

test.each([
	['a short answer that is wrong', '2 + 2?,4\n', '5', []],
	['a long answer that is right', long, long.split(',')[1].trim(), []],
	[
		'a long option',
		`${long}Why is grass green?,Its chlorophyll takes up red and blue light and not green\n`,
		'x',
		['--mode', 'choice', '--limit', '1'],
	],
])('%s is not asked about', async (_, text, guess, flags) => {
	const {app} = await answered(text, guess, ...flags);
	await app.shows(screen => screen.includes(asked) || screen.includes('Game over'));
	expect(app.output).not.toContain(asked);
});

test('long answers that the learner judged can win the Sphinx', async () => {
	const {app} = await answered(
		[1, 2, 3].map(number => long.replace('sky', `sky ${number}`)).join(''),
		'a',
		'--mode',
		'sphinx',
	);
	for (const guess of ['b', 'c']) {
		await app.shows(screen => screen.trimEnd().endsWith('y or n.'));
		await app.press('y\r').shows(screen => screen.trimEnd().endsWith('blue?'));
		app.press(`${guess}\r`);
	}
	await app.shows(screen => screen.trimEnd().endsWith('y or n.'));
	await app.press('y\r').exited;
	expect(app.output).toContain('treasure of Thebes is yours');
});

test('piped answers take one line each', () => {
	const {stdout} = flashcards([scratchFile('d.csv', `${long}2 + 2?,4\n`)], {input: 'no idea\n4\n'});
	expect(stdout).toContain('1 correct');
});
