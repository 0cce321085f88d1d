// Changing the settings of a row of the picker.

import {join} from 'node:path';
import {firstFileOf} from '../decks/deck-parts.js';
import {setDeckSetting, setFolderSetting} from '../decks/settings/folder-settings.js';
import {type DeckSettings, resolveSettings} from '../model/deck-settings.js';
import type {Catalogue} from './catalogue.js';
import {isIn} from './catalogue-item.js';
import type {Profile} from './profile.js';

/** A deck has no `folder`. The empty folder is the one that was opened. */
export type SettingsPlace = {name: string; path: string; folder?: string};

export function folderPlace(catalogue: Catalogue, folder: string, name: string): SettingsPlace {
	return {name, folder, path: join(catalogue.folder, folder)};
}

/** As they hold now, wherever they come from. */
export function settingsAt(
	{path, folder}: SettingsPlace,
	catalogue: Catalogue,
	{settingsFiles}: Profile,
): DeckSettings {
	return folder === undefined
		? catalogue.reopen(path).settings
		: resolveSettings({}, settingsFiles.around(join(path, '*'), catalogue.folder));
}

/** A setting with no value is removed, so that what is set further out holds again. */
export function changeSettings({path, folder}: SettingsPlace, changes: DeckSettings, catalogue: Catalogue): void {
	for (const [name, value] of Object.entries(changes)) {
		if (folder === '') setFolderSetting(path, name as keyof DeckSettings, value);
		else setDeckSetting(path, name as keyof DeckSettings, value, catalogue.folder);
	}
	catalogue.refresh();
}

/** Also for the decks of a folder that were paused or resumed one by one. */
export function setPaused(place: SettingsPlace, paused: boolean, catalogue: Catalogue, profile: Profile): void {
	const isPaused = (path: string): boolean =>
		!!resolveSettings({}, profile.settingsFiles.around(path, catalogue.folder)).paused;
	changeSettings(place, {paused}, catalogue);
	const {folder} = place;
	if (folder === undefined) return;
	const others = catalogue.items.filter(
		item => isIn(folder, item) && !firstFileOf(item.found.path) && isPaused(item.found.path) !== paused,
	);
	for (const {found} of others) setDeckSetting(found.path, 'paused', paused, catalogue.folder);
}
