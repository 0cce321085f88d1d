import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {describe, expect, test} from 'vitest';
import {cliPath, flashcards, projectFile, statsOf, sums} from '../support/command.js';
import {pasted} from '../support/keys.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {launch, Terminal} from '../support/terminal.js';

const cards = projectFile('decks/cards.txt');

test('a learner picks a deck, plays it and sees the breakdown', async () => {
	const app = launch([scratch({'pets.csv': 'dog,perro,Pets', 'sums.csv': sums(5)})], {env: {CI: 'true'}});
	await app.shows('All decks');
	await app.press('down', 'enter').shows('Set up a game');
	await app.press('enter').shows('Card 1 of 1');
	await app.press('perro', 'enter').shows('✓ Correct!');
	await app.press('enter').shows(/Pets +━+ +100%/);
	await app.press('enter').shows('played today · best 100%');
	expect(app.lines.at(-1)).toContain('q quit');
	expect(await app.press('q').exited).toBe(0);
	expect(app.isFullScreen).toBe(false);
	expect(app.screen.trim()).toBe('');
});

test('a folder past the limit is refused, with the terminal as it was', async () => {
	const app = launch([scratch(Object.fromEntries(Array.from({length: 10_001}, (_, n) => [`${n}.txt`, ''])))]);
	expect(await app.exited).toBe(1);
	expect(app.isFullScreen).toBe(false);
	expect(app.lines.join('')).toContain('more than the limit of 10,000 files');
});

test('no key is lost when sixty answers arrive in one chunk', async () => {
	const app = launch([scratchFile('d.csv', sums(60))]);
	await app.shows('Card 1');
	await app.press(Array.from({length: 60}, (_, n) => `${n + 2}\r\r`).join('')).shows('Game over');
	expect(app.screen).toContain('60 correct guesses out of 60');
});

test('a typed key rewrites one line, and the screen is never cleared', async () => {
	const app = launch([cards], {columns: 100, rows: 30});
	await app.shows('Card 1');
	await app.press('a').shows('esc clear');
	const before = app.output.length;
	await app.press('b').shows('❯ ab');
	expect(app.output.slice(before).split('\x1b[2K')).toHaveLength(2);
	for (const clear of ['\x1b[2J', '\x1b[3J']) expect(app.output).not.toContain(clear);
});

test('the real cursor sits at the caret, and borders stay straight around wide text', async () => {
	const app = launch([scratchFile('d.csv', `${'日本語の質問'.repeat(9)}?,1`)]);
	await app.shows('type your answer');
	const start = app.cursor;
	await app.press(pasted('日本x'), 'left').shows(screen => screen.includes('日本x') && app.cursor.x === start.x + 4);
	const edge = app.lines.find(line => line.includes('╮')).indexOf('╮');
	const rows = app.lines.flatMap((line, y) =>
		line.includes('│') ? app.emulator.buffer.active.getLine(y).getCell(edge).getChars() : [],
	);
	expect(rows).toEqual(['│', '│', '│', '│']);
});

test('it follows a resize, and keeps the game through a window that is too small', async () => {
	const app = launch([cards]);
	await app.shows('Card 1');
	await app.press('te').shows('❯ te');
	await app.resize(30, 8).shows('Window too small');
	await app.resize(40, 12).shows('❯ te');
	expect(app.lines[11]).toContain('enter answer');
});

