import {join} from 'node:path';
import {readSettingsFile, type SettingsFile, setInSettingsFile} from './settings-file.js';
import type {ProfileSettings} from './table.js';

export const defaultSettings: ProfileSettings = {newPerDay: 20, reviewsPerDay: 200, retention: 0.9};

export function readProfileSettings(home: string): SettingsFile {
	return readSettingsFile(join(home, 'settings.json'), 'profile');
}

export function rememberSyncFolder(home: string, syncFolder: string): void {
	const {path, settings} = readProfileSettings(home);
	if (settings.syncFolder === syncFolder) return;
	setInSettingsFile(path, 'profile', ['syncFolder'], syncFolder, defaultSettings);
}
