// Lets the picker start without reading the decks.

import {stampOf} from '../decks/read-bytes.js';
import {lazy} from '../support/collections.js';
import {packageFile} from '../support/package-files.js';
import {withoutSync} from './database.js';
import type {EventLog} from './event-log.js';

// Another build may read the same file in another way.
const buildStamp = lazy(() => stampOf(packageFile('dist', 'command.js')));

/** How many events the log had when a fit was last tried. It outlasts a build. */
export function sizeAtLastFit({database}: EventLog): number {
	return Number(database.value("SELECT json FROM summaries WHERE folder = 'last fit'") ?? 0);
}

export function noteFit(log: EventLog): void {
	rememberSummaries(log, 'last fit', log.lastSequence());
}

/** The paths that were exported to Anki from this machine. */
export function exportedPaths({database}: EventLog): string[] {
	return database.list<string[]>("SELECT json FROM summaries WHERE folder = 'exported'")[0] ?? [];
}

export function noteExport(log: EventLog, path: string): void {
	rememberSummaries(log, 'exported', [...new Set([...exportedPaths(log), path])]);
}

export function recallSummaries<Value>({database}: EventLog, folder: string): Value | undefined {
	const query = 'SELECT json FROM summaries WHERE folder = ? AND version = ?';
	return database.list<Value>(query, folder, buildStamp())[0];
}

export function rememberSummaries({database}: EventLog, folder: string, summaries: unknown): void {
	const values = [folder, buildStamp(), JSON.stringify(summaries)];
	withoutSync(database, () => database.run('INSERT OR REPLACE INTO summaries VALUES (?, ?, ?)', ...values));
}

/** What was last chosen in the set-up panel for some decks. It outlasts a build. */
export function choicesFor<Choices>({database}: EventLog, place: string): Choices | undefined {
	return database.list<Choices>('SELECT json FROM summaries WHERE folder = ?', `choices for ${place}`)[0];
}

export function noteChoices(log: EventLog, place: string, choices: unknown): void {
	rememberSummaries(log, `choices for ${place}`, choices);
}
