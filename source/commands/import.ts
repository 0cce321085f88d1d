import {type ImportStatus, importPackage} from '../anki/import/import.js';
import {describeImport} from '../anki/import/summary.js';
import {defaultDeckFolder} from '../catalogue/places.js';
import {exitOnSignals} from '../ui/terminal/exit.js';
import type {Run} from './arguments.js';
import {print} from './output.js';
import {openProfile} from './profile.js';
import {ProgressDisplay} from './progress-display.js';

export const run: Run = async ([file = ''], {into = defaultDeckFolder()}) => {
	const {progress} = openProfile();
	const status = new ProgressDisplay();
	const show = ({task, share}: ImportStatus): void => status.show(task, share);
	// Exiting, where the signal alone would not, lets the import remove its temporary files.
	exitOnSignals();
	const summary = await importPackage(file, into, progress, show).finally(() => status.clear());
	for (const line of describeImport(summary)) print(line);
};
