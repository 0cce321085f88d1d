import {join} from 'node:path';
import {writeAtomically} from '../../support/atomic-write.js';
import {UserError} from '../../support/errors.js';
import {describeProblem} from '../parsed-deck.js';
import {readSettingsFile, type SettingsFile} from './settings-file.js';
import type {ProfileSettings} from './table.js';

export const defaultSettings: ProfileSettings = {newPerDay: 20, reviewsPerDay: 200, retention: 0.9};

export function readProfileSettings(home: string): SettingsFile {
	return readSettingsFile(join(home, 'settings.json'), 'profile');
}

/** Keeps whatever else the file holds, and refuses to replace one that it can't read. */
export function rememberSyncFolder(home: string, syncFolder: string): void {
	const {path, values, problems} = readProfileSettings(home);
	if (!values) throw new UserError(problems.map(problem => describeProblem(path, problem)).join(' '));
	if (values.syncFolder === syncFolder) return;
	writeAtomically(path, [`${JSON.stringify({...defaultSettings, ...values, syncFolder}, undefined, 2)}\n`]);
}
