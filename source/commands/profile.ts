import {homeFolder} from '../catalogue/places.js';
import {Profile} from '../catalogue/profile.js';
import {tell} from './output.js';

/** Closed when the process ends, whatever ends it. */
export function openProfile(saves = true): Profile {
	const profile = new Profile(homeFolder(), saves);
	for (const problem of profile.settingsProblems) tell(problem);
	process.once('exit', () => profile.progress.close());
	return profile;
}
