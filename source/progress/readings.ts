// How files that were read get into the index, and history follows their cards.

import {existsSync} from 'node:fs';
import {dirname} from 'node:path';
import type {DeckFile} from '../decks/deck-file.js';
import {followDeletion, followInFolder, followReadings} from './following/follow.js';
import type {IndexedDeck} from './index/deck-index.js';
import {type BriefReading, briefCardsOf, type Reading} from './index/reading.js';
import {withoutSync} from './log/database.js';
import type {EventLog} from './log/event-log.js';
import type {Progress} from './progress.js';

/** Returns whether it could be written. A power cut may undo it, and it is then done again. */
function writeUnsynced(progress: Progress, change: (log: EventLog) => void): boolean {
	const isWritten = progress.write(log => {
		withoutSync(log.database, () => log.transaction(() => change(log)));
		return true;
	});
	return isWritten ?? false;
}

/** History follows the cards that have changed since their file's last reading. */
export function noteReadings(progress: Progress, readings: readonly Reading[]): IndexedDeck[] {
	const changed = readings.filter(reading => !progress.query(index => index.currentRowFor(reading)));
	const follow = (log: EventLog): void => followReadings(log, changed);
	if (changed.length > 0 && !writeUnsynced(progress, follow)) progress.query(index => index.putInMemory(changed));
	return readings.flatMap(reading => progress.query(index => index.currentRowFor(reading)) ?? []);
}

export function noteBriefReadings(progress: Progress, readings: readonly BriefReading[]): void {
	writeUnsynced(progress, log => followReadings(log, readings));
}

/** The paths of a folder's files that were `read` or `deleted` since it was last in step. */
type Changes = {read: readonly string[]; deleted: readonly string[]};

/** Call it once all of a folder is in the index. History follows the cards that moved between its files. */
export function noteFolder(progress: Progress, folder: string, {read, deleted}: Changes): void {
	if (read.length + deleted.length === 0) return;
	writeUnsynced(progress, log => {
		for (const path of deleted) followDeletion(log, path);
		followInFolder(log, folder, read);
	});
}

/** For an import or an export, which has read all the `decks` under a path. It needs their history, and no counts. */
export function followDecks(progress: Progress, path: string, decks: readonly DeckFile[]): void {
	noteBriefReadings(
		progress,
		decks.map(({path, digest, cards}) => ({path, digest, cards: () => briefCardsOf(cards)})),
	);
	const read = decks.map(deck => deck.path);
	const deleted = progress.query(index => index.pathsIn(path)).filter(known => !existsSync(known));
	noteFolder(progress, read.includes(path) ? dirname(path) : path, {read, deleted});
}
