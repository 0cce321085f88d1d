import {cpSync, readFileSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {cliPath, projectFile} from '../support/command.js';
import {picture, standIns} from '../support/media.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {launch, Terminal} from '../support/terminal.js';

const files = {
	'a.md': 'Q: First ![a red box](r.png)\nA: red\n\nQ: Second\nA: two\n\nQ: Third ![](gone.png)\nA: x\n',
	'r.png': await picture('red', {width: 600, height: 400}),
};

/** The app waits half a second for a terminal's reply, which a busy machine may take longer to send. */
function withoutHaste() {
	const code = `const usual = setTimeout;
		globalThis.setTimeout = (run, time, ...rest) => usual(run, time === 500 ? 60_000 : time, ...rest);`;
	return {NODE_OPTIONS: `--require ${JSON.stringify(scratchFile('patient.cjs', code))}`};
}

/** As a terminal that gives these replies to the questions about itself. */
function play(replies, env) {
	const app = launch([join(scratch(files), 'a.md')], {env: {COLORTERM: 'truecolor', ...withoutHaste(), ...env}});
	app.pty.onData(data => data.includes('\x1b[c') && app.pty.write(replies));
	return app;
}

/** The columns and rows of cells with a red background. */
function redArea({emulator}) {
	const rows = Array.from({length: emulator.rows}, (_, y) => emulator.buffer.active.getLine(y));
	const widths = rows.map(
		row =>
			Array.from({length: emulator.cols}, (_, x) => row.getCell(x).getBgColor()).filter(colour => colour === 0xff0000)
				.length,
	);
	return [Math.max(...widths), widths.filter(Boolean).length];
}

const showsRed = (app, ...area) => app.shows(() => redArea(app).join() === area.join());

test('blocks follow a resize, enlarge while typing, and leave nothing behind', async () => {
	const viewer = standIns(['xdg-open', 'open']);
	const app = play('\x1b[?62c', {PATH: viewer.PATH});
	await showsRed(app, 33, 11);
	await showsRed(app.resize(60, 20), 21, 7);
	await showsRed(app.press('re', 'ctrl+p'), 51, 17);
	app.press('o');
	await vi.waitUntil(() => viewer.calls().length > 0, 20_000);
	expect(readFileSync(viewer.calls()[0].args[0]).toString('latin1', 1, 4)).toBe('PNG');
	await app.press('enter').shows('❯ re');
	await app.press('f1').shows('Help');
	expect(redArea(app)).toEqual([0, 0]);
	await app.press('f1').shows('First');
	await app.press('d', 'enter', 'enter').shows('Second');
	expect(redArea(app)).toEqual([0, 0]);
	await app.press('two', 'enter', 'enter').shows('[image: gone.png] was not found');
});

test('a masked picture keeps its size when the card is revealed', async () => {
	const side = mask => `[image: r.png | ${mask} rect 0.4 0.4 0.1 0.1]`;
	const folder = scratch({...files, 'a.md': `Q: ${side('hide')}\nA: ${side('show')}`});
	const app = launch([join(folder, 'a.md')], {env: {COLORTERM: 'truecolor'}});
	await showsRed(app, 36, 12);
	await app.press(' ').shows('Did you know it?');
	await app.shows(() => redArea(app)[1] > 0);
	expect(redArea(app)).toEqual([36, 12]);
});

test('check shows how far it has got with the pictures, and takes that line away', async () => {
	const app = launch(['check', scratch(files)]);
	await app.exited;
	expect(app.output).toContain('Checking media');
	expect(app.screen).toContain('1 warning');
	expect(app.screen).not.toContain('Checking media');
});

describe.each([
	['kitty', '\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.41.1)\x1b\\\x1b[6;20;10t\x1b[?62c', 'a=T,U=1', 'a=d,d=I'],
	['an old kitty', '\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62c', 'a=T,i=', 'a=d,d=I'],
	['iTerm2', '\x1bP>|iTerm2 3.5\x1b\\\x1b[?62;4c', '\x1b]1337;File=', '\x1b[2J'],
	['a sixel terminal', '\x1b[6;20;10t\x1b[?62;4c', '\x1bP0;1;q', '\x1b[2J'],
])('%s', (_, replies, sent, removed) => {
	test('gets the picture once, after the first frame, and has it removed', async () => {
		const app = play(replies);
		await app.shows(() => app.output.includes(sent));
		expect(app.output.indexOf('First')).toBeLessThan(app.output.indexOf('\x1b[c'));
		await app.press('re').shows(/❯ re *\n/);
		await app.press('d', 'enter').shows('Correct!');
		expect(app.output.split(sent)).toHaveLength(2);
		const written = app.output.length;
		await app.press('ctrl+c').exited;
		expect(app.output.slice(written)).toContain(removed);
	});
});

const asksKitty = ({output}) => output.includes('\x1b_Gi=31');

test.each([
	['Terminal.app', '\x1b[?1;2c', {TERM_PROGRAM: 'Apple_Terminal'}],
	['Terminal.app over ssh', '\x1b[?1;2c', {}],
	['tmux over ssh, which claims sixel anywhere', '\x1bP>|tmux 3.5a\x1b\\\x1b[?1;2;4c', {}],
])('%s gets blocks, and never kitty’s question', async (_, replies, env) => {
	const app = play(replies, env);
	await showsRed(app, 33, 11);
	expect(asksKitty(app)).toBe(false);
});

test('a terminal that prints kitty’s question is painted again, and an inherited TERM_PROGRAM is not believed', async () => {
	const app = play('\x1b[?64;22c', {TERM_PROGRAM: 'iTerm.app'});
	await showsRed(app, 33, 11);
	expect(asksKitty(app)).toBe(true);
	expect(app.output.slice(app.output.indexOf('\x1b_Gi=31'))).toContain('Card 1 of 3');
});

test('a console with few signs gets those that it has, and pictures in half blocks', async () => {
	const app = new Terminal('env', ['TERM=linux', process.execPath, cliPath, join(scratch(files), 'a.md')]);
	await app.shows('▀▀▀');
	await app.press('red', 'enter').shows('√ Correct!');
	expect(app.screen).not.toMatch(/[❯✓✗╭╯▖▗▘▝]/);
});

test('the setting goes before what the terminal says', async () => {
	const FLASHCARDS_HOME = scratch({'settings.json': '{"pictures": "blocks"}'});
	await showsRed(play('\x1b[?62;4c', {FLASHCARDS_HOME}), 33, 11);
});

test('with NO_COLOR a picture is its description and its path', async () => {
	const app = play('', {NO_COLOR: '1'});
	await app.shows(/a red box\s+\W*\S+r\.png/);
	expect(app.output).not.toContain('\x1b[c');
});

test('without sharp the card says what is missing, and plays', async () => {
	const copy = scratch({'package.json': readFileSync(projectFile('package.json')), 'node_modules/.keep': ''});
	cpSync(projectFile('dist'), join(copy, 'dist'), {recursive: true});
	symlinkSync(projectFile('node_modules/@photostructure'), join(copy, 'node_modules/@photostructure'), 'junction');
	const app = new Terminal(process.execPath, [join(copy, 'dist/cli.cjs'), join(scratch(files), 'a.md')], {
		env: {NODE_PATH: ''},
	});
	await app.shows('sharp');
	await app.press('red', 'enter').shows('Correct!');
});
