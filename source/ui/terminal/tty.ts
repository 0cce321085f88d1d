import {writeSync} from 'node:fs';
import {isatty} from 'node:tty';
import {exitAsIfBy} from './exit.js';

// The alternate screen and marked pastes go on. Wrapping goes off, so that a
// terminal which draws an emoji wider than we count can't push the screen up.
const enterCodes = '\x1b[?1049h\x1b[?2004h\x1b[?7l\x1b[?25l';
const leaveCodes = '\x1b[0m\x1b[?7h\x1b[?2004l\x1b[?25h\x1b[?1049l';

const endingSignals = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP'] as const;
const hasJobControl = process.platform !== 'win32';

/** Holds the terminal in full-screen mode, and gives it back however the process ends. */
export class Tty {
	isHeld = false;
	/** While another program has the terminal, the signals that keys send are meant for it. */
	#loans = 0;
	readonly #onReturn: () => void;
	readonly #onLeave: () => string;

	/** `onReturn` is called when the screen has to be drawn afresh. `onLeave` gives codes to write before leaving it. */
	constructor(onReturn: () => void, onLeave: () => string) {
		this.#onLeave = onLeave;
		this.#onReturn = onReturn;
		// First of all, so that whatever else is said at the end is seen.
		process.prependListener('exit', () => this.release());
		for (const signal of endingSignals) {
			process.on(signal, () => {
				if (signal === 'SIGHUP' || signal === 'SIGTERM' || this.#loans === 0) exitAsIfBy(signal);
			});
		}
		if (hasJobControl) process.on('SIGTSTP', this.suspend);
		this.#hold();
	}

	release(): void {
		if (!this.isHeld) return;
		this.isHeld = false;
		try {
			writeSync(process.stdout.fd, this.#onLeave() + leaveCodes);
			process.stdin.setRawMode(false);
		} catch {
			// After a hang-up there is no terminal to restore.
		}
	}

	/** Lets another program have the terminal for as long as `use` runs. */
	lend(use: () => void): void {
		this.release();
		this.#loans++;
		// With no handler Ctrl+Z stops us along with the other program, and the shell gets its terminal back.
		process.off('SIGTSTP', this.suspend);
		try {
			use();
		} finally {
			// Signals that came meanwhile are delivered in the next turn of the event loop.
			setImmediate(() => setImmediate(() => this.#loans--));
			if (hasJobControl) process.on('SIGTSTP', this.suspend);
			this.#hold();
			// The window may have been resized meanwhile, and only the other program was told.
			if (hasJobControl) process.kill(process.pid, 'SIGWINCH');
			this.#onReturn();
		}
	}

	/** In raw mode Ctrl+Z is a plain key, so we stop the job ourselves. `kill` returns on `fg`. */
	readonly suspend = (): void => {
		if (hasJobControl) this.lend(() => process.kill(0, 'SIGTSTP'));
	};

	#hold(): void {
		if (!isatty(process.stdin.fd)) exitAsIfBy('SIGHUP');
		process.stdin.setRawMode(true);
		process.stdout.write(enterCodes);
		this.isHeld = true;
	}
}
