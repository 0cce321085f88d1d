// Paths as people type them.

import {existsSync, readdirSync} from 'node:fs';
import {homedir} from 'node:os';
import {basename, dirname, join} from 'node:path';

/** With the home folder for a leading `~`, which Windows' shells and settings files leave as it is. */
export function withHome(path: string): string {
	return path.replace(/^~(?=[\\/]|$)/, () => homedir());
}

export const caseless = (name: string): string => name.normalize().toLowerCase();

/** None if it can't be listed. */
export function filesIn(folder: string): string[] {
	try {
		return readdirSync(folder);
	} catch {
		return [];
	}
}

/** Where the disk ignores case, a file that is there gets the case that it has there. It then has one path, and one history. */
export function asOnDisk(path: string): string {
	const folder = dirname(path);
	const name = basename(path);
	if (folder === path || name === '') return path;
	const swapped = name === name.toLowerCase() ? name.toUpperCase() : name.toLowerCase();
	const mayDiffer = swapped !== name && existsSync(join(folder, swapped)) && existsSync(path);
	const names = mayDiffer ? filesIn(folder) : [];
	const spelt = names.includes(name) ? name : (names.find(other => caseless(other) === caseless(name)) ?? name);
	const folderSpelt = asOnDisk(folder);
	return spelt === name && folderSpelt === folder ? path : join(folderSpelt, spelt);
}
