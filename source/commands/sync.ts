import {resolve} from 'node:path';
import {rememberSyncFolder} from '../decks/settings/profile-settings.js';
import {sync} from '../progress/sync/sync.js';
import {causeOf, UsageError, UserError} from '../support/errors.js';
import {plural} from '../support/text.js';
import {makeFolder} from '../support/trees.js';
import type {Run} from './arguments.js';
import {print, tell} from './output.js';
import {applyParameters, openProfile, tellSettingsProblems} from './profile.js';

export const run: Run = ([given]) => {
	const profile = openProfile();
	tellSettingsProblems(profile);
	const {home, progress, settings} = profile;
	const folder = given === undefined ? settings.syncFolder : resolve(given);
	if (folder === undefined) throw new UsageError('No sync folder is set yet. Use flashcards sync FOLDER.');
	try {
		// A remembered folder that is missing may be on a drive that isn't there, so only a named one is made.
		if (given !== undefined) makeFolder(folder);
	} catch (error) {
		throw new UserError(`Cannot create ${given}: ${causeOf(error)}.`);
	}
	const {received, sent, problems} = progress.require(log => sync(log, folder));
	for (const problem of problems) tell(problem);
	print(`Synced with ${folder}: took in ${plural(received, 'event')}, wrote ${plural(sent, 'event')}.`);
	rememberSyncFolder(home, folder);
	applyParameters(profile);
};
