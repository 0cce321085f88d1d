import {readdirSync, statSync} from 'node:fs';
import {basename, join} from 'node:path';
import {writeAtomically} from '../../support/atomic-write.js';
import {countOf, inBatches} from '../../support/collections.js';
import {causeOf, isSystemError, UserError} from '../../support/errors.js';
import {plural} from '../../support/text.js';
import {followSync} from '../following/follow.js';
import {factOf, noteFact} from '../local-facts.js';
import {beginBulkWork} from '../log/database.js';
import type {EventLog} from '../log/event-log.js';
import {inspectSyncFile, isSyncFileName, newSyncFileName, readSyncFile, syncFileContent} from './sync-file.js';

export type SyncResult = {received: number; sent: number; problems: string[]};

export type SyncStatus = {syncedAt?: number; failure?: string};

/** Small enough that a game in another process never waits long to save an answer. */
const eventsPerTransaction = 2000;

const mostDamageNamed = 10;

/** Unlike a deck's, it leaves out the inode, which a sync tool may change. */
function contentStamp(path: string): string {
	const stats = statSync(path, {throwIfNoEntry: false});
	return stats?.isFile() ? `${stats.size} ${stats.mtimeMs}` : '';
}

/** The files already read, and the last of our events that the folder is known to hold. */
function knownOf({database}: EventLog, folder: string): {files: Map<string, string>; holdsThrough: number} {
	return database.transaction(() => {
		const rows = database.all<{name: string; stamp: string}>(
			'SELECT name, stamp FROM sync_files WHERE folder = ?',
			folder,
		);
		// Once a file is gone or changed, nothing is known of the folder, and all of it is read again.
		if (rows.some(({name, stamp}) => contentStamp(join(folder, name)) !== stamp))
			return {files: new Map(), holdsThrough: 0};
		const holdsThrough = database.value<number>('SELECT holds_through FROM sync_folders WHERE path = ?', folder) ?? 0;
		return {files: new Map(rows.map(({name, stamp}) => [name, stamp])), holdsThrough};
	});
}

/** The events that the folder was seen to hold. Those that came from it are known by their places in the log, as a set of a million ids is slow. */
type Held = {ids: Set<string>; stretches: Array<[after: number, through: number]>};

/** Takes in one file, and returns whether it is done with. */
function receive(log: EventLog, path: string, held: Held, result: SyncResult): boolean {
	let condition: string;
	try {
		condition = inspectSyncFile(path);
	} catch (error) {
		result.problems.push(`${path}: cannot be read: ${causeOf(error)}`);
		return false;
	}
	if (condition === 'partial') result.problems.push(`${path}: not all here yet; it waits for the next sync`);
	if (condition === 'newer') result.problems.push(`${path}: from a newer version of flashcards; upgrade to read it`);
	if (condition !== 'whole') return false;
	let damaged = 0;
	const events = readSyncFile(path, (line, cause) => {
		if (++damaged <= mostDamageNamed) result.problems.push(`${path}:${line}: damaged (${cause}); the rest was taken`);
	});
	for (const batch of inBatches(events, eventsPerTransaction)) {
		log.database.transaction(() => {
			const before = log.lastSequence();
			const added = log.append(batch).length;
			result.received += added;
			held.stretches.push([before, before + added]);
			if (added < batch.length) for (const {id} of batch) held.ids.add(id);
		});
	}
	if (damaged > mostDamageNamed)
		result.problems.push(`${path}: ${plural(damaged - mostDamageNamed, 'more line')} damaged`);
	return true;
}

