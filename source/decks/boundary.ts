// A folder may be someone else's, and a link in it may lead anywhere on this machine.

import {existsSync, lstatSync} from 'node:fs';
import {join} from 'node:path';
import {realPathOf} from '../support/file-identity.js';

export function isUnder(folder: string, path: string): boolean {
	return path.startsWith(join(folder, '/'));
}

function isBrokenLink(path: string): boolean {
	try {
		return !existsSync(path) && lstatSync(path).isSymbolicLink();
	} catch {
		return false;
	}
}

/**
 * The one rule for what a deck draws on: embedded notes, media, macros and settings. With its links followed, the file
 * must lie in the opened folder, or in `own`: the folder that asks for it, which the learner may have linked in.
 */
export function staysInside(path: string, opened: string, own: string): boolean {
	const real = realPathOf(path);
	return !isBrokenLink(path) && [opened, own].some(folder => isUnder(realPathOf(folder), real));
}

/** Follows a file's name in a message. */
export const outsideAdvice = 'is outside the opened folder; move it in, or open a folder that holds both';
