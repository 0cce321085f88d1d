import {backUpInBackground, isUnwatched} from '../catalogue/background.js';
import {homeFolder} from '../catalogue/places.js';
import {Profile} from '../catalogue/profile.js';
import type {Progress} from '../progress/progress.js';
import {plural} from '../support/text.js';
import {upgradeDecks} from '../upgrades/decks.js';
import {tell} from './output.js';
import {ProgressDisplay} from './progress-display.js';

/** `path` is that of the decks which are going to be read. */
type Use = {path?: string; saves?: boolean; acceptsOldParameters?: boolean};

/** Closed when the process ends, whatever ends it. */
export function openProfile({path, saves = true, acceptsOldParameters = false}: Use = {}): Profile {
	const display = new ProgressDisplay();
	let isTold = false;
	const onRebuild = (share: number): void => {
		if (!isTold) tell('Working out your cards from their history. Ctrl+C stops it, and the next start goes on.');
		isTold = true;
		display.show('Rebuilding', share);
	};
	const profile = new Profile(homeFolder(), {saves, acceptsOldParameters, onRebuild});
	display.clear();
	const {progress} = profile;
	const tellRecovery = recoveryTeller(progress);
	tellRecovery();
	for (const failure of upgradeDecks(profile, path)) tell(failure);
	backUpInBackground(profile);
	process.once('exit', () => {
		progress.close();
		// Closing may meet damage too. Noting that its recovery was told opens the file again.
		if (tellRecovery()) progress.close();
		tellLosses(progress);
	});
	return profile;
}

/** Gives a function that tells of a recovery once, and returns whether it did. */
function recoveryTeller(progress: Progress): () => boolean {
	let told: string | undefined;
	return () => {
		if (progress.recovery === undefined || progress.recovery === told || isUnwatched()) return false;
		told = progress.recovery;
		tell(told);
		progress.acknowledgeRecovery();
		return true;
	};
}

function tellLosses({unsavedAnswers, hasUnsavedLinks, failure, backupFailure}: Progress): void {
	if (unsavedAnswers > 0) tell(`${plural(unsavedAnswers, 'answer was', 'answers were')} not saved. ${failure}`);
	if (hasUnsavedLinks) tell(`A card that you edited may start afresh, as that could not be noted. ${failure}`);
	if (backupFailure && !failure) tell(`Your progress is saved, but its backup is behind: ${backupFailure}.`);
}

/** Call it once the decks are read, as their folders have settings too. */
export function tellSettingsProblems({settingsFiles}: Profile): void {
	for (const problem of settingsFiles.problems) tell(problem);
}

/** Works every card's schedule out again, if the parameters have changed. */
export function applyParameters({progress}: Profile): void {
	const display = new ProgressDisplay();
	progress.require(log => log.bringUpToDate(share => display.show('Rescheduling', share)));
	display.clear();
}
