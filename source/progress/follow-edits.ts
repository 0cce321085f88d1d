import {hash} from 'node:crypto';
import {existsSync} from 'node:fs';
import {basename} from 'node:path';
import {type CardId, type CardText, cardIdOf, reversedIdOf} from '../model/card-id.js';
import {countOf, maxBy, memoize, uniqueBy} from '../support/collections.js';
import {findEdits} from './edits.js';
import type {EventLog} from './event-log.js';
import {eventAt} from './events.js';

type Remembered = CardText & {id: CardId};

function isStudied(log: EventLog, card: CardId): boolean {
	return log.statesOf([card])[0] !== undefined;
}

/** Gives edited cards their history, in both directions. Only the ids that are `worthLinking` get a link. */
export function linkEdits(
	log: EventLog,
	edits: Iterable<[CardText, CardText]>,
	worthLinking = (_: CardId) => true,
): void {
	const pairs = [...edits].flatMap(([before, after]) =>
		[cardIdOf, reversedIdOf].map(idOf => ({card: idOf(before), other: idOf(after)})),
	);
	const links = uniqueBy(pairs, ({card, other}) => card + other).filter(
		({card, other}) => card !== other && worthLinking(card),
	);
	if (links.length > 0) log.append(links.map(link => eventAt({kind: 'link', ...link}, Date.now())));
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
	return JSON.parse(database.value<string>('SELECT cards FROM deck_files WHERE path = ?', path) ?? '[]');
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

/** Compares a deck file with how it was last seen, and links the studied cards that were edited in between. */
export function followEdits(log: EventLog, path: string, cards: readonly CardText[], ids: readonly CardId[]): void {
	const {database} = log;
	const fingerprint = hash('sha256', ids.join());
	const lastFingerprint = database.value<string>('SELECT fingerprint FROM deck_files WHERE path = ?', path);
	if (fingerprint === lastFingerprint || cards.length === 0) return;

	database.transaction(() => {
		const present = new Set(ids);
		const source = (lastFingerprint === undefined && formerPath(log, path, present)) || path;
		const before = rememberedAt(log, source);
		const now = uniqueBy(
			cards.map(({question, answer}, index) => ({id: ids[index] as CardId, question, answer})),
			card => card.id,
		);
		const known = new Set(before.map(card => card.id));
		const lost = before.filter(card => !present.has(card.id));
		const edits =
			lost.length > 0
				? findEdits(
						lost,
						now.filter(card => !known.has(card.id)),
						now,
					)
				: new Map();
		linkEdits(log, edits, card => isStudied(log, card));

		// An editor may save the removal of a card long before its rewritten form, so studied ones stay remembered.
		const awaited = lost.filter(
			card => !edits.has(card) && (isStudied(log, card.id) || isStudied(log, reversedIdOf(card))),
		);
		database.run('DELETE FROM deck_files WHERE path = ?', source);
		database.run(
			'INSERT OR REPLACE INTO deck_files VALUES (?, ?, ?)',
			path,
			fingerprint,
			JSON.stringify([...now, ...awaited]),
		);
	});
}
