// Puts a new reading of a file into the index, and has history follow the cards that changed since the last.

import {existsSync} from 'node:fs';
import {basename} from 'node:path';
import {uniqBy} from 'es-toolkit';
import type {CardId} from '../../model/card-id.js';
import type {KnownCard} from '../index/deck-index.js';
import type {BriefReading} from '../index/reading.js';
import {TagIds} from '../index/tag-ids.js';
import type {EventLog} from '../log/event-log.js';
import {linkStudied, successionsOf} from './links.js';
import {pairEdits, pairMoves, pairRereadings} from './pair-cards.js';
import {Pairing} from './pairing.js';
import {forgetRemoved, justRemovedIn, newcomersIn, noteRemoved, removedFrom} from './removed-cards.js';
import {followTraces} from './trace.js';
import {unlinkTwins} from './twins.js';

/** A file that is new to the index was renamed or moved, if it shares half of its cards or of theirs with one that is gone. */
function adoptMovedFile({index, database}: EventLog, path: string, cards: readonly CardId[]): void {
	const gone = index
		.decksSharing(cards)
		.filter(other => other.shared * 2 >= Math.min(other.cards, cards.length) && !existsSync(other.path));
	const former = gone.find(other => basename(other.path) === basename(path)) ?? gone[0];
	if (!former) return;
	index.move(former.path, path);
	database.run('UPDATE removed_cards SET path = ? WHERE path = ?', path, former.path);
}

function link(log: EventLog, {pairs}: Pairing<KnownCard, KnownCard>): void {
	linkStudied(log, successionsOf(pairs));
	forgetRemoved(log, [...pairs.keys()]);
}

/** Follows the cards that changed within each file. Call it in a transaction. */
export function followReadings(log: EventLog, readings: readonly BriefReading[]): void {
	const tagIds = new TagIds(log.database);
	for (const reading of readings) followReading(log, reading, tagIds);
}

function followReading(log: EventLog, reading: BriefReading, tagIds: TagIds): void {
	const {index} = log;
	const {path} = reading;
	const cards = reading.cards();
	const present = new Set(cards.map(({id}) => id));
	if (cards.length > 0 && !index.has(path)) adoptMovedFile(log, path, [...present]);
	const before = index.cardsAt(path);
	const hasSameBytes = index.digestAt(path) === reading.digest;
	const known = new Set(before.map(({id}) => id));
	const came = cards.filter(({id}) => !known.has(id)).map((card): KnownCard => ({...card, path}));
	const went = before.filter(({id}) => !present.has(id));
	const hasSameCards = came.length + went.length === 0;
	// A brief reading would replace a whole one, and has nothing to add.
	if (hasSameCards && !('facts' in reading)) return;
	index.put(reading, cards, tagIds, new Set(came.map(({id}) => id)));
	if (hasSameCards && (hasSameBytes || cards.length === 0)) return;

	forgetRemoved(log, came);
	const now = new Pairing(went, came);
	if (hasSameBytes) pairRereadings(now);
	pairEdits(now, cards);
	link(log, now);
	// Only then those that went earlier, which would else compete with the card that was just edited.
	const earlier = new Pairing(came.length > 0 ? removedFrom(log, path) : [], now.unclaimed);
	pairEdits(earlier, cards);
	link(log, earlier);
	noteRemoved(log, path, now.unpaired);
	unlinkTwins(log, path);
}

/** For a file that is gone. */
export function followDeletion(log: EventLog, path: string): void {
	noteRemoved(log, path, log.index.remove(path));
}

/**
 * Follows the cards that moved between files, and those that were edited before this machine read them. Call it once all of
 * a folder is in the index, with the `paths` that were read. Until then, a card that seems gone may be in another file.
 */
export function followInFolder(log: EventLog, folder: string, paths: readonly string[]): void {
	const went = justRemovedIn(log, folder);
	if (went.length > 0) {
		const since = Math.min(...went.map(({changedAt}) => changedAt));
		const came = uniqBy(newcomersIn(log, folder, since), ({id}) => id);
		const pairing = new Pairing(went, came);
		// Within one file, they have been compared already.
		if (new Set([...went, ...came].map(({path}) => path)).size > 1) pairMoves(pairing, came);
		link(log, pairing);
	}
	followTraces(log, paths);
}

/** After events came in from another machine, which may have seen the decks in another state. */
export function followSync(log: EventLog): void {
	log.transaction(() => {
		followTraces(log, log.database.list<string>('SELECT group_concat(json_quote(path)) FROM decks'));
		unlinkTwins(log);
	});
}
