import {cpSync, readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {seededRandom} from '../../source/model/random.js';
import {Database} from '../../source/support/sqlite.js';
import {ankiPackage} from '../support/anki-package.js';
import {cardsOf, cliPath, flashcards, projectFile, startFlashcards, statsOf, sums} from '../support/command.js';
import {tone} from '../support/media.js';
import {rewrite, scratch, scratchFile} from '../support/scratch.js';
import {launch, Terminal} from '../support/terminal.js';

const databasePath = () => join(process.env.FLASHCARDS_HOME, 'progress.db');

test('after kill -9 at random moments, every answer that got a verdict is there', async () => {
	const deck = scratchFile('d.csv', sums(3000));
	const random = seededRandom(1);
	for (let run = 0, saved = 0; run < 8; run++) {
		const game = startFlashcards([deck]);
		const verdicts = () => game.stdout.split('Incorrect.').length - 1;
		const moment = 1 + Math.floor(random() * 60);
		game.child.stdout.on('data', () => verdicts() >= moment && game.child.kill('SIGKILL'));
		game.child.stdin.write('x\n'.repeat(2999));
		await game.ended;
		const {reviews} = statsOf(deck);
		expect(reviews - saved).toBeGreaterThanOrEqual(Math.max(moment, verdicts()));
		saved = reviews;
	}
});

test('on the full screen too, a verdict means that the answer is on disk', async () => {
	const deck = scratchFile('d.csv', sums(3));
	const app = launch([deck]);
	await app.shows('Card 1');
	await app.press('2', 'enter').shows('Correct!');
	app.pty.kill('SIGKILL');
	await app.exited;
	expect(statsOf(deck).reviews).toBe(1);
});

test('several instances at once keep all their answers, from the very first start', async () => {
	const deck = scratchFile('d.csv', sums(50));
	for (let attempt = 0; attempt < 3; attempt++) {
		const env = {FLASHCARDS_HOME: join(scratch(), 'new')};
		const games = [1, 2, 3].map(() => startFlashcards([deck], env));
		for (const {child} of games) child.stdin.end('x\n'.repeat(50));
		await Promise.all(games.map(game => game.ended));
		expect(games.map(game => game.stderr).join('')).toBe('');
		expect(statsOf(deck, env).reviews).toBe(150);
	}
});

test('with a data folder that cannot be written, play goes on under a notice', async () => {
	const deck = scratchFile('d.csv', sums(2));
	const env = {FLASHCARDS_HOME: join(scratchFile('a-file', ''), 'home')};
	expect(flashcards([deck], {input: '2\n3\n', env})).toMatchObject({
		status: 0,
		stdout: expect.stringContaining('100%'),
		stderr: expect.stringMatching(/^Not saving: .*\n2 answers were not saved\. .*\n$/),
	});
	const app = launch([deck], {env});
	await app.shows('Not saving');
	await app.press('2', 'enter').shows(/Correct![\s\S]*Not saving/);
	await app.press('ctrl+c').exited;
	expect(app.screen).toContain('1 answer was not saved');
});

test.skipIf(process.platform === 'win32')(
	'when the disk fills up in mid-game, play goes on and what was saved stays',
	async () => {
		const deck = scratchFile('d.csv', sums(100));
		// A limit on file size makes writes fail as a full disk does.
		const command = `trap '' XFSZ; ulimit -f 3000; yes x | head -100 | "$0" "$@"`;
		const shell = new Terminal('/bin/sh', ['-c', command, process.execPath, cliPath, deck]);
		expect(await shell.exited).toBe(0);
		expect(shell.output).toMatch(/Incorrect[\s\S]*Not saving[\s\S]*out of 100 for/);
		expect(statsOf(deck).reviews).toBeGreaterThanOrEqual(
			shell.output.split('Not saving')[0].split('Incorrect').length - 2,
		);
	},
);

test('a database from a newer version is left untouched, with advice', () => {
	const deck = scratchFile('d.csv', sums(1));
	flashcards([deck], {input: '2\n'});
	const database = new Database(databasePath());
	database.exec('PRAGMA user_version = 99');
	database.close();
	const before = readFileSync(databasePath());
	const stderr = expect.stringContaining('newer version');
	expect(flashcards([deck], {input: '2\n'})).toMatchObject({status: 0, stderr});
	expect(flashcards(['stats', deck])).toMatchObject({status: 1, stderr});
	expect(readFileSync(databasePath()).equals(before)).toBe(true);
});

// These files were written by each version of each format, from the same events. They are never made anew.
test.each([
	['version 2 database', () => cpSync(projectFile('test/fixtures/version-2/progress.db'), databasePath())],
	['version 1 database', () => cpSync(projectFile('test/fixtures/version-1/progress.db'), databasePath())],
	[
		'version 1 sync folder',
		() => {
			const folder = scratch();
			cpSync(projectFile('test/fixtures/version-1/sync'), folder, {recursive: true});
			flashcards(['sync', folder]);
		},
	],
])('a %s opens whole', (_, restore) => {
	restore();
	const deck = projectFile('test/fixtures/version-1/deck.csv');
	expect(statsOf(deck, {TZ: 'UTC'})).toMatchObject({
		cards: 5,
		new: 1,
		suspended: 1,
		reviews: 6,
		calendar: {'2025-03-01': 4, '2025-03-04': 2},
	});
	expect(flashcards([deck, '--no-save', '--category', 'Peaks'], {input: 'Everest\n'}).stdout).toContain(
		'Peaks - 100% correct',
	);
});

test('every one of many adds at once lands in the file', async () => {
	const folder = scratch();
	const adds = Array.from({length: 12}, (_, n) => startFlashcards(['add', join(folder, 'd.md'), `q${n}`, 'a']));
	expect(await Promise.all(adds.map(add => add.ended))).toEqual(Array(12).fill(0));
	expect(cardsOf(folder).length).toBe(12);
	expect(readdirSync(folder)).toEqual(['d.md']);
});

/** Makes the command kill itself where it would first rename a file into place. */
function killedAtRename() {
	const code = "require('fs').renameSync = () => process.kill(process.pid, 'SIGKILL');";
	return {NODE_OPTIONS: `--require ${JSON.stringify(scratchFile('kill.cjs', code))}`};
}

test('the lock and the temporary file of a killed add block nothing, and are removed', () => {
	const folder = scratch({'d.csv': 'a,1\n'});
	const add = env => flashcards(['add', join(folder, 'd.csv'), 'b', '2'], {env});
	expect(add(killedAtRename()).signal).toBe('SIGKILL');
	expect(readdirSync(folder).length).toBe(3);
	expect(add().status).toBe(0);
	expect(readdirSync(folder)).toEqual(['d.csv']);
});

/** What a folder holds, and what the log says of its decks. */
function stateOf(folder, env) {
	const paths = readdirSync(folder, {recursive: true}).filter(path => statSync(join(folder, path)).isFile());
	return [paths.sort().map(path => [path, readFileSync(join(folder, path), 'latin1')]), statsOf(folder, env)];
}

/** Kills the command before its `moment`th change to a file, or commit to a database. */
function killedAt(moment) {
	// The count is a file's length, so that all threads share it.
	const code = `const tally = ${JSON.stringify(scratchFile('tally', ''))};
		const isTime = () => (require('fs').appendFileSync(tally, '.'), require('fs').statSync(tally).size >= ${moment});
		const counted = (owner, name, counts = () => true) => {
			const call = owner[name];
			owner[name] = function (...values) {
				if (counts(...values) && isTime()) process.kill(process.pid, 'SIGKILL');
				return call.apply(this, values);
			};
		};
		for (const name of ['renameSync', 'unlinkSync', 'rmdirSync', 'fsyncSync']) counted(require('fs'), name);
		counted(require(${JSON.stringify(projectFile('node_modules/@photostructure/sqlite'))}).DatabaseSync.prototype, 'exec', sql => sql.includes('COMMIT'));`;
	return {NODE_OPTIONS: `--require ${JSON.stringify(scratchFile('kill.cjs', code))}`};
}

test('an import that is killed at any moment and run again ends as one that was not', {timeout: 600_000}, () => {
	const studied = {cards: [{dueIn: 2, interval: 5, log: [{daysAgo: 3, ease: 3}]}]};
	const first = [{...studied, fields: ['Dose?', 'give 50 mg']}];
	const second = [
		{...studied, fields: ['Daily dose?', 'give 25 mg'], mod: 2},
		{...studied, deck: 'New', fields: ['[sound:a.wav]', 'a']},
	];
	const before = scratch();
	const file = ankiPackage(second, {media: {'a.wav': tone()}});
	flashcards(['import', ankiPackage(first), '--into', join(before, 'decks')], {
		env: {FLASHCARDS_HOME: join(before, 'home')},
	});
	rewrite(join(before, 'decks', 'Default.md'), 'give 50 mg', 'give 5 mg slowly');
	const importAfter = kill => {
		const copy = scratch();
		cpSync(before, copy, {recursive: true});
		const folder = join(copy, 'decks');
		const env = {FLASHCARDS_HOME: join(copy, 'home')};
		const run = more => flashcards(['import', file, '--into', folder], {env: {...env, ...more}});
		const wasKilled = run(kill).status !== 0;
		return {wasKilled, state: (wasKilled && run().stderr) || stateOf(folder, env)};
	};
	const {state} = importAfter();
	let moment = 0;
	for (let outcome = {wasKilled: true}; outcome.wasKilled; ) {
		outcome = importAfter(killedAt(++moment));
		expect(outcome.state, `killed at ${moment}`).toEqual(state);
	}
	expect(moment).toBeGreaterThan(20);
});

test('the next import removes what a killed one left', () => {
	const folder = scratch();
	const temporary = scratch();
	const file = ankiPackage([{fields: ['a', '1']}]);
	const leftAfter = env => {
		flashcards(['import', file, '--into', folder], {env: {...env, TMPDIR: temporary, TEMP: temporary}});
		return [...readdirSync(folder), ...readdirSync(temporary)];
	};
	expect(leftAfter(killedAtRename())).toEqual(Array(3).fill(expect.stringContaining('.tmp')));
	expect(leftAfter()).toEqual(['Default.anki.jsonl', 'Default.md']);
});
