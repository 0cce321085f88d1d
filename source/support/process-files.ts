// Temporary files and locks carry their owner in their name, so that those of a killed process can be told and removed.

import {hash, randomBytes} from 'node:crypto';
import {mkdirSync, readdirSync, statSync} from 'node:fs';
import {hostname, tmpdir} from 'node:os';
import {join} from 'node:path';
import {lazy} from './collections.js';
import {dayLength} from './day.js';
import {codeOf} from './errors.js';
import {remove} from './trees.js';

const machine = lazy(() => hash('sha256', hostname()).slice(0, 6));

/** A name that starts with `prefix` and that no other file has. Names made later sort later. */
export function ownName(prefix: string): string {
	return `${prefix}${Date.now().toString(36)}-${machine()}-${process.pid}-${randomBytes(4).toString('hex')}.tmp`;
}

function hasEnded(pid: number): boolean {
	try {
		process.kill(pid, 0);
		return false;
	} catch (error) {
		return codeOf(error) === 'ESRCH';
	}
}

/**
 * Removes the files with this prefix whose process has ended, and returns the names of the others. The owner of a file may
 * be on another machine, or its id may have been given out again, so one older than `longestUse` goes too.
 */
export function removeAbandoned(folder: string, prefix: string, longestUse: number): string[] {
	return readdirSync(folder).filter(name => {
		if (!name.startsWith(prefix)) return false;
		const [, madeAt = '', owner, pid] =
			/^(?:[\w-]+-)?(\w+)-(\w{6})-(\d+)-\w{8}\.tmp$/.exec(name.slice(prefix.length)) ?? [];
		const stats = pid && statSync(join(folder, name), {throwIfNoEntry: false});
		if (!stats) return false;
		const hasOwnerEnded = owner === machine() && hasEnded(Number(pid));
		// The owner's clock or the disk's may differ from ours, as on a network drive.
		const isRecent = [Number.parseInt(madeAt, 36), stats.mtimeMs].some(at => Math.abs(Date.now() - at) < longestUse);
		if (isRecent && !hasOwnerEnded) return true;
		try {
			remove(join(folder, name));
		} catch {
			// It is another user's, and stands in nobody's way.
		}
		return false;
	});
}

/** Makes a private folder among the system's temporary files, and removes those that killed runs left for this purpose. */
export function makeScratchFolder(purpose: string): string {
	const prefix = `flashcards-${purpose}-`;
	removeAbandoned(tmpdir(), prefix, dayLength);
	const folder = join(tmpdir(), ownName(prefix));
	mkdirSync(folder, {mode: 0o700});
	return folder;
}

export function removeScratchFolder(folder: string): void {
	try {
		remove(folder);
	} catch {
		// Windows refuses while a file in it is open, as after Ctrl+C. A later `makeScratchFolder` removes it.
	}
}
