import {hash} from 'node:crypto';
import {existsSync} from 'node:fs';
import {basename} from 'node:path';
import type {DeckFile} from '../decks/deck-file.js';
import type {CardText} from '../model/card-id.js';
import {type CardId, reversedIdOf} from '../model/card-id.js';
import {countOf, maxBy, memoize, uniqueBy} from '../support/collections.js';
import {pairEdits} from './edits.js';
import type {EventLog} from './event-log.js';
import {linkingEvents} from './links.js';
import {Pairing} from './pairing.js';
import {type Placed, pairByPlace, pairByWords, pairMisread} from './rereadings.js';

/** What is compared of a deck. */
export type Reading = Pick<DeckFile, 'path' | 'digest' | 'encoding'> & {
	cards: ReadonlyArray<CardText & {id: CardId; origin: {note: {start: number}}}>;
};

type Remembered = Placed & {id: CardId};

function isStudied(log: EventLog, card: CardId): boolean {
	return log.cache.statesOf([card])[0] !== undefined;
}

function findGonePaths({database}: EventLog): string[] {
	return database
		.list<string>('SELECT group_concat(json_quote(path)) FROM deck_files')
		.filter(path => !existsSync(path));
}

const findGonePathsOnce = memoize(findGonePaths);

/** Beyond this, looking for every known file again for each new one would take too long. */
const mostFilesToRecheck = 300;

function rememberedAt({database}: EventLog, path: string): Remembered[] {
	return database.list<Remembered[]>('SELECT cards FROM deck_files WHERE path = ?', path)[0] ?? [];
}

/** The file, now gone, that this one was renamed or moved from. */
function formerPath(log: EventLog, path: string, ids: ReadonlySet<CardId>): string | undefined {
	const isCrowded = (log.database.value<number>('SELECT count(*) FROM deck_files') ?? 0) > mostFilesToRecheck;
	const gone = isCrowded ? findGonePathsOnce(log) : findGonePaths(log);
	const hasSameName = (old: string): boolean => basename(old) === basename(path);
	const sharedWith = (old: string): number => countOf(rememberedAt(log, old), card => ids.has(card.id));
	const likeliest = gone.find(old => hasSameName(old) && sharedWith(old) > 0) ?? maxBy(gone, sharedWith);
	return likeliest && sharedWith(likeliest) > 0 ? likeliest : undefined;
}

/**
 * Compares a deck with how it was last read, and links the studied cards that have changed since: by an edit, or because
 * the same file now reads in another way.
 */
export function followEdits(log: EventLog, {path, digest, encoding, cards}: Reading): void {
	const {database} = log;
	const fingerprint = hash('sha256', digest + cards.map(card => card.id).join());
	const lastFingerprint = database.value<string>('SELECT fingerprint FROM deck_files WHERE path = ?', path);
	if (fingerprint === lastFingerprint || cards.length === 0) return;

	const now = uniqueBy(cards, card => card.id).map(
		({id, question, answer, origin}): Remembered => ({id, question, answer, start: origin.note.start}),
	);
	const present = new Set(now.map(card => card.id));
	const source = (lastFingerprint === undefined && formerPath(log, path, present)) || path;
	const before = rememberedAt(log, source);
	const known = new Set(before.map(card => card.id));
	const lost = before.filter(card => !present.has(card.id));

	const pairing = new Pairing(
		lost,
		now.filter(card => !known.has(card.id)),
	);
	// The first release noted no digest, so what it read may be of the same file or not.
	const lastDigest = database.value<string>('SELECT digest FROM deck_files WHERE path = ?', source);
	if (lastDigest === digest) pairByPlace(pairing);
	if (lastDigest === undefined && encoding && !encoding.name.startsWith('utf')) pairMisread(pairing, known, encoding);
	if (lastDigest === digest || lastDigest === undefined) pairByWords(pairing);
	if (lost.length > 0) pairEdits(pairing, now);

	// An editor may save the removal of a card long before its rewritten form, so studied ones stay remembered.
	const awaited = lost
		.filter(card => !pairing.pairs.has(card) && (isStudied(log, card.id) || isStudied(log, reversedIdOf(card))))
		.map(card => ({...card, start: undefined}));
	database.transaction(() => {
		log.append(
			linkingEvents(
				pairing.pairs,
				card => log.eventsAround(card).events,
				card => isStudied(log, card),
			),
		);
		database.run('DELETE FROM deck_files WHERE path = ?', source);
		const row = [path, fingerprint, JSON.stringify([...now, ...awaited]), digest];
		database.run('INSERT OR REPLACE INTO deck_files (path, fingerprint, cards, digest) VALUES (?, ?, ?, ?)', ...row);
	});
}
