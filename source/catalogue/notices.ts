// What the picker says besides its counts.

import {basename, dirname} from 'node:path';
import {stampOf} from '../decks/read-bytes.js';
import {factOf} from '../progress/local-facts.js';
import {type SyncStatus, syncStatus, untakenAmong} from '../progress/sync/sync.js';
import {isSyncFileName} from '../progress/sync/sync-file.js';
import {realPathOf} from '../support/file-identity.js';
import type {Catalogue} from './catalogue.js';
import {isAnkiPackage} from './catalogue-item.js';
import type {Profile} from './profile.js';

export type Notices = {
	sync?: SyncStatus;
	/** What an answer usually takes, in milliseconds. */
	answerTime?: number;
	/** The Anki packages that have not changed since they were imported. */
	imported: ReadonlySet<string>;
	untakenSyncFiles: readonly string[];
};

/** The paths of the sync files among the decks that this machine has never taken, and won't take by itself. */
export function untakenSyncFiles({syncFiles}: Catalogue, {progress, settings: {syncFolder}}: Profile): string[] {
	const paths = syncFiles.map(({path}) => path).filter(path => isSyncFileName(basename(path)));
	const others = paths.filter(path => syncFolder === undefined || realPathOf(dirname(path)) !== realPathOf(syncFolder));
	return others.length === 0 ? [] : (progress.write(log => untakenAmong(log, others)) ?? []);
}

export function noticesFor(catalogue: Catalogue, profile: Profile): Notices {
	const {progress} = profile;
	const {syncFolder} = profile.settings;
	const packages = catalogue.items.filter(isAnkiPackage).map(({found}) => found.path);
	const stamps = packages.length > 0 ? progress.read(log => factOf(log, 'imported')) : undefined;
	return {
		sync: syncFolder === undefined ? undefined : progress.read(log => syncStatus(log, syncFolder)),
		answerTime: progress.read(log => log.usualAnswerTime()),
		imported: new Set(packages.filter(path => stamps?.[path] === stampOf(path))),
		untakenSyncFiles: untakenSyncFiles(catalogue, profile),
	};
}
