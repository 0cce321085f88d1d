import {closeSync, constants, fstatSync, openSync, readFileSync, type Stats, statSync} from 'node:fs';
import {UserError} from '../support/errors.js';
import {decode, withUnixLineEndings} from './encoding.js';
import {limits} from './limits.js';

/** Changes whenever the file does. */
export type Stamp = string;

function stampFrom({size, mtimeMs, ctimeMs, ino}: Stats): Stamp {
	return `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
}

/** Empty for a file that can't be reached. */
export function stampOf(path: string): Stamp {
	try {
		return stampFrom(statSync(path));
	} catch {
		return '';
	}
}

export function readBytes(path: string): {bytes: Buffer; stamp: Stamp} {
	// Opening a named pipe would otherwise wait for a writer.
	const file = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
	try {
		const stats = fstatSync(file);
		if (stats.isDirectory()) throw new UserError('this is a folder, not a deck file');
		if (!stats.isFile()) throw new UserError('this is a pipe or a device; save its content to a file first');
		if (stats.size > limits.fileMegabytes * 1024 * 1024) {
			throw new UserError(`the file is larger than the limit of ${limits.fileMegabytes} MB; split it up`);
		}
		return {bytes: readFileSync(file), stamp: stampFrom(stats)};
	} finally {
		closeSync(file);
	}
}

/** With Unix line endings, whatever its encoding. For a file that a deck draws on, which has no `encoding` setting. */
export function readTextFile(path: string): string {
	return withUnixLineEndings(decode(readBytes(path).bytes).text);
}
