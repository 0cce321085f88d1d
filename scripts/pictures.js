// Makes the manual's pictures from real runs of the built command. `--light` draws them on white.

import {cpSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {createInterface} from 'node:readline';
import {clockMovedBy} from '../test/support/clock.js';
import {cardsOf, projectFile, startFlashcards} from '../test/support/command.js';
import {removeScratch, scratch} from '../test/support/scratch.js';
import {closeTerminals, launch} from '../test/support/terminal.js';
import {palettes, toSvg} from './pictures/svg.js';

const home = scratch();
const decks = join(home, 'decks');
cpSync(projectFile('decks'), decks, {recursive: true});
Object.assign(process.env, {HOME: home, FLASHCARDS_HOME: scratch({'settings.json': '{"newPerDay": 2}'})});
const answers = new Map(cardsOf(decks).map(({question, answer}) => [question, answer.replaceAll('`', '')]));

/** Plays in plain text with the clock set back, and misses one card in nine. */
async function study(daysAgo, deck, ...flags) {
	const env = clockMovedBy(-daysAgo);
	const {child, ended} = startFlashcards([join(decks, deck), '--shuffle', '--seed', String(daysAgo), ...flags], env);
	let count = daysAgo;
	for await (const line of createInterface(child.stdout)) {
		if (line.startsWith('Question: ')) child.stdin.write(`${++count % 9 === 0 ? 'x' : answers.get(line.slice(10))}\n`);
	}
	await ended;
}

function save(name, terminal) {
	writeFileSync(
		projectFile(`docs/images/${name}.svg`),
		toSvg(terminal, palettes[process.argv.includes('--light') ? 'light' : 'dark']),
	);
}

await study(90, 'spanish.csv', '--mode', 'review');
await study(89, 'spanish.csv', '--limit', '20');
await study(88, 'science.md', '--limit', '12');
for (let daysAgo = 80; daysAgo > 0; daysAgo--) {
	if (daysAgo < 12 || (daysAgo % 7 !== 3 && daysAgo % 5 !== 1))
		await study(daysAgo, 'capitals.csv', '--mode', 'review');
}

const exam = new Date(Date.now() + 12 * 86_400_000).toISOString().slice(0, 10);
const examSettings = {decks: {'science.md': {exam}}};
writeFileSync(join(decks, '.flashcards.json'), JSON.stringify(examSettings));
for (const daysAgo of [2, 1]) await study(daysAgo, 'science.md', '--mode', 'review');

const wide = launch([decks], {columns: 132, rows: 32});
await wide.shows('Streak');
await wide.press('down').shows('capitals.csv');
save('picker', wide);
await wide.resize(140, 32).press('t').shows('Mastery');
save('statistics', wide);

// The README shows these side by side.
const small = {columns: 46, rows: 16, env: {COLORTERM: 'truecolor'}};
const flags = launch([join(decks, 'flags.md')], small);
await flags.shows(() => flags.output.includes('48;2;'));
save('picture', flags);

const science = launch([join(decks, 'science.md'), '--limit', '24'], small);
const guesses = {chlorophyll: 'clorophyl', mitosis: 'meiosis', Titan: 'Europa'};
for (const [index, {answer}] of cardsOf(join(decks, 'science.md')).slice(0, 24).entries()) {
	await science.shows(`Card ${index + 1} of`);
	await science.press(guesses[answer] ?? answer, 'enter').shows(/orrect/);
	if (answer === 'chlorophyll') save('verdict', science);
	science.press('enter');
}
await science.resize(80, 18).shows(/Game over[\s\S]*play again/);
save('results', science);

const plan = launch([decks], small);
await plan.shows(/\d due/);
await plan.press('/science', 'enter', 't').shows('on plan');
save('exam', plan);

await closeTerminals();
removeScratch();
