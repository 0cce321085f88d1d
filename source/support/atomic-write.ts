import {
	accessSync,
	chmodSync,
	chownSync,
	closeSync,
	constants,
	existsSync,
	fsyncSync,
	openSync,
	readFileSync,
	realpathSync,
	renameSync,
	rmSync,
	statSync,
	writeFileSync,
} from 'node:fs';
import {dirname, join} from 'node:path';
import {dayLength} from './day.js';
import {codeOf} from './errors.js';
import {ownName, removeAbandoned} from './process-files.js';
import {waitSync} from './wait.js';

type Content = Iterable<string | Uint8Array>;

function writeDurably(path: string, content: Content, flags: string): void {
	const file = openSync(path, flags);
	try {
		for (const piece of content) writeFileSync(file, piece);
		fsyncSync(file);
	} finally {
		closeSync(file);
	}
}

const stagedPrefix = '.flashcards-';

/** Removes the staged files that killed processes left in a folder. */
export function removeStagedFiles(folder: string): void {
	removeAbandoned(folder, stagedPrefix, dayLength);
}

/** On Windows, a virus scanner or an indexer that has just opened a file makes a rename fail for a moment. */
export function renamePatiently(from: string, to: string): void {
	for (let pause = 5; ; pause *= 2) {
		try {
			renameSync(from, to);
			return;
		} catch (error) {
			if (pause > 1000 || !/^(?:EPERM|EBUSY|EACCES)$/.test(codeOf(error) ?? '')) throw error;
			waitSync(pause);
		}
	}
}

/** A hidden name in the folder, for a file that is to be renamed into place. */
export function stagedPathIn(folder: string): string {
	return join(folder, ownName(stagedPrefix));
}

/** Writes a hidden file in the folder, to be renamed into place, and returns its path. */
export function stageFile(folder: string, content: Content): string {
	const staged = stagedPathIn(folder);
	try {
		writeDurably(staged, content, 'wx');
	} catch (error) {
		if (existsSync(staged)) rmSync(staged);
		throw error;
	}
	return staged;
}

/** Creates or replaces a file so that a reader sees all of it or none. Links, owner and permissions are kept. */
export function writeAtomically(path: string, content: Content): void {
	const target = existsSync(path) ? realpathSync(path) : path;
	const old = statSync(target, {throwIfNoEntry: false});
	if (old) accessSync(target, constants.W_OK);
	removeStagedFiles(dirname(target));
	const staged = stageFile(dirname(target), content);
	try {
		if (old && old.nlink > 1) {
			// A rename would part the file from its hard links. Should writing in place fail, this copy stays.
			const copy = `${staged}.bak`;
			renamePatiently(staged, copy);
			writeDurably(target, [readFileSync(copy)], 'w');
			rmSync(copy);
			return;
		}
		if (old && process.getuid?.() === 0) chownSync(staged, old.uid, old.gid);
		if (old) chmodSync(staged, old.mode);
		renamePatiently(staged, target);
	} finally {
		rmSync(staged, {force: true});
	}
}
