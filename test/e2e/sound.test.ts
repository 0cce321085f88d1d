import {spawn} from 'node:child_process';
import {chmodSync, existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {findProgram} from '../../source/media/programs.js';
import {flashcards} from '../support/command.js';
import {standIns, tone, toneRate} from '../support/media.js';
import {scratch} from '../support/scratch.js';
import {launch} from '../support/terminal.js';

const name = "-a b'; $x.wav";
const deck = (settings = '', sound = tone()) =>
	join(scratch({'a.csv': `${settings}one,uno[sound:${name}]\ntwo,dos[sound:${name}]\n`, [name]: sound}), 'a.csv');
const until = holds => vi.waitUntil(holds, 20_000);

test('a sound plays with its side, again on a key, and stops at the next card', async () => {
	const {PATH, calls} = standIns(['mpv'], 60);
	const path = deck();
	const app = launch([path], {env: {PATH}});
	await app.shows('one');
	await app.press('uno', 'enter').shows('Correct!');
	await until(() => calls().length === 1);
	expect(calls()[0].args.slice(-2)).toEqual(['--', join(path, '..', name)]);
	app.press('ctrl+r');
	await until(() => calls().length === 3);
	app.press('enter');
	await until(() => calls().filter(({stopped}) => stopped).length === 2);
});

test('a muted deck, plain play and a file that is no sound start no program', async () => {
	const {PATH, calls} = standIns(['mpv']);
	flashcards([deck()], {input: 'uno\n', env: {PATH}});
	const [muted, playlist] = [deck('# sound: off\n'), deck('', 'ID3\x03\0\0\0\0\0\0#EXTM3U\n')].map(path =>
		launch([path], {env: {PATH}}),
	);
	for (const app of [muted, playlist]) await app.shows('one');
	await muted.press('uno', 'enter').shows('Correct!');
	await playlist.press('uno', 'enter').shows('is damaged');
	expect(calls()).toEqual([]);
	expect(muted.screen.includes('replay')).toBe(false);
});

test('with no player, what to install is said once', async () => {
	const app = launch([deck()], {env: {PATH: scratch()}});
	await app.shows('one');
	await app.press('uno', 'enter').shows('Install mpv');
	await app.press('enter', 'dos', 'enter').shows('✓ 2');
	await app.press('enter').shows('100%');
	expect(app.output.split('Install mpv')).toHaveLength(2);
});

test("speak reads the side that is in the deck's language", async () => {
	const {PATH, calls} = standIns(['espeak-ng']);
	const folder = scratch({'a.csv': '# speak: true\n# language: French\nmerci,thanks\nbonjour,hello\nfenêtre,window\n'});
	const app = launch([join(folder, 'a.csv')], {env: {PATH}});
	await until(() => calls().length === 1);
	await app.press('thanks', 'enter').shows('Correct!');
	app.press('enter');
	await until(() => calls().length === 2);
	expect(calls()).toEqual(['merci', 'bonjour'].map(input => ({args: ['-v', 'fr', '--stdin'], input})));
});

test("a deck's text can't give the voice a command", async () => {
	const {PATH, calls} = standIns(['espeak-ng']);
	launch([join(scratch({'a.csv': '# speak: question\nsay [[volm 0]] this,ok\n'}), 'a.csv')], {env: {PATH}});
	await until(() => calls().length === 1);
	expect(calls()[0].input).toMatch(/^say +volm 0 +this$/);
});

test.runIf(['pulseaudio', 'parec', 'paplay'].every(findProgram))(
	'a tone comes out of a real sound server at its pitch',
	async () => {
		const socket = join(scratch(), 'pulse');
		const env = {...process.env, PULSE_SERVER: `unix:${socket}`, XDG_RUNTIME_DIR: scratch()};
		const start = (program, ...args) => {
			const child = spawn(program, args, {env, stdio: ['ignore', 'pipe', 'ignore']});
			onTestFinished(() => child.kill());
			return child;
		};
		start(
			'pulseaudio',
			'-n',
			'--exit-idle-time=-1',
			'-L',
			'module-null-sink sink_name=t',
			'-L',
			`module-native-protocol-unix socket=${socket} auth-anonymous=1`,
		);
		await until(() => existsSync(socket));
		const heard = [];
		start(
			'parec',
			'-d',
			't.monitor',
			'--latency-msec=20',
			'--channels=1',
			'--format=u8',
			`--rate=${toneRate}`,
		).stdout.on('data', bytes => heard.push(...bytes));
		await until(() => heard.length > 0);
		const app = launch([deck('', tone(440, 5))], {env});
		await app.shows('one');
		app.press('uno', 'enter');
		const loud = () => heard.filter(level => Math.abs(level - 128) > 10);
		await until(() => loud().length > toneRate);
		const second = heard.slice(-toneRate);
		const rises = second.filter((level, index) => level >= 148 && second[index - 1] < 148).length;
		expect(Math.abs(rises - 440)).toBeLessThan(40);
	},
);

test.skipIf(process.platform === 'win32')('a voice that is missing is named once', async () => {
	const PATH = scratch({'espeak-ng': '#!/bin/sh\necho "The voice does not exist." >&2\necho >> "$0.calls"\nexit 1\n'});
	chmodSync(join(PATH, 'espeak-ng'), 0o755);
	const folder = scratch({'a.csv': '# speak: question\n# language: yo, en\nomi,water\nile,house\n'});
	const app = launch([join(folder, 'a.csv')], {env: {PATH}});
	await app.shows('espeak-ng has no voice for Yoruba');
	await app.press('water', 'enter', 'enter').shows('ile');
	await until(() => readFileSync(join(PATH, 'espeak-ng.calls'), 'utf8').length === 2);
	await app.press('house', 'enter', 'enter').shows('100%');
	expect(app.output.split('has no voice')).toHaveLength(2);
});
