import {
	accessSync,
	chmodSync,
	chownSync,
	closeSync,
	constants,
	existsSync,
	fstatSync,
	fsyncSync,
	ftruncateSync,
	openSync,
	readFileSync,
	realpathSync,
	renameSync,
	statSync,
	writeFileSync,
	writeSync,
} from 'node:fs';
import {dirname, join} from 'node:path';
import {dayLength} from './day.js';
import {isOpenElsewhere} from './errors.js';
import {ownName, removeAbandoned} from './process-files.js';
import {remove} from './trees.js';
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
			if (pause > 1000 || !isOpenElsewhere(error)) throw error;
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
		remove(staged);
		throw error;
	}
	return staged;
}

function writeAt(file: number, bytes: Buffer, from: number, to: number): void {
	for (let position = from; position < to; ) position += writeSync(file, bytes, position, to - position, position);
}

/** What the file grows by is written first, so that a full disk stops the write before any of its text has changed. */
function overwrite(target: string, staged: string): void {
	const bytes = readFileSync(staged);
	const file = openSync(target, 'r+');
	try {
		const oldSize = fstatSync(file).size;
		try {
			writeAt(file, bytes, oldSize, bytes.length);
			fsyncSync(file);
		} catch (error) {
			ftruncateSync(file, oldSize);
			throw error;
		}
		// Should the rest fail, this copy stays.
		const copy = `${staged}.bak`;
		renamePatiently(staged, copy);
		writeAt(file, bytes, 0, Math.min(oldSize, bytes.length));
		ftruncateSync(file, bytes.length);
		fsyncSync(file);
		remove(copy);
	} finally {
		closeSync(file);
	}
}

/** Where a write to a path lands. */
export function targetOf(path: string): string {
	return existsSync(path) ? realpathSync(path) : path;
}

/** Puts a file that was staged beside `target` in its place. Hard links, owner and permissions are kept. */
export function placeFile(staged: string, target: string): void {
	try {
		const old = statSync(target, {throwIfNoEntry: false});
		if (old) accessSync(target, constants.W_OK);
		if (old && old.nlink > 1) {
			// A rename would part the file from its hard links.
			overwrite(target, staged);
			return;
		}
		if (old && process.getuid?.() === 0) chownSync(staged, old.uid, old.gid);
		if (old) chmodSync(staged, old.mode);
		renamePatiently(staged, target);
	} finally {
		remove(staged);
	}
}

/** Creates or replaces a file so that a reader sees all of it or none. Links, owner and permissions are kept. */
export function writeAtomically(path: string, content: Content): void {
	const target = targetOf(path);
	removeStagedFiles(dirname(target));
	placeFile(stageFile(dirname(target), content), target);
}
