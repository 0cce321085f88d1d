// Paths on the command line, as shells hand them over.

import {existsSync} from 'node:fs';
import {parse} from 'node:path';
import {isFolder} from '../catalogue/places.js';
import {isDeviceName} from '../decks/file-names.js';
import {UsageError} from '../support/errors.js';
import {asOnDisk, withHome} from '../support/paths.js';

/**
 * Windows' shells complete a folder as `".\My decks\"`. Its last backslash then escapes the quote, which swallows all that
 * follows.
 */
export function withQuotesMended(argv: readonly string[]): string[] {
	return argv.flatMap((word, index) => {
		const [, folder, rest = ''] = /^([^"]+)"( .*)?$/.exec(word) ?? [];
		const isPath = folder && (isFolder(withHome(folder)) || (process.platform === 'win32' && folder.includes('\\')));
		const isCardText = argv[0] === 'add' && index > 1;
		return isPath && !isCardText && !existsSync(word) ? [folder, ...rest.split(' ').filter(Boolean)] : word;
	});
}

/** Windows would make a hidden stream of `a:b.csv`, and a file that nothing can open of `con.csv`. */
function checkForWindows(path: string): void {
	for (const name of path.slice(parse(path).root.length).split(/[\\/]/)) {
		const [sign] = /[<>:"|?*]/.exec(name) ?? [];
		if (sign) throw new UsageError(`On Windows, a name can't hold "${sign}", as ${name} does. Choose another.`);
		if (isDeviceName(name)) throw new UsageError(`Windows keeps the name ${name} for a device. Choose another.`);
	}
}

export function pathFrom(typed: string): string {
	const path = withHome(typed);
	if (process.platform === 'win32') checkForWindows(path);
	return asOnDisk(path);
}
