import {existsSync, mkdtempSync, readdirSync, renameSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {join, relative, resolve, sep} from 'node:path';
import envPaths from 'env-paths';
import {causeOf, UserError} from '../support/errors.js';
import {identityOf, realPathOf} from '../support/file-identity.js';
import {packageFile} from '../support/package-files.js';
import {asOnDisk, withHome} from '../support/paths.js';
import {copyFolder, makeFolder, remove} from '../support/trees.js';

/** Where progress, settings and the personal decks live. */
export function homeFolder(): string {
	return resolve(withHome(process.env.FLASHCARDS_HOME ?? '') || envPaths('flashcards', {suffix: ''}).data);
}

function personalFolder(): string {
	const folder = join(homeFolder(), 'decks');
	if (existsSync(folder)) return folder;
	let staged: string | undefined;
	try {
		// Copied aside first, so that an interrupted start doesn't leave half of the starter decks for good.
		makeFolder(homeFolder());
		staged = mkdtempSync(join(homeFolder(), '.decks-'));
		copyFolder(packageFile('decks'), staged);
		renameSync(staged, folder);
	} catch (error) {
		if (staged) remove(staged);
		if (!existsSync(folder)) throw new UserError(`Cannot create ${folder}: ${causeOf(error)}. Name a folder of decks.`);
	}
	return folder;
}

/** The deck folder to use when none is named. */
export function defaultDeckFolder(): string {
	return asOnDisk(withHome(process.env.FLASHCARDS_DECKS ?? '')) || (isFolder('decks') ? 'decks' : personalFolder());
}

/** The database with its journal, its backup, the folders of damaged ones, what is kept for Anki, and the settings. */
const dataFileNames = /^(?:progress\.db|(?:backup|anki-sent|own\.anki)\.jsonl$|settings\.json$)/i;

/** Whether a path leads to one of the data folder's own files, or would make one. The personal decks are none. */
export function isDataFile(path: string, home: string): boolean {
	const [name = ''] = relative(realPathOf(home), realPathOf(path)).split(sep);
	if (dataFileNames.test(name)) return true;
	const identity = identityOf(path);
	const own = identity && isFolder(home) ? readdirSync(home).filter(name => dataFileNames.test(name)) : [];
	return own.some(name => identityOf(join(home, name)) === identity);
}

export function isFolder(path: string): boolean {
	try {
		return statSync(path).isDirectory();
	} catch {
		return false;
	}
}

/** With `~` for the home folder. */
export function shortPath(path: string): string {
	return path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;
}
