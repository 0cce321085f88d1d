import {closeSync, openSync} from 'node:fs';
import {constants, devNull} from 'node:os';
import {isatty} from 'node:tty';

export function exitAsIfBy(signal: NodeJS.Signals): never {
	process.exit(128 + constants.signals[signal]);
}

/** Has the signals that end a process run its exit handlers. They then wait for any work that doesn't yield. */
export function exitOnSignals(): void {
	for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.once(signal, () => exitAsIfBy(signal));
}

/** Node restores the terminal's modes as it ends, and aborts if the terminal has been closed. So we let go of it first. */
export function surviveHangUp(): void {
	const terminals = [0, 1, 2].filter(isatty);
	process.once('exit', () => {
		for (const descriptor of terminals.filter(descriptor => !isatty(descriptor))) {
			closeSync(descriptor);
			// This takes the number that was just freed, which would otherwise go to the next file opened.
			openSync(devNull, 'r+');
			process.exitCode = 128 + constants.signals.SIGHUP;
		}
	});
}
