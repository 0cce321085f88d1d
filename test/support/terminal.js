import {spawn} from '@lydell/node-pty';
import xterm from '@xterm/headless';
import {cliPath} from './command.js';
import {codeOf} from './keys.js';

const patience = 60_000;
const running = new Set();

/** A program in a real pty, with a terminal emulator to see what it shows. */
export class Terminal {
	output = '';
	#listeners = new Set();

	constructor(program, args, {columns = 80, rows = 24, env, cwd} = {}) {
		this.emulator = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
		this.pty = spawn(program, args, {name: 'xterm-256color', cols: columns, rows, cwd, env: {...process.env, ...env}});
		this.pty.onData(data => {
			const arrivedAt = performance.now();
			this.output += data;
			this.emulator.write(data, () => {
				for (const listener of this.#listeners) listener(arrivedAt);
			});
		});
		running.add(this);
		this.exited = new Promise(resolve => {
			this.pty.onExit(({exitCode}) => {
				running.delete(this);
				this.emulator.write('', () => resolve(exitCode));
			});
		});
	}

	get lines() {
		const buffer = this.emulator.buffer.active;
		return Array.from({length: this.emulator.rows}, (_, y) => buffer.getLine(buffer.baseY + y).translateToString(true));
	}

	get screen() {
		return this.lines.join('\n');
	}

	get cursor() {
		const {cursorX, cursorY} = this.emulator.buffer.active;
		return {x: cursorX, y: cursorY};
	}

	get isFullScreen() {
		return this.emulator.buffer.active.type === 'alternate';
	}

	/** Sends the keys, by name or as text, in one chunk. */
	press(...keys) {
		this.pty.write(keys.map(codeOf).join(''));
		return this;
	}

	resize(columns, rows) {
		this.emulator.resize(columns, rows);
		this.pty.resize(columns, rows);
		return this;
	}

	/** Waits for a text, a pattern or a test to hold of the screen. Resolves to the time when it came to. */
	shows(wanted) {
		const holds = () => {
			if (typeof wanted === 'function') return wanted(this.screen);
			return typeof wanted === 'string' ? this.screen.includes(wanted) : wanted.test(this.screen);
		};
		return new Promise((resolve, reject) => {
			const timer = setTimeout(
				() => reject(new Error(`Never showed ${wanted}. The screen:\n${this.screen}`)),
				patience,
			);
			const check = time => {
				// A frame can arrive in pieces, and counts only once it is whole.
				if (this.emulator.modes.synchronizedOutputMode || !holds()) return;
				clearTimeout(timer);
				this.#listeners.delete(check);
				resolve(time);
			};
			this.#listeners.add(check);
			check(performance.now());
		});
	}
}

export function launch(args, options) {
	return new Terminal(process.execPath, [cliPath, ...args], options);
}

export async function closeTerminals() {
	for (const terminal of [...running]) {
		terminal.pty.kill('SIGKILL');
		await terminal.exited;
	}
}
