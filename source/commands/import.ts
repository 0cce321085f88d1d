import {type ImportStatus, importPackage} from '../anki/import.js';
import {describeImport} from '../anki/summary.js';
import {defaultDeckFolder} from '../catalogue/places.js';
import {progressLine} from '../ui/layout/bars.js';
import {plainText} from '../ui/layout/line.js';
import {StatusLine} from '../ui/terminal/status-line.js';
import type {Run} from './arguments.js';
import {print} from './output.js';
import {openProfile} from './profile.js';

export const run: Run = async ([file = ''], {into = defaultDeckFolder()}) => {
	const status = new StatusLine(process.stderr);
	const show = ({task, share}: ImportStatus): void => status.show(plainText(progressLine(task, share, status.width)));
	// Exiting, where the signal alone would not, lets the import remove its temporary files.
	process.once('SIGINT', () => process.exit(130));
	process.once('SIGTERM', () => process.exit(143));
	const summary = await importPackage(file, into, openProfile().progress, show).finally(() => status.clear());
	for (const line of describeImport(summary)) print(line);
};
