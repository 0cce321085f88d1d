import {hash} from 'node:crypto';
import {writeFileSync} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {targetOf} from './atomic-write.js';
import {groupBy} from './collections.js';
import {ownName, removeAbandoned} from './process-files.js';
import {remove} from './trees.js';
import {waitSync} from './wait.js';

/** Far longer than any write takes. */
const longestHold = 30_000;

const prefix = '.flashcards-lock-';

/** The part of a claim's name that stands for its file. */
const keyOf = (target: string): string => `${hash('sha256', basename(target).toLowerCase()).slice(0, 8)}-`;

/**
 * Runs `work` while no other process is in such work on any of the files, so that reading and writing them back is safe.
 * Each process puts a claim beside each file, and goes ahead when its own are the only ones. No claim is ever shared, so
 * that of a killed process can be removed without a race.
 */
export function withFileLocks<Result>(paths: readonly string[], work: () => Result): Result {
	const own = ownName('');
	const targets = paths.map(path => targetOf(path));
	const claims = targets.map(target => join(dirname(target), prefix + keyOf(target) + own));
	const release = (): void => {
		for (const claim of claims) remove(claim);
	};
	try {
		for (;;) {
			for (const claim of claims) writeFileSync(claim, '');
			const others = [...groupBy(targets, target => dirname(target))]
				.flatMap(([folder, files]) => ownersOf(folder, files))
				.filter(other => other !== own);
			if (others.length === 0) return work();
			// The oldest claims stay and the others step back, so that they don't block each other for ever.
			if (others.some(other => other < own)) release();
			waitSync(2 + Math.random() * 20);
		}
	} finally {
		release();
	}
}

/** Of the claims to some files of one folder. */
function ownersOf(folder: string, files: readonly string[]): string[] {
	const keys = new Set(files.map(keyOf));
	const end = prefix.length + keyOf('').length;
	return removeAbandoned(folder, prefix, longestHold).flatMap(name =>
		keys.has(name.slice(prefix.length, end)) ? name.slice(end) : [],
	);
}