test('colours are used unless NO_COLOR is set, and codes in a deck never pass', async () => {
	const outputWith = async env => {
		const app = launch([scratchFile('d.csv', 'a\x1b]0;owned\x07?,1')], {env});
		await app.shows('owned');
		return app.output;
	};
	const coloured = await outputWith({});
	const plain = await outputWith({NO_COLOR: '1'});
	expect(/\[3\dm/.test(coloured)).toBe(true);
	expect(/\[3\dm/.test(plain)).toBe(false);
	expect(coloured.includes('\x1b]')).toBe(false);
});

test('with a sync folder it takes progress in at the start and writes it out at the end', async () => {
	const deck = scratch({'d.csv': sums(2)});
	const folder = scratch();
	const other = {FLASHCARDS_HOME: scratch()};
	flashcards(['sync', folder]);
	flashcards([deck, '--mode', 'review'], {input: 'x\n', env: other});
	flashcards(['sync', folder], {env: other});
	const app = launch([deck]);
	await app.shows(/1 due[\s\S]*Synced just now/);
	await app.press('r', '2', 'enter').shows('Correct!');
	await app.press('q', 'q').exited;
	const reviewsElsewhere = () => flashcards(['sync'], {env: other}) && statsOf(deck, other).reviews;
	await expect.poll(reviewsElsewhere, {timeout: 60_000}).toBe(2);
});

describe.skipIf(process.platform === 'win32')('in a shell', () => {
	async function startInShell(env) {
		const shell = new Terminal('/bin/sh', ['-i'], {env: {PS1: 'ready> ', ENV: '', ...env}});
		await shell.shows('ready>');
		await shell
			.press(`sh -c 'echo pid $$; exec "$0" "$@"' '${process.execPath}' '${cliPath}' '${cards}'\r`)
			.shows('Card 1');
		return {shell, pid: Number(/pid (\d+)/.exec(shell.output)[1])};
	}

	async function expectRestored(shell) {
		await shell.shows(screen => !shell.isFullScreen && screen.trimEnd().endsWith('ready>'));
		await shell.press('stty -a\r').shows('icanon');
		expect(shell.screen).toMatch(/pid \d+[\s\S]*\sicanon/);
		expect(shell.emulator.modes).toMatchObject({bracketedPasteMode: false, wraparoundMode: true});
		expect(shell.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(shell.output.lastIndexOf('\x1b[?25l'));
	}

	test.each(['ctrl+c', 'SIGTERM', 'SIGHUP'])('the terminal is restored after %s', async ending => {
		const {shell, pid} = await startInShell();
		if (ending === 'ctrl+c') shell.press(ending);
		else process.kill(pid, ending);
		await expectRestored(shell);
	});

	test('the terminal is restored after a crash, which is told without a stack', async () => {
		const crash = scratchFile('crash.mjs', "process.on('SIGUSR2', () => { throw new Error('boom'); });");
		const {shell, pid} = await startInShell({NODE_OPTIONS: `--import ${pathToFileURL(crash)}`});
		process.kill(pid, 'SIGUSR2');
		await shell.shows(/Unexpected failure: boom\nready>/);
		await expectRestored(shell);
	});

	test('Ctrl+Z gives the shell back, and fg the game', async () => {
		const {shell} = await startInShell();
		await shell.press('1', 'ctrl+z').shows(/Stopped|suspended/i);
		await expectRestored(shell);
		await shell.press('fg\r').shows('❯ 1');
		await shell.press('0', 'enter').shows('✓ Correct!');
	});

	test('Ctrl+C in an editor that leaves the terminal cooked ends the editor only', async () => {
		const editor = join(scratch(), 'editor');
		writeFileSync(editor, '#!/bin/sh\necho editing\nread answer\n', {mode: 0o755});
		const app = launch([cards], {env: {EDITOR: editor}});
		await app.shows('Card 1');
		await app.press('10\r').shows('Correct!');
		await app.press('E').shows('editing');
		await app.press('ctrl+c').shows('Correct!');
		await app.press('enter').shows('Card 2');
		expect(await app.press('ctrl+c').exited).toBe(130);
	});

	test.each([[[]], [['--plain']]])('closing the terminal ends it with 129, given the flags %j', async flags => {
		const status = join(scratch(), 'status');
		const script = `trap '' HUP; "$@"; echo $? > '${status}'`;
		const shell = new Terminal('/bin/sh', ['-c', script, 'sh', process.execPath, cliPath, cards, ...flags]);
		await shell.shows('5 + 5');
		shell.pty.destroy();
		await expect.poll(() => existsSync(status) && readFileSync(status, 'utf8'), {timeout: 60_000}).toBe('129\n');
	});

	test("E opens the editor at the card's line, and comes back to the changed card", async () => {
		const editor = join(scratch(), 'editor');
		writeFileSync(editor, '#!/bin/sh\necho "editing $1"\nread answer\nprintf "a,1\\nb,$answer\\n" > "$2"\n', {
			mode: 0o755,
		});
		const app = launch([scratchFile('d.csv', 'a,1\nb,2\n')], {env: {EDITOR: editor}});
		await app.shows('Card 1');
		await app.press('1\r\r3\r').shows('Incorrect');
		await app.press('E').shows('editing +2');
		await app.press('3\r').shows(/Card 2 of 2[\s\S]*✓ 2 {2}✗ 0/);
		expect(app.isFullScreen).toBe(true);
	});
});
