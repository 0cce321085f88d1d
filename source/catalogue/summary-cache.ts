// Lets the picker start without reading the decks, when neither they nor the log have changed.

import {stampOf} from '../decks/read-bytes.js';
import {lazy} from '../support/collections.js';
import {packageFile} from '../support/package-files.js';
import type {DeckSummary} from './deck-summary.js';
import type {Profile} from './profile.js';

/** By the deck's path. */
type Summaries = Record<string, DeckSummary | undefined>;

// Another build may read the same file in another way.
const buildStamp = lazy(() => stampOf(packageFile('dist', 'command.js')));

/** Each summary still has to be checked against the stamp of its file. */
export function recallSummaries({progress}: Profile, folder: string, version: string): Summaries {
	const query = 'SELECT json FROM summaries WHERE folder = ? AND version = ?';
	return progress.read(log => log.database.list<Summaries>(query, folder, version + buildStamp())[0]) ?? {};
}

export function rememberSummaries({progress}: Profile, folder: string, version: string, summaries: Summaries): void {
	const values = [folder, version + buildStamp(), JSON.stringify(summaries)];
	progress.write(log => log.database.run('INSERT OR REPLACE INTO summaries VALUES (?, ?, ?)', ...values));
}
