// A file has many paths: through links, and in other letter case.

import {createHash} from 'node:crypto';
import {createReadStream, realpathSync, statSync} from 'node:fs';
import {basename, dirname, join, resolve} from 'node:path';
import {pipeline} from 'node:stream/promises';

/** The same for every path of a file, hard links too. Nothing if there is no such file. */
export function identityOf(path: string): string | undefined {
	try {
		const {dev, ino} = statSync(path, {bigint: true});
		return `${dev} ${ino}`;
	} catch {
		return undefined;
	}
}

/** Without links, and in the letter case of the disk. Of a file that is not there, where it would be made. */
export function realPathOf(given: string): string {
	try {
		return realpathSync.native(given);
	} catch {
		const folder = dirname(given);
		return folder === given ? resolve(given) : join(realPathOf(folder), basename(given));
	}
}

export async function digestOfFile(path: string): Promise<string> {
	const digest = createHash('sha256');
	await pipeline(createReadStream(path), digest);
	return digest.digest('hex');
}
