// A learner's journey on the Windows build, from the tarball, under Wine.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {ankiPackage} from '../test/support/anki-package.js';
import {projectFile} from '../test/support/command.js';
import {picture} from '../test/support/media.js';
import {removeScratch, scratch} from '../test/support/scratch.js';
import {closeTerminals} from '../test/support/terminal.js';
import {setUpWine, user} from './wine.js';

const packed = scratch();
execFileSync('npm', ['pack', '--silent', '--ignore-scripts', projectFile('')], {cwd: packed});
const wine = setUpWine(join(packed, readdirSync(packed)[0]));
const inHome = (...names) => join(wine.home, ...names);

function expectRun(args, expected, {input, status = 0} = {}) {
	const run = wine.flashcards(args, input);
	assert.match(run.output, expected, `${args.join(' ')} printed:\n${run.output.slice(0, 600)}`);
	assert.equal(run.status, status, run.output);
}

/** Keeps a file to itself, as Excel does. Returns the way to close it. */
async function openElsewhere(name) {
	const exclusive = 0x10000000;
	const script = `fs.openSync(${JSON.stringify(name)}, ${exclusive}); process.stdout.write('held'); process.stdin.on('data', () => process.exit())`;
	const holder = wine.node(['-e', script]);
	await holder.shows('held');
	return () => holder.press('enter').exited;
}

const steps = {
	async 'The first start shows the starter decks, in signs that the old console has'() {
		const app = wine.launch([]);
		await app.shows(/> .*\n.*to learn|\d+ new/);
		assert.doesNotMatch(app.screen, /[❯✓╭]/);
		await app.press('?').shows('Ctrl+C quits.');
		await app.press('q', 'q').exited;
	},
	'A starter deck is played'() {
		expectRun(['--category', 'STEM'], /STEM - 100% correct/, {input: 'ten\n'});
		expectRun(['stats'], /1 answer/);
	},
	'Cards are added, under names that Windows allows'() {
		expectRun(['add', '~\\My decks\\Verbs.csv', 'to eat', 'comer'], /Added a card/);
		expectRun(['add', 'con.csv', 'a', 'b'], /for a device/, {status: 2});
		expectRun(['add', 'Ch 1: cells.csv', 'a', 'b'], /can't hold ":"/, {status: 2});
		expectRun(['check', '.\\My decks" --strict'], /1 card in 1 deck/);
	},
	'A deck keeps its settings when it is named in another case'() {
		writeFileSync(inHome('My decks/.flashcards.json'), '{"decks": {"Verbs.csv": {"reverse": true}}}');
		expectRun(['my DECKS\\verbs.CSV', '--no-save'], /with 2 cards/);
	},
	async 'An edit waits for a deck that is open elsewhere, and keeps what was typed'() {
		const app = wine.launch(['My decks\\Verbs.csv']);
		await app.shows('to eat');
		await app.press('comer', 'enter').shows('Correct!');
		await app.press('e').shows('Edit card');
		await app.press(' lunch').shows('to eat lunch');
		const close = await openElsewhere('My decks\\Verbs.csv');
		await app.press('enter').shows('open in another program');
		await close();
		await app.press('enter').shows('Saved');
		await app.press('ctrl+c').exited;
		assert.match(readFileSync(inHome('My decks/Verbs.csv'), 'utf8'), /to eat lunch/);
	},
	async 'An import keeps pictures whose names differ only in case, and leaves nothing in Temp'() {
		const media = {'Turkey.png': await picture('red'), 'turkey.png': await picture('blue')};
		const cards = [{dueIn: 2, interval: 5, log: [{daysAgo: 3, ease: 3}]}];
		const notes = Object.keys(media).map((name, index) => ({
			fields: [`<img src="${name}">`, `answer ${index}`],
			cards,
		}));
		copyFileSync(ankiPackage(notes, {media}), inHome('words.apkg'));
		expectRun(['import', '~/words.apkg', '--into', '~/My decks'], /2 cards and 2 reviews/);
		const folder = readdirSync(inHome('My decks')).find(name => name.endsWith('.media'));
		assert.equal(readdirSync(inHome('My decks', folder)).length, 2);
		assert.deepEqual(readdirSync(inHome('Temp')), []);
		expectRun(['check', 'My decks', '--strict'], /0 warnings/);
	},
	'Decks are exported for Anki and for paper'() {
		expectRun(['export', 'My decks', '--format', 'apkg', '--output', '~/all.apkg'], /4 cards/);
		expectRun(['export', 'My decks', '--format', 'html'], /<img src="data:image\/png/);
		assert.deepEqual(readdirSync(inHome('Temp')), []);
	},
	'A damaged progress.db is mended by the next start'() {
		const path = inHome('AppData/Local/flashcards/Data/progress.db');
		const secondPage = 16_384;
		writeFileSync(path, readFileSync(path).fill(0xff, secondPage, secondPage * 2));
		expectRun(['stats'], /start it again/, {status: 1});
		expectRun(['stats'], /Brought back 4 answers/);
	},
	'The optimiser fits a learner'() {
		const reviews = card => [
			[3, 0, card],
			[card % 7 ? 3 : 1, 3, 1000 + card],
		];
		const {output} = wine.script(
			'fit-worker.js',
			[],
			JSON.stringify(Array.from({length: 600}, (_, card) => reviews(card))),
		);
		assert.equal(JSON.parse(output).length, 21);
	},
	'Progress is synced to a folder under ~'() {
		mkdirSync(inHome('Dropbox'));
		expectRun(['sync', '~/Dropbox/cards'], new RegExp(`${user}\\\\Dropbox\\\\cards`));
		assert.equal(readdirSync(inHome('Dropbox/cards')).length, 1);
		assert.equal(existsSync(inHome('~')), false);
	},
};

try {
	for (const [story, run] of Object.entries(steps)) {
		await run();
		console.log(`${story}.`);
	}
} finally {
	await closeTerminals();
	wine.stop();
	removeScratch();
}
