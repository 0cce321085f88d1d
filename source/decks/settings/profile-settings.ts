import {join} from 'node:path';
import {defaultStudyRules} from '../../model/deck-settings.js';
import {readSettingsFile, type SettingsFile, setInSettingsFile} from './settings-file.js';

export function readProfileSettings(home: string): SettingsFile {
	return readSettingsFile(join(home, 'settings.json'), 'profile');
}

export function rememberSyncFolder(home: string, syncFolder: string): void {
	const {path, settings} = readProfileSettings(home);
	if (settings.syncFolder === syncFolder) return;
	const {newPerDay, reviewsPerDay, retention} = defaultStudyRules;
	setInSettingsFile(path, 'profile', ['syncFolder'], syncFolder, {
		newPerDay: newPerDay.count,
		reviewsPerDay: reviewsPerDay.count,
		retention,
	});
}
