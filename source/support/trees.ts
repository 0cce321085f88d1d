// On Windows, Node 22's cpSync and Node 24's rmSync fail in silence on a path beyond ASCII. The plain calls don't.

import {copyFileSync, lstatSync, mkdirSync, readdirSync, rmdirSync, statSync, unlinkSync} from 'node:fs';
import {join} from 'node:path';
import {codeOf} from './errors.js';

/** Removes a file, or a folder with all that it holds. One that is not there is no failure. */
export function remove(path: string): void {
	try {
		if (!lstatSync(path).isDirectory()) {
			unlinkSync(path);
			return;
		}
		for (const name of readdirSync(path)) remove(join(path, name));
		rmdirSync(path);
	} catch (error) {
		if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') throw error;
	}
}

/** Windows refuses to make the root of a drive, even though it is there. */
export function makeFolder(path: string): void {
	if (!statSync(path, {throwIfNoEntry: false})?.isDirectory()) mkdirSync(path, {recursive: true});
}

export function copyFolder(from: string, to: string): void {
	makeFolder(to);
	for (const entry of readdirSync(from, {withFileTypes: true})) {
		const copy = entry.isDirectory() ? copyFolder : copyFileSync;
		copy(join(from, entry.name), join(to, entry.name));
	}
}