function exchange(log: EventLog, folder: string): SyncResult {
	const {database} = log;
	const result: SyncResult = {received: 0, sent: 0, problems: []};
	const {files, holdsThrough} = knownOf(log, folder);
	const held: Held = {ids: new Set(), stretches: []};
	for (const name of readdirSync(folder).filter(isSyncFileName).sort()) {
		if (files.has(name)) continue;
		const stamp = contentStamp(join(folder, name));
		if (stamp && receive(log, join(folder, name), held, result)) files.set(name, stamp);
	}

	if (result.received > 0) followSync(log);

	const last = log.lastSequence();
	// The gaps between the stretches that came from the folder hold all that it may lack.
	const edges = [holdsThrough, ...held.stretches.flat(), last];
	const others = JSON.stringify([...inBatches(edges, 2)].filter(([after, through]) => after !== through));
	const range =
		'FROM json_each(?) AS others CROSS JOIN events ON seq > others.value ->> 0 AND seq <= others.value ->> 1';
	result.sent = countOf(
		database.iterate<{id: string}>(`SELECT events.id ${range}`, others),
		({id}) => !held.ids.has(id),
	);
	function* lacking(): Generator<string> {
		// By card, so that whoever reads the file works out each card's state once.
		const query = `SELECT events.id, events.json ${range} ORDER BY +card, seq`;
		for (const {id, json} of database.iterate<{id: string; json: string}>(query, others)) {
			if (!held.ids.has(id)) yield json;
		}
	}
	if (result.sent > 0) {
		const name = newSyncFileName();
		writeAtomically(join(folder, name), syncFileContent(lacking(), result.sent));
		files.set(name, contentStamp(join(folder, name)));
	}

	// Noted last: after a crash the files are simply read again.
	database.transaction(() => {
		database.run('DELETE FROM sync_files WHERE folder = ?', folder);
		for (const [name, stamp] of files) database.run('INSERT INTO sync_files VALUES (?, ?, ?)', folder, name, stamp);
		database.run(
			'INSERT OR REPLACE INTO sync_folders VALUES (?, ?, ?, ?)',
			folder,
			last,
			Date.now(),
			result.problems[0] ?? null,
		);
	});
	return result;
}

/** Makes the log and the folder each hold the events of both. `folder` is an absolute path. */
export function sync(log: EventLog, folder: string): SyncResult {
	const endBulkWork = beginBulkWork(log);
	try {
		return exchange(log, folder);
	} catch (error) {
		// A failure of the database is for the caller to explain.
		if (!isSystemError(error)) throw error;
		const failure = `${folder}: ${causeOf(error)}`;
		const note =
			'INSERT INTO sync_folders (path, failure) VALUES (?, ?) ON CONFLICT DO UPDATE SET failure = excluded.failure';
		log.database.run(note, folder, failure);
		throw new UserError(`Cannot sync with ${failure}.`);
	} finally {
		endBulkWork();
	}
}

export function syncStatus({database}: EventLog, folder: string): SyncStatus {
	const [row] = database.all<{synced_at: number | null; failure: string | null}>(
		'SELECT * FROM sync_folders WHERE path = ?',
		folder,
	);
	return {syncedAt: row?.synced_at ?? undefined, failure: row?.failure ?? undefined};
}

/** Of some sync files, those that were neither written nor read here. */
export function untakenAmong(log: EventLog, paths: readonly string[]): string[] {
	const synced = log.database.list<string>('SELECT group_concat(json_quote(name)) FROM sync_files');
	const taken = new Set([...synced, ...(factOf(log, 'taken sync files') ?? [])]);
	return paths.filter(path => !taken.has(basename(path)));
}

/** Takes in the events of some sync files. Nothing is written beside them, as their folder may not be the learner's own. */
export function takeSyncFiles(log: EventLog, paths: readonly string[]): {answers: number; problems: string[]} {
	const result: SyncResult = {received: 0, sent: 0, problems: []};
	const before = log.lastSequence();
	const taken = paths.filter(path => receive(log, path, {ids: new Set(), stretches: []}, result));
	followSync(log);
	log.bringUpToDate();
	noteFact(log, 'taken sync files', [...(factOf(log, 'taken sync files') ?? []), ...taken.map(path => basename(path))]);
	return {answers: log.answersSince(before), problems: result.problems};
}
