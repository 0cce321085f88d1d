import {randomBytes} from 'node:crypto';
import {
	accessSync,
	chmodSync,
	chownSync,
	closeSync,
	constants,
	existsSync,
	fsyncSync,
	openSync,
	realpathSync,
	renameSync,
	rmSync,
	statSync,
	writeFileSync,
} from 'node:fs';
import {dirname, join} from 'node:path';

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

/** Writes a hidden file in the folder, to be renamed into place, and returns its path. */
export function stageFile(folder: string, content: Content): string {
	const staged = join(folder, `.flashcards-${randomBytes(6).toString('hex')}.tmp`);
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
	const pieces = old && old.nlink > 1 ? [...content] : undefined;
	const staged = stageFile(dirname(target), pieces ?? content);
	// A rename would part a file from its hard links. Should this write fail, the staged copy stays.
	if (pieces) writeDurably(target, pieces, 'w');
	try {
		if (pieces) return;
		if (old && process.getuid?.() === 0) chownSync(staged, old.uid, old.gid);
		if (old) chmodSync(staged, old.mode);
		renameSync(staged, target);
	} finally {
		rmSync(staged, {force: true});
	}
}
