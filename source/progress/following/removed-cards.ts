// Cards with history that are in no deck now, and may yet come back in another wording.

import {existsSync, statSync} from 'node:fs';
import {dirname} from 'node:path';
import {reversedIdOf} from '../../model/card-id.js';
import {insideOf, isInside, type KnownCard} from '../index/deck-index.js';
import type {EventLog} from '../log/event-log.js';

/** At most so many cards are compared between files, the latest ones. */
const mostCompared = 2000;

/** A card that left one file counts as moved if it is found in another within so many milliseconds. */
const oneStep = 3_600_000;

/** When more cards than this leave a file, it was cleared out, and not mended. */
const mostStrays = 3;

const knownCard = `'id', card, 'path', path, 'question', question, 'answer', answer`;

export function removedFrom({database}: EventLog, path: string): KnownCard[] {
	return database.list(`SELECT group_concat(json_object(${knownCard})) FROM removed_cards WHERE path = ?`, path);
}

export type JustRemoved = KnownCard & {changedAt: number; isStray: boolean};

export function justRemovedIn({database}: EventLog, folder: string): JustRemoved[] {
	const query = `SELECT group_concat(json_object(${knownCard}, 'changedAt', changed_at, 'isStray', json(iif(is_stray, 'true', 'false'))))
		FROM (SELECT * FROM removed_cards WHERE ${isInside} AND read_at >= ?2 ORDER BY rowid DESC LIMIT ${mostCompared})`;
	return database.list(query, insideOf(folder), Date.now() - oneStep);
}

/** The cards that the folder's files were found to have gained, from a time on. */
export function newcomersIn({database}: EventLog, folder: string, since: number): KnownCard[] {
	const query = `SELECT group_concat(json_object(${knownCard})) FROM (
		SELECT * FROM decks CROSS JOIN deck_cards ON deck = id
		WHERE ${isInside} AND read_at >= ?2 AND is_newcomer ORDER BY read_at DESC LIMIT ${mostCompared}
	)`;
	return database.list(query, insideOf(folder), since);
}

/** Remembers those of the cards that left a file which have history and are in no other. */
export function noteRemoved({database, states}: EventLog, path: string, cards: readonly KnownCard[]): void {
	if (cards.length === 0) return;
	const studied = states.idsWithEvents(cards.flatMap(card => [card.id, reversedIdOf(card)]));
	// Deleting a file changes its folder.
	const changedAt = statSync(existsSync(path) ? path : dirname(path), {throwIfNoEntry: false})?.ctimeMs ?? 0;
	const circumstances = [Math.floor(changedAt), Date.now(), Number(cards.length <= mostStrays)];
	const remember = `INSERT OR IGNORE INTO removed_cards SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
		WHERE NOT EXISTS (SELECT 1 FROM deck_cards WHERE card = ?1)`;
	for (const card of cards) {
		if (studied.has(card.id) || studied.has(reversedIdOf(card)))
			database.run(remember, card.id, path, card.question, card.answer, ...circumstances);
	}
}

export function forgetRemoved({database}: EventLog, cards: readonly KnownCard[]): void {
	if (cards.length === 0 || !database.value('SELECT EXISTS (SELECT 1 FROM removed_cards)')) return;
	const ids = JSON.stringify(cards.map(({id}) => id));
	database.run('DELETE FROM removed_cards WHERE card IN (SELECT value FROM json_each(?))', ids);
}
