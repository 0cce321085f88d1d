import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {clockMovedBy} from '../../test/support/clock.js';
import {cliPath} from '../../test/support/command.js';
import {scratchFile} from '../../test/support/scratch.js';
import {launch, Terminal} from '../../test/support/terminal.js';

export function median(values) {
	return values.toSorted((one, other) => one - other)[values.length >> 1];
}

const peakIn = status => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]);

/** In kilobytes. Only Linux tells. */
export const peakMemoryOf = pid =>
	existsSync('/proc') ? peakIn(readFileSync(`/proc/${pid}/status`, 'utf8')) : Number.NaN;

/** From its start in a pty until `node -e 0` ends, which is when it writes. */
export async function measureBareNode(program = process.execPath) {
	const node = new Terminal(program, ['-e', "process.on('exit', () => require('fs').writeSync(1, 'done'))"]);
	const startedAt = performance.now();
	const time = (await node.shows('done')) - startedAt;
	await node.exited;
	const status = spawnSync(program, ['-p', "fs.readFileSync('/proc/self/status', 'utf8')"], {
		encoding: 'utf8',
	}).stdout;
	return {time, memory: peakIn(status)};
}

export async function timeKey(app, key, wanted) {
	await sleep(30);
	const startedAt = performance.now();
	const written = app.output.length;
	const time = (await app.press(key).shows(wanted)) - startedAt;
	return {time, bytes: Buffer.byteLength(app.output.slice(written))};
}

async function openPicker(decks, home, {node = process.execPath, command = cliPath, env} = {}) {
	const app = new Terminal(node, [command, decks], {columns: 100, rows: 30, env: {FLASHCARDS_HOME: home, ...env}});
	const startedAt = performance.now();
	return {app, startedAt, firstFrame: (await app.shows('All decks')) - startedAt};
}

/** Waits for the counts as well, so that the next start finds them remembered. */
export async function timeFirstFrame(decks, home, options) {
	const {app, firstFrame} = await openPicker(decks, home, options);
	await app.shows(/\d due/);
	await app.press('q').exited;
	return firstFrame;
}

export async function timeCounts(decks, home, options) {
	const {app, startedAt} = await openPicker(decks, home, options);
	const time = (await app.shows(/\d due/)) - startedAt;
	await app.press('q').exited;
	return time;
}

/** Opens the picker, which has to count afresh, and plays six cards of the first deck. Then opens it on the next day. */
export async function measureApp(decks, home) {
	const {app, firstFrame} = await openPicker(decks, home);
	const counted = app.shows(/\d due/);
	const firstKey = await timeKey(app, 'down', screen => !screen.includes('❯ All decks'));
	await counted;
	await app.press('enter', 'enter').shows('Card 1');
	const keys = [];
	const verdicts = [];
	for (let card = 1; card <= 6; card++) {
		for (const typed of ['w', 'wr', 'wro', 'wron', 'wrong']) keys.push(await timeKey(app, typed.at(-1), `❯ ${typed}`));
		verdicts.push(await timeKey(app, 'enter', 'Incorrect'));
		await app.press('enter').shows(`Card ${card + 1}`);
	}
	const memory = peakMemoryOf(app.pty.pid);
	await app.press('ctrl+c').exited;
	const secondCounts = await timeCounts(decks, home);
	return {
		firstFrame,
		firstKey: firstKey.time,
		nextDayCounts: await timeCounts(decks, home, {env: clockMovedBy(1)}),
		secondCounts,
		key: median(keys.map(({time}) => time)),
		verdict: median(verdicts.map(({time}) => time)),
		bytes: median(keys.map(({bytes}) => bytes)),
		mostBytes: Math.max(...keys.map(({bytes}) => bytes)),
		clears: ['\x1b[2J', '\x1b[3J'].filter(code => app.output.includes(code)).length,
		memory,
	};
}

/** From the key to the first question, on a start that finds its counts remembered and on one that has to count. */
export async function measureReview(decks, home) {
	const times = [];
	for (const waitsForCounts of [false, true, true]) {
		const {app, startedAt} = await openPicker(decks, home);
		if (waitsForCounts) await app.shows(/\d due/);
		const counted = performance.now() - startedAt;
		times.push({counted, ...(await timeKey(app, 'r', 'Card 1 of'))});
		// An answer makes the next start count afresh.
		if (times.length === 3) await app.press('x', 'enter').shows('Incorrect');
		await app.press('ctrl+c').exited;
	}
	return {uncounted: times[0].time, counts: times[1].counted, remembered: times[2].time};
}

/** Enter to verdict, card after card until `isDone`. */
export async function measureSaves(deck, home, isDone) {
	const app = launch([deck], {columns: 100, rows: 30, env: {FLASHCARDS_HOME: home}});
	const times = [];
	for (let card = 1; card < 500 && !isDone(times.length); card++) {
		await app.shows(`Card ${card} of`);
		await app.press('x').shows('❯ x');
		times.push((await timeKey(app, 'enter', 'Incorrect')).time);
		await sleep(100);
		app.press('enter');
	}
	await app.press('ctrl+c').exited;
	return {median: median(times), most: Math.max(...times)};
}

const reportsMemory = `if (require('worker_threads').isMainThread)
	process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)))`;

/** Memory is in kilobytes. */
export function measureCommand(args, {home, input, mayRefuse}) {
	const node = ['--require', scratchFile('memory.cjs', reportsMemory), cliPath];
	const options = {input, env: {...process.env, FLASHCARDS_HOME: home}, stdio: ['pipe', 'ignore', 'pipe', 'pipe']};
	const startedAt = performance.now();
	const {status, stderr, output} = spawnSync(process.execPath, [...node, ...args], options);
	if (status === null || /Unexpected/.test(stderr) || (status !== 0 && !mayRefuse))
		throw new Error(`flashcards ${args.join(' ')} failed: ${stderr}`);
	return {time: performance.now() - startedAt, memory: Number(output[3]), isRefused: status !== 0};
}

export const timeCommand = (args, home) => measureCommand(args, {home}).time;

/** From the command to a review's first question: on screen, and in plain play. */
export async function timeFirstQuestion(decks, home, question) {
	const times = [];
	for (const flags of [[], ['--plain']]) {
		const app = launch([decks, '--mode', 'review', ...flags], {columns: 100, rows: 30, env: {FLASHCARDS_HOME: home}});
		const startedAt = performance.now();
		times.push((await app.shows(question)) - startedAt);
		await app.press('ctrl+c').exited;
	}
	return {screen: times[0], plain: times[1]};
}
