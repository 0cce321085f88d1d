import {type Dirent, readdirSync, realpathSync, statSync} from 'node:fs';
import {basename, extname, join, resolve} from 'node:path';
import {causeOf, UserError} from '../support/errors.js';
import {compareText, foldLetters, formatCount} from '../support/text.js';
import {type FileKind, kindOf} from './file-kinds.js';
import {limits} from './limits.js';

export type FoundFile = {
	/** Absolute. */
	path: string;
	/** From the folder that was searched, with `/` between its parts. */
	relativePath: string;
	kind: FileKind;
	isNamed?: boolean;
	/** Why this subfolder could not be searched. */
	failure?: string;
};

/** A file that was named, not found in a folder. */
export function namedFile(path: string): FoundFile {
	return {path: resolve(path), relativePath: basename(path), kind: kindOf(path), isNamed: true};
}

/** `spanish/verbs` for `spanish/verbs.csv`. */
export function deckNameOf({relativePath, kind}: FoundFile): string {
	return kind === 'deck' || kind === 'workbook'
		? relativePath.slice(0, relativePath.length - extname(relativePath).length)
		: relativePath;
}

/** Sorts without regard to case, and `2` before `10`. */
function sortKey(name: string): string {
	return foldLetters(name).replaceAll(/\d+/g, digits => digits.padStart(12, '0'));
}

function isFolder(entry: Dirent, path: string): boolean {
	try {
		return entry.isSymbolicLink() ? statSync(path).isDirectory() : entry.isDirectory();
	} catch {
		// A broken link is reported when it is read.
		return false;
	}
}

function search(root: string): FoundFile[] {
	const found: FoundFile[] = [];
	const visited = new Set<string>();

	const visit = (folder: string, parts: readonly string[]): void => {
		if (parts.length > limits.folderDepth) {
			throw new UserError(`it is deeper than the limit of ${limits.folderDepth} levels; move it up`);
		}
		// A link may lead back to a folder that was searched already.
		if (visited.size === visited.add(realpathSync(folder)).size) return;
		// `~$` starts the lock file that Excel keeps beside an open sheet.
		const entries = readdirSync(folder, {withFileTypes: true}).filter(
			({name}) => !/^(?:\.|~\$|node_modules$|__MACOSX$)/.test(name),
		);
		for (const entry of entries) {
			if (found.length > limits.filesInFolder) return;
			const path = join(folder, entry.name);
			const relativePath = [...parts, entry.name].join('/');
			if (!isFolder(entry, path)) {
				found.push({path, relativePath, kind: kindOf(path)});
				continue;
			}
			try {
				visit(path, [...parts, entry.name]);
			} catch (error) {
				found.push({path, relativePath, kind: 'other', failure: `this folder was not searched: ${causeOf(error)}`});
			}
		}
	};

	visit(root, []);
	return found;
}

/** The deck files, workbooks and Anki packages under a folder, in order. A file is a list of itself. */
export function findDeckFiles(given: string): FoundFile[] {
	const path = resolve(given);
	let found: FoundFile[];
	try {
		if (!statSync(path).isDirectory()) return [namedFile(path)];
		found = search(path);
	} catch (error) {
		throw new UserError(`Cannot open ${given}: ${causeOf(error)}. Name a deck file or a folder of them.`);
	}
	if (found.length > limits.filesInFolder) {
		const limit = formatCount(limits.filesInFolder);
		throw new UserError(`${given} holds more than the limit of ${limit} files. Open a folder inside it.`);
	}
	return found
		.filter(({kind, failure}) => failure ?? (kind !== 'other' && kind !== 'sync'))
		.map(file => ({file, key: sortKey(file.relativePath)}))
		.sort((one, other) => compareText(one.key, other.key))
		.map(({file}) => file);
}
