// Makes the manual's pictures from real runs of the built command. `--light` draws them on white.

import {cpSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {createInterface} from 'node:readline';
import {cardsOf, projectFile, startFlashcards} from '../test/support/command.js';
import {removeScratch, scratch, scratchFile} from '../test/support/scratch.js';
import {closeTerminals, launch} from '../test/support/terminal.js';
import {palettes, toSvg} from './pictures/svg.js';

const home = scratch();
const decks = join(home, 'decks');
cpSync(projectFile('decks'), decks, {recursive: true});
Object.assign(process.env, {HOME: home, FLASHCARDS_HOME: scratch({'settings.json': '{"newPerDay": 2}'})});
const answers = new Map(cardsOf(decks).map(({question, answer}) => [question, answer.replaceAll('`', '')]));
const clock = scratchFile(
	'clock.cjs',
	'const now = Date.now; Date.now = () => now() - process.env.DAYS_AGO * 86_400_000;',
);

/** Plays in plain text with the clock set back, and misses one card in nine. */
async function study(daysAgo, deck, ...flags) {
	const env = {DAYS_AGO: String(daysAgo), NODE_OPTIONS: `--require "${clock}"`};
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

const app = launch([decks, '--seed', '11'], {rows: 20});
await app.shows(/\d due/);
await app.press('down').shows('capitals.csv');
save('picker', app);
await app.resize(80, 34).press('t').shows('Mastery');
save('statistics', app);
await app.resize(80, 20).press('enter', 'enter', 'down', 'down', 'left', 'enter').shows('Card 1 of 10');
for (let card = 1; card <= 10; card++) {
	await app.shows(`Card ${card} of`);
	const answer = answers.get(/What is.*\?/.exec(app.screen)[0]);
	const guess = {3: 'Sydney', 7: answer.replace(/(.)(.)(.)$/, '$2$1$3')}[card] ?? answer;
	await app.press(guess, 'enter').shows(/orrect/);
	if (card === 7) save('verdict', app);
	app.press('enter');
}
await app.shows('Game over');
save('results', app);
await closeTerminals();
removeScratch();
