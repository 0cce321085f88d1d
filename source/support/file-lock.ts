import {hash} from 'node:crypto';
import {rmSync, writeFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {targetOf} from './atomic-write.js';
import {ownName, removeAbandoned} from './process-files.js';
import {waitSync} from './wait.js';

/** Far longer than any write takes. */
const longestHold = 30_000;

/**
 * Runs `work` while no other process is in such work on the same file, so that reading and writing it back is safe.
 * Each process puts a claim beside the file, and goes ahead when its own is the only one. No claim is ever shared, so
 * that of a killed process can be removed without a race.
 */
export function withFileLock<Result>(path: string, work: () => Result): Result {
	const target = targetOf(path);
	const prefix = `.flashcards-lock-${hash('sha256', basename(target).toLowerCase()).slice(0, 8)}-`;
	const folder = dirname(target);
	const name = ownName(prefix);
	const claim = join(folder, name);
	try {
		for (;;) {
			writeFileSync(claim, '');
			const others = removeAbandoned(folder, prefix, longestHold).filter(other => other !== name);
			if (others.length === 0) return work();
			// The oldest claim stays and the others step back, so that they don't block each other for ever.
			if (others.some(other => other < name)) rmSync(claim, {force: true});
			waitSync(2 + Math.random() * 20);
		}
	} finally {
		rmSync(claim, {force: true});
	}
}
