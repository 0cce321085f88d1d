import {type ChildProcess, spawn} from 'node:child_process';
import {leastReviewsToFit} from '../progress/fit/fit.js';
import {factOf, noteFact} from '../progress/local-facts.js';
import {packageFile} from '../support/package-files.js';
import type {Profile} from './profile.js';

/** In a process of its own, which neither holds up the learner nor ends with the app. */
function runInBackground(script: string, argument: string, home: string): ChildProcess {
	const child = spawn(process.execPath, [packageFile('dist', script), argument], {
		detached: true,
		stdio: 'ignore',
		windowsHide: true,
		cwd: packageFile('dist'),
		env: {...process.env, FLASHCARDS_HOME: home, FLASHCARDS_UNWATCHED: '1'},
	});
	// If it can't start, the work waits for a later run.
	child.on('error', () => {});
	child.unref();
	return child;
}

export function syncInBackground({home, progress, settings}: Profile): ChildProcess | undefined {
	return settings.syncFolder && progress.saves ? runInBackground('cli.cjs', 'sync', home) : undefined;
}

export function backUpInBackground({home, progress}: Profile): void {
	if (progress.needsFirstBackup) runInBackground('backup-worker.js', home, home);
}

/** Whether this process was started in the background, where nobody reads what it says. */
export function isUnwatched(): boolean {
	return process.env.FLASHCARDS_UNWATCHED === '1';
}

/** The log must have grown by this share since the last try. */
const growthForFit = 0.2;
const firstLook = 3000;
const lookInterval = 600_000;

function fitIfDue({home, progress}: Profile): void {
	progress.write(log => {
		const size = log.lastSequence();
		const tried = factOf(log, 'last fit') ?? 0;
		const hasGrown = size >= leastReviewsToFit && size >= tried * (1 + growthForFit);
		if (hasGrown) noteFact(log, 'last fit', size);
		// Any command that opens the log finishes applying parameters, if that was cut short.
		if (hasGrown || !log.isUpToDate) runInBackground('cli.cjs', 'fit', home);
	});
}

/** Fits the scheduler whenever the log has grown by enough, for as long as the app runs. */
export function keepFitted(profile: Profile): void {
	setTimeout(fitIfDue, firstLook, profile).unref();
	setInterval(fitIfDue, lookInterval, profile).unref();
}
