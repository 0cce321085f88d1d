import {createInterface, type Interface} from 'node:readline';
import {printable} from '../support/text.js';
import type {Io} from './dialogue.js';

/** Runs `play` on stdin and stdout, then lets go of stdin so that the process can end. */
export async function withStandardIo<Result>(play: (io: Io) => Promise<Result>): Promise<Result> {
	const {stdin, stdout} = process;
	let reader: Interface | undefined;
	let lines: AsyncIterator<string> | undefined;
	try {
		return await play({
			say(line) {
				stdout.write(`${printable(line)}\n`);
			},
			async ask() {
				// Nobody is listening once the pipe has closed, and input that has ended sends no more events.
				if (!stdout.writable || (!reader && stdin.readableEnded)) return undefined;
				reader ??= createInterface({input: stdin, crlfDelay: Number.POSITIVE_INFINITY});
				lines ??= reader[Symbol.asyncIterator]();
				return (await lines.next()).value;
			},
		});
	} finally {
		reader?.close();
	}
}
