// Lets the picker start without reading the decks, when neither they nor the log have changed.

import {stampOf} from '../decks/read-bytes.js';
import {lazy} from '../support/collections.js';
import {packageFile} from '../support/package-files.js';
import type {EventLog} from './event-log.js';

// Another build may read the same file in another way.
const buildStamp = lazy(() => stampOf(packageFile('dist', 'command.js')));

export function recallSummaries<Value>({database}: EventLog, folder: string, version: string): Value | undefined {
	const query = 'SELECT json FROM summaries WHERE folder = ? AND version = ?';
	return database.list<Value>(query, folder, version + buildStamp())[0];
}

export function rememberSummaries({database}: EventLog, folder: string, version: string, summaries: unknown): void {
	const values = [folder, version + buildStamp(), JSON.stringify(summaries)];
	database.run('INSERT OR REPLACE INTO summaries VALUES (?, ?, ?)', ...values);
}
