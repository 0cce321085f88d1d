import {mkdirSync, rmSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {stampOf} from '../decks/read-bytes.js';
import {beginBulkWork} from '../progress/database.js';
import type {EventLog} from '../progress/event-log.js';
import {eventAt} from '../progress/events.js';
import {followEdits} from '../progress/follow-edits.js';
import {noteImport} from '../progress/local-notes.js';
import type {Progress} from '../progress/progress.js';
import {defaultScheduler, parametersFrom} from '../schedule/fsrs.js';
import {removeStagedFiles, renamePatiently, stageFile} from '../support/atomic-write.js';
import {groupBy, lazy, maxBy} from '../support/collections.js';
import {causeOf, UserError} from '../support/errors.js';
import {makeScratchFolder} from '../support/process-files.js';
import {compareText} from '../support/text.js';
import {addHistory} from './add-history.js';
import {Collection} from './collection.js';
import type {KnownCard} from './known-cards.js';
import {knownCardEvent, noteKnownCards} from './known-cards.js';
import type {Match} from './match-cards.js';
import {matchCards, surveyDecks} from './match-cards.js';
import {AnkiPackage} from './package.js';
import {planFiles, readingOf} from './plan-files.js';
import {readCards} from './read-cards.js';
import type {ImportSummary} from './summary.js';
import {takeEdits} from './take-edits.js';
import type {Incoming} from './to-notes.js';
import {planMedia, unpackMedia} from './unpack-media.js';

export type ImportStatus = {task: string; share: number};

/** `staged` gathers the files that wait to be renamed into place. */
type Job = {
	source: AnkiPackage;
	folder: string;
	progress: Progress;
	staged: string[];
	report(task: string, share: number): void;
};

/** Takes the parameters that most of the cards have, unless the learner has some here already. */
function adoptParameters(cards: readonly Incoming[], collection: Collection, log: EventLog): boolean {
	const [deck = 1] =
		maxBy(
			groupBy(cards, ({source}) => source.did),
			([, own]) => own.length,
		) ?? [];
	const weights = parametersFrom(collection.options(deck).weights);
	if (!weights || log.fitted.event || weights.join() === defaultScheduler.parameters.join()) return false;
	log.append([eventAt({kind: 'parameters', weights, reviews: 0, before: 0, after: 0}, Date.now())]);
	log.cache.bringUpToDate(() => {});
	return true;
}

/** What is to be noted of the cards, but for those whose edit is still to be taken. */
function newsOf(matches: readonly Match[], refused: readonly Match[]): KnownCard[] {
	const waiting = new Set(refused.map(({incoming}) => incoming));
	return matches.flatMap(({id, incoming, news}) =>
		news && !waiting.has(incoming) ? knownCardEvent(id, incoming.source, news.shown, news.at) : [],
	);
}

async function importCollection(collection: Collection, job: Job): Promise<ImportSummary> {
	const {source, folder, progress, staged, report} = job;
	const {cards, skipped, embedded} = await readCards(collection, share => report('Reading cards', share));
	if (cards.length === 0) {
		const reasons = [...skipped].map(([reason, count]) => `; ${count} skipped: ${reason}`);
		throw new UserError(`it has no cards to import${reasons.join('')}`);
	}
	const isReturning = cards.some(({isOurs}) => isOurs);
	const match = (): Match[] => progress.require(log => matchCards(cards, surveyDecks(folder, log, isReturning), log));
	const before = match();
	const {edited, refused} = progress.require(log => takeEdits(before, log));
	// An edit may have brought a new gap, whose card is then there already.
	const matches = edited > 0 ? match() : before;
	const fresh = matches.flatMap(({incoming, card, isDeleted}) => (card || isDeleted ? [] : incoming));
	const files = planFiles(fresh, folder, collection);
	const homes = new Map(files.map(({path, cards}) => [path, cards]));
	// A card that went out from here has its media already.
	for (const [path, own] of groupBy(matches, ({card, incoming, changed}) =>
		incoming.isOurs && changed.length === 0 ? undefined : card?.file.path,
	)) {
		if (path)
			homes.set(
				path,
				own.map(({incoming}) => incoming),
			);
	}

	// New deck files are put in place last. If the import stops before that, running it again finishes it.
	mkdirSync(folder, {recursive: true});
	removeStagedFiles(folder);
	const mediaPlan = planMedia(homes, await source.media(), embedded, folder);
	const media = await unpackMedia(mediaPlan, source, share => report('Unpacking media', share));
	for (const {text} of files) staged.push(stageFile(folder, [text]));
	const hasParameters = progress.require(log => adoptParameters(cards, collection, log));
	const byId = matches.toSorted((one, other) => compareText(one.id, other.id));
	const record = lazy(() => ({readings: files.map(readingOf), news: newsOf(byId, refused)}));
	const reviews = await addHistory(byId, collection, progress, share => report('Adding history', share), record);
	for (const [index, {path}] of files.entries()) renamePatiently(staged[index] as string, path);
	for (const reading of record().readings) progress.write(log => followEdits(log, reading));
	// Written after the files, because a later import takes a card that has such an event and no file for a deleted one.
	await noteKnownCards(record().news, progress);
	return {
		files: files.map(({path, cards}) => ({path, cards: cards.length})),
		alreadyThere: cards.length - fresh.length,
		reviews,
		edited,
		uneditable: [...new Set(refused.map(({card}) => card?.file.path ?? ''))],
		hasParameters,
		media,
		skipped,
	};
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
	const staged: string[] = [];
	const cleanUp = (): void => {
		for (const file of staged) rmSync(file, {force: true});
		source?.close();
		collection?.close();
		try {
			rmSync(scratch, {recursive: true});
		} catch {
			// Windows may still hold the file open. The next import removes it.
		}
	};
	// Ctrl+C ends the process without unwinding.
	process.once('exit', cleanUp);
	try {
		source = await AnkiPackage.open(path);
		await source.unpackCollection(join(scratch, 'collection'), share => report('Unpacking', share));
		collection = new Collection(join(scratch, 'collection'));
		endBulkWork = progress.require(log => beginBulkWork(log.database));
		const summary = await importCollection(collection, {source, folder: resolve(folder), progress, staged, report});
		progress.write(log => noteImport(log, resolve(path), stampOf(path)));
		return summary;
	} catch (error) {
		const isExplained = error instanceof UserError || (error as NodeJS.ErrnoException).syscall;
		const place = (error as NodeJS.ErrnoException).syscall ? `cannot write to ${folder}: ` : '';
		const cause = isExplained ? place + causeOf(error) : `its collection is damaged (${causeOf(error)})`;
		throw new UserError(`Cannot import ${path}: ${cause.replace(/\.$/, '')}.`);
	} finally {
		process.off('exit', cleanUp);
		cleanUp();
		if (endBulkWork) progress.write(endBulkWork);
	}
}
