// Lets the picker start without reading the decks.

import {stampOf} from '../decks/read-bytes.js';
import {lazy} from '../support/collections.js';
import {packageFile} from '../support/package-files.js';
import {withoutSync} from './database.js';
import type {EventLog} from './event-log.js';

// Another build may read the same file in another way.
const buildStamp = lazy(() => stampOf(packageFile('dist', 'command.js')));

export function recallSummaries<Value>({database}: EventLog, folder: string): Value | undefined {
	const query = 'SELECT json FROM summaries WHERE folder = ? AND version = ?';
	return database.list<Value>(query, folder, buildStamp())[0];
}

export function rememberSummaries({database}: EventLog, folder: string, summaries: unknown): void {
	const values = [folder, buildStamp(), JSON.stringify(summaries)];
	withoutSync(database, () =>
		database.transaction(() => database.run('INSERT OR REPLACE INTO summaries VALUES (?, ?, ?)', ...values)),
	);
}
