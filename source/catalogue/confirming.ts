// A deck whose reading rests on a guess is shown to the learner once, before it is played.

import {type DeckFile, readFoundFile} from '../decks/deck-file.js';
import {openedFolderOf} from '../decks/folder.js';
import {setDeckSetting} from '../decks/settings/folder-settings.js';
import type {DeckSettings} from '../model/deck-settings.js';
import type {Profile} from './profile.js';

/** The deck as it would read with these settings. Nothing is recorded of it. */
export function readOnTrial({found}: Pick<DeckFile, 'found'>, trial: DeckSettings, {settingsFiles}: Profile): DeckFile {
	return readFoundFile(found, settingsFiles, trial);
}

export function saveSettings({found}: Pick<DeckFile, 'found'>, settings: DeckSettings): void {
	for (const [name, value] of Object.entries(settings))
		setDeckSetting(found.path, name as keyof DeckSettings, value, openedFolderOf(found));
}
