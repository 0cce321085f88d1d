import {basename, dirname, join, resolve} from 'node:path';
import {stampOf} from '../../decks/read-bytes.js';
import {factOf, noteFact} from '../../progress/local-facts.js';
import {beginBulkWork} from '../../progress/log/database.js';
import {LogThread} from '../../progress/log/log-thread.js';
import type {Progress} from '../../progress/progress.js';
import {causeOf, UserError} from '../../support/errors.js';
import {makeScratchFolder, removeScratchFolder} from '../../support/process-files.js';
import {releaseClosedFiles} from '../../support/sqlite.js';
import {Collection} from '../package/collection.js';
import {AnkiPackage} from '../package/package.js';
import {finishInterruptedImport, Staging} from './staging.js';
import type {ImportSummary} from './summary.js';
import {takeCollection} from './take-collection.js';

export type ImportStatus = {task: string; share: number};

function describeFailure(error: unknown, folder: string): string {
	if ((error as NodeJS.ErrnoException).syscall) return `cannot write to ${folder}: ${causeOf(error)}`;
	return error instanceof UserError ? causeOf(error) : `its collection is damaged (${causeOf(error)})`;
}

/** Turns an Anki package into Markdown decks in `folder`, and its review log into events. */
export async function importPackage(
	path: string,
	folder: string,
	progress: Progress,
	onStatus: (status: ImportStatus) => void,
): Promise<ImportSummary> {
	const report = (task: string, share: number): void => onStatus({task, share});
	const scratch = makeScratchFolder('import');
	let source: AnkiPackage | undefined;
	let collection: Collection | undefined;
	let endBulkWork: (() => void) | undefined;
	const staging = new Staging(dirname(progress.path));
	const logThread = new LogThread(progress);
	const isWhole = /\.colpkg$|^collection\.apkg$/i.test(basename(path));
	const cleanUp = (): void => {
		staging.discard();
		removeScratchFolder(scratch);
	};
	// Ctrl+C ends the process without unwinding.
	process.once('exit', cleanUp);
	try {
		source = await AnkiPackage.open(path);
		await source.unpackCollection(join(scratch, 'collection'), share => report('Unpacking', share));
		collection = new Collection(join(scratch, 'collection'), isWhole);
		finishInterruptedImport(dirname(progress.path));
		endBulkWork = progress.require(log => beginBulkWork(log));
		const summary = await takeCollection({
			source,
			collection,
			isWhole,
			folder: resolve(folder),
			progress,
			logThread,
			staging,
			report,
		});
		progress.write(log => noteFact(log, 'imported', {...factOf(log, 'imported'), [resolve(path)]: stampOf(path)}));
		return summary;
	} catch (error) {
		throw new UserError(`Cannot import ${path}: ${describeFailure(error, folder).replace(/\.$/, '')}.`);
	} finally {
		await logThread.close();
		if (endBulkWork) progress.write(endBulkWork);
		source?.close();
		collection?.close();
		await releaseClosedFiles();
		process.off('exit', cleanUp);
		cleanUp();
	}
}
