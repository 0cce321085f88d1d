import {homeFolder} from '../catalogue/places.js';
import {Profile} from '../catalogue/profile.js';
import {plural} from '../support/text.js';
import {tell} from './output.js';
import {ProgressDisplay} from './progress-display.js';

/** Closed when the process ends, whatever ends it. */
export function openProfile(saves = true, acceptsOldParameters = false): Profile {
	const display = new ProgressDisplay();
	let isTold = false;
	const onRebuild = (share: number): void => {
		if (!isTold) tell('Working out your cards from their history. Ctrl+C stops it, and the next start goes on.');
		isTold = true;
		display.show('Rebuilding', share);
	};
	const profile = new Profile(homeFolder(), {saves, acceptsOldParameters, onRebuild});
	display.clear();
	process.once('exit', () => {
		const {progress} = profile;
		progress.close();
		const {unsavedAnswers, failure} = progress;
		if (unsavedAnswers > 0) tell(`${plural(unsavedAnswers, 'answer was', 'answers were')} not saved. ${failure}`);
	});
	return profile;
}

/** Call it once the decks are read, as their folders have settings too. */
export function tellSettingsProblems({settingsFiles}: Profile): void {
	for (const problem of settingsFiles.problems) tell(problem);
}

/** Works every card's schedule out again, if the parameters have changed. */
export function applyParameters({progress}: Profile): void {
	const display = new ProgressDisplay();
	progress.require(log => log.cache.bringUpToDate(share => display.show('Rescheduling', share)));
	display.clear();
}
