import {type ChildProcess, spawn} from 'node:child_process';
import {type SyncStatus, syncStatus} from '../progress/sync/sync.js';
import {packageFile} from '../support/package-files.js';
import type {Profile} from './profile.js';

/** Runs `flashcards sync` in a process of its own, which neither holds up the learner nor ends with the app. */
export function syncInBackground({home, progress, settings}: Profile): ChildProcess | undefined {
	if (!settings.syncFolder || !progress.saves) return undefined;
	const child = spawn(process.execPath, [packageFile('dist', 'cli.cjs'), 'sync'], {
		detached: true,
		stdio: 'ignore',
		windowsHide: true,
		env: {...process.env, FLASHCARDS_HOME: home},
	});
	// Then the status simply stays at the last sync that ran.
	child.on('error', () => {});
	child.unref();
	return child;
}

export function lastSync({progress, settings: {syncFolder}}: Profile): SyncStatus | undefined {
	return syncFolder === undefined ? undefined : progress.read(log => syncStatus(log, syncFolder));
}
