// Opens the log, after putting it together again if its file is damaged, emptied, gone or older than its backup.

import {existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {sumBy} from 'es-toolkit';
import {renamePatiently} from '../../support/atomic-write.js';
import {isOpenElsewhere, isSystemError} from '../../support/errors.js';
import {identityOf} from '../../support/file-identity.js';
import {withFileLocks} from '../../support/file-lock.js';
import {releaseClosedFiles} from '../../support/sqlite.js';
import {plural} from '../../support/text.js';
import {makeFolder, remove} from '../../support/trees.js';
import {noteFact} from '../local-facts.js';
import {AwaitsRecovery, databasePath, openDatabase} from '../log/database.js';
import {EventLog} from '../log/event-log.js';
import type {Event} from '../log/events.js';
import {isSyncFileName, readSyncFile} from '../sync/sync-file.js';
import {backupPath, eventsInBackup, holdsBackup, isBackupWhole, markBackup} from './backup.js';
import {copyLocalRows, eventsInBytes} from './salvage.js';

/** `damaged` is the identity of a file in which SQLite has met damage. */
export type Opening = {home: string; syncFolder?: string; damaged?: string};

const sizeOf = (path: string): number | undefined => statSync(path, {throwIfNoEntry: false})?.size;

/** A damaged file waits in this folder until all is taken from it, so a recovery that is cut short goes on at the next start. */
const waitingFolder = (home: string): string => `${databasePath(home)}-recovering`;

/** It has the identity of a damaged file that could not be moved, as Windows won't move one that has been opened. */
const damageNote = (home: string): string => `${databasePath(home)}-unsound`;

function setAside(home: string): void {
	writeFileSync(damageNote(home), identityOf(databasePath(home)) ?? '');
	try {
		moveToWaitingFolder(home);
	} catch (error) {
		if (!isOpenElsewhere(error)) throw error;
		void releaseClosedFiles();
		throw new AwaitsRecovery(
			`${databasePath(home)} is damaged. To have it mended, quit flashcards everywhere and start it again.`,
		);
	}
}

function moveToWaitingFolder(home: string): void {
	const folder = waitingFolder(home);
	// The new file is damaged too. The earlier one is kept, and has given what it could.
	if (existsSync(databasePath(folder))) keepDamaged(home);
	makeFolder(folder);
	for (const ending of ['-wal', '-shm', '']) {
		if (existsSync(databasePath(home) + ending))
			renamePatiently(databasePath(home) + ending, databasePath(folder) + ending);
	}
}

function keepDamaged(home: string): void {
	renamePatiently(waitingFolder(home), `${databasePath(home)}-damaged-${new Date().toISOString().replaceAll(':', '')}`);
}

function* eventsInSyncFolder(folder: string | undefined): Generator<Event> {
	try {
		if (folder === undefined) return;
		for (const name of readdirSync(folder).filter(isSyncFileName)) yield* readSyncFile(join(folder, name), () => {});
	} catch (error) {
		// Its drive is not there. The next sync brings those events.
		if (!isSystemError(error)) throw error;
	}
}

/** Fills the log from every source there is, and returns how many answers each gave. */
function refill(log: EventLog, {home, syncFolder}: Opening): Array<[source: string, answers: number]> {
	const take = (source: string, ...lists: Array<Iterable<Event>>): [string, number] => {
		const before = log.lastSequence();
		for (const events of lists) log.restore(events);
		return [source, log.answersSince(before)];
	};
	const backup = backupPath(home);
	const hadBefore = log.lastSequence();
	const fromBackup = take('the backup', eventsInBackup(backup));
	if (existsSync(backup)) markBackup(log.database, backup, hadBefore, log.lastSequence());
	const old = databasePath(waitingFolder(home));
	const fromOld = take('that file', eventsInBytes(`${old}-wal`), eventsInBytes(old));
	log.database.transaction(() => copyLocalRows(old, log.database));
	return [fromBackup, fromOld, take('the sync folder', eventsInSyncFolder(syncFolder))];
}

function describeTrouble(home: string, wasThere: boolean): string {
	const old = databasePath(waitingFolder(home));
	if (!existsSync(waitingFolder(home))) return wasThere ? 'was older than its backup' : 'was missing';
	return sizeOf(old) === 0 ? 'was empty' : 'was damaged, and was set aside';
}

function describeFinds(finds: ReadonlyArray<[string, number]>): string {
	const sources = finds.filter(([, answers]) => answers > 0);
	if (sources.length === 0) return 'No answers were found to bring back.';
	const shares = sources.map(([source, answers]) => `${plural(answers, 'answer')} from ${source}`);
	return `Brought back ${shares.join(', and ')}.`;
}

function recover(log: EventLog, opening: Opening, wasThere: boolean): void {
	const {home} = opening;
	const folder = waitingFolder(home);
	const trouble = describeTrouble(home, wasThere);
	const doubt = isBackupWhole(backupPath(home)) ? '' : ' There was no whole backup, so some may be lost.';
	const finds = refill(log, opening);
	const isSetAside = existsSync(folder);
	if (isSetAside || sumBy(finds, ([, answers]) => answers) > 0)
		noteFact(log, 'recovery', `${databasePath(home)} ${trouble}. ${describeFinds(finds)}${isSetAside ? doubt : ''}`);
	if (!isSetAside) return;
	if (readdirSync(folder).some(name => sizeOf(join(folder, name)))) keepDamaged(home);
	else remove(folder);
}

/** Closes the database again if `prepare` fails or says no. */
function openIf(path: string, prepare: (log: EventLog) => boolean): EventLog | undefined {
	const log = new EventLog(openDatabase(path));
	let isReady = false;
	try {
		isReady = prepare(log);
		return isReady ? log : undefined;
	} finally {
		if (!isReady) log.database.close();
	}
}

/** Creates the log if there is none. What a recovery did is left as a note for whoever next has the learner's eye. */
export function openLog(opening: Opening): EventLog {
	const {home} = opening;
	const damaged =
		opening.damaged ?? (existsSync(damageNote(home)) ? readFileSync(damageNote(home), 'utf8') : undefined);
	const path = databasePath(home);
	const isWhole = (log: EventLog): boolean =>
		!existsSync(waitingFolder(home)) && holdsBackup(log.database, backupPath(home));
	const usual = damaged === undefined && sizeOf(path) ? openIf(path, isWhole) : undefined;
	if (usual) return usual;

	makeFolder(home);
	// A new file is made under the lock too, so one that is found empty here was emptied.
	return withFileLocks([path], () => {
		if (sizeOf(path) === 0 || (damaged !== undefined && identityOf(path) === damaged)) setAside(home);
		remove(damageNote(home));
		const wasThere = existsSync(path);
		try {
			return openIf(path, log => {
				if (!isWhole(log)) recover(log, opening, wasThere);
				return true;
			}) as EventLog;
		} finally {
			// A full disk leaves one.
			if (sizeOf(path) === 0) remove(path);
		}
	});
}
