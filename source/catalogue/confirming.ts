// A deck whose reading rests on a guess is shown to the learner once, before it is played.

import {basename} from 'node:path';
import {type DeckFile, readFoundFile} from '../decks/deck-file.js';
import {openedFolderOf} from '../decks/folder.js';
import {setDeckSetting} from '../decks/settings/resolve.js';
import type {DeckSettings} from '../model/deck-settings.js';
import type {Progress} from '../progress/progress.js';
import {partition} from '../support/collections.js';
import {plural} from '../support/text.js';
import type {Profile} from './profile.js';

/** The deck as it would read with these settings. Nothing is recorded of it. */
export function readOnTrial({found}: Pick<DeckFile, 'found'>, trial: DeckSettings, {settingsFiles}: Profile): DeckFile {
	return readFoundFile(found, settingsFiles, trial);
}

export function saveSettings({found}: Pick<DeckFile, 'found'>, settings: DeckSettings): void {
	for (const [name, value] of Object.entries(settings))
		setDeckSetting(found.path, name as keyof DeckSettings, value, openedFolderOf(found));
}

/** The decks that a folder's review takes, and those that it leaves out for having a doubt and no history. */
export function decksToReview(
	decks: readonly DeckFile[],
	progress: Progress,
): [taken: DeckFile[], leftOut: DeckFile[]] {
	return partition(
		decks,
		({doubts, cards}) => doubts.length === 0 || progress.withHistory(cards.map(({id}) => id)).length > 0,
	);
}

export function describeLeftOut(paths: readonly string[]): string {
	const others = paths.length > 1 ? ` and ${plural(paths.length - 1, 'more deck')}` : '';
	return `Left out ${basename(paths[0] ?? '')}${others}: play ${others ? 'each' : 'it'} once to confirm how it is read.`;
}
