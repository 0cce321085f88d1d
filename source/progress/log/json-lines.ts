// Reads files with one JSON value a line, which may be far larger than memory, and may be damaged.

import {closeSync, openSync, readSync} from 'node:fs';
import {StringDecoder} from 'node:string_decoder';

/** No event comes near this, so a longer line is damage and isn't gathered. */
const longestLine = 1_000_000;

/** Put before a last line that has no line break. A line can hold anything but this. */
export const unfinished = '\n';

export function* linesOf(path: string): Generator<string> {
	const file = openSync(path, 'r');
	try {
		const buffer = Buffer.alloc(1 << 16);
		const decoder = new StringDecoder();
		let rest = '';
		for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
			const lines = (rest + decoder.write(buffer.subarray(0, size))).split('\n');
			rest = lines.pop()?.slice(0, longestLine) ?? '';
			yield* lines;
		}
		if (rest !== '') yield unfinished + rest;
	} finally {
		closeSync(file);
	}
}

export function parseLine(line: string): Record<string, unknown> | undefined {
	try {
		return JSON.parse(line.trim()) ?? undefined;
	} catch {
		return undefined;
	}
}
