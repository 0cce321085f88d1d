// Puts a new reading of a file into the index, and has history follow the cards that changed since the last.

import {existsSync, statSync} from 'node:fs';
import {basename, dirname} from 'node:path';
import {uniqBy} from 'es-toolkit';
import {type CardId, reversedIdOf} from '../../model/card-id.js';
import {insideOf, isInside, type KnownCard} from '../index/deck-index.js';
import type {Reading} from '../index/reading.js';
import type {EventLog} from '../log/event-log.js';
import {linkStudied, successionsOf} from './links.js';
import {pairEdits, pairRereadings} from './pair-cards.js';
import {Pairing} from './pairing.js';
import {followTraces} from './trace.js';
import {unlinkTwins} from './twins.js';

/** Of the cards that went from other files or came to them, only the latest are compared. More are no batch of edits. */
const mostFromElsewhere = 2000;

const knownCardAsJson = `json_object('id', card, 'path', path, 'question', question, 'answer', answer)`;

function removedFrom({database}: EventLog, path: string): KnownCard[] {
	return database.list(`SELECT group_concat(${knownCardAsJson}) FROM removed_cards WHERE path = ?`, path);
}

function removedElsewhere({database}: EventLog, {root, path}: Pick<Reading, 'root' | 'path'>): KnownCard[] {
	const query = `SELECT group_concat(${knownCardAsJson}) FROM (
		SELECT * FROM removed_cards WHERE ${isInside} AND path != ?2 ORDER BY rowid DESC LIMIT ${mostFromElsewhere}
	)`;
	return database.list(query, insideOf(root), path);
}

/** The cards that other files were found to have gained, after this one was changed or deleted. */
function cameElsewhere({database}: EventLog, {root, path}: Pick<Reading, 'root' | 'path'>): KnownCard[] {
	const changedAt = statSync([path, dirname(path)].find(existsSync) ?? root, {throwIfNoEntry: false})?.ctimeMs ?? 0;
	const query = `SELECT group_concat(${knownCardAsJson}) FROM (
		SELECT * FROM decks CROSS JOIN deck_cards ON deck = id
		WHERE ${isInside} AND path != ?2 AND read_at >= ?3 AND is_newcomer
		LIMIT ${mostFromElsewhere}
	)`;
	return database.list(query, insideOf(root), path, Math.floor(changedAt));
}

function withHistory({states}: EventLog, cards: readonly KnownCard[]): KnownCard[] {
	if (cards.length === 0) return [];
	const studied = states.having(cards.flatMap(card => [card.id, reversedIdOf(card)]));
	return cards.filter(card => studied.has(card.id) || studied.has(reversedIdOf(card)));
}

/** A file that is new to the index may be one that was renamed or moved. */
function adoptMovedFile({index, database}: EventLog, path: string, cards: readonly CardId[]): void {
	const gone = index.pathsHolding(cards).filter(other => !existsSync(other));
	const former = gone.find(other => basename(other) === basename(path)) ?? gone[0];
	if (former === undefined) return;
	index.move(former, path);
	database.run('UPDATE removed_cards SET path = ? WHERE path = ?', path, former);
}

/** Remembers those of the cards that are in no deck now, and forgets those that are `back`. */
function noteRemoved({database}: EventLog, cards: readonly KnownCard[], back: readonly KnownCard[]): void {
	const forget = 'DELETE FROM removed_cards WHERE card IN (SELECT value FROM json_each(?))';
	if (back.length > 0) database.run(forget, JSON.stringify(back.map(({id}) => id)));
	const remember = `INSERT OR IGNORE INTO removed_cards SELECT ?1, ?2, ?3, ?4
		WHERE NOT EXISTS (SELECT 1 FROM deck_cards WHERE card = ?1)`;
	for (const {id, path, question, answer} of cards) database.run(remember, id, path, question, answer);
}

/** Call it in a transaction. */
export function followReading(log: EventLog, reading: Reading): void {
	const {index} = log;
	const {path} = reading;
	const cards = reading.cards();
	const present = new Set(cards.map(({id}) => id));
	if (cards.length > 0 && !index.has(path)) adoptMovedFile(log, path, [...present]);
	const before = index.cardsAt(path);
	const isSameFile = index.digestAt(path) === reading.digest;
	const known = new Set(before.map(({id}) => id));
	const came = cards.filter(({id}) => !known.has(id)).map((card): KnownCard => ({...card, path}));
	const went = before.filter(({id}) => !present.has(id));
	index.put(reading, cards, new Set(came.map(({id}) => id)));
	if (came.length + went.length === 0 && (isSameFile || cards.length === 0)) return;

	const studiedWent = withHistory(log, went);
	const awaited = came.length > 0 ? [...removedFrom(log, path), ...removedElsewhere(log, reading)] : [];
	const elsewhere = studiedWent.length > 0 ? cameElsewhere(log, reading) : [];
	const pairing = new Pairing(
		uniqBy([...went, ...awaited.filter(({id}) => !present.has(id))], ({id}) => id),
		uniqBy([...came, ...elsewhere.filter(({id}) => !known.has(id))], ({id}) => id),
	);
	if (isSameFile) pairRereadings(pairing);
	pairEdits(pairing, [...cards, ...elsewhere]);
	linkStudied(log, successionsOf(pairing.pairs));
	noteRemoved(
		log,
		studiedWent.filter(card => !pairing.pairs.has(card)),
		[...came, ...pairing.pairs.keys()],
	);
	followTraces(log, path);
	unlinkTwins(log, path);
}

/** For a file that is gone. Its cards may have moved to others. */
export function followDeletion(log: EventLog, path: string, root: string): void {
	followReading(log, {path, root, digest: '', cards: () => []});
	log.index.remove(path);
}

/** After events came in from another machine, which may have seen the decks in another state. */
export function followSync(log: EventLog): void {
	log.database.transaction(() => {
		followTraces(log);
		unlinkTwins(log);
	});
}
