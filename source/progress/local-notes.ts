// Small facts that this machine keeps for itself. They lie among the summaries, and unlike those they outlast a build.

import type {EventLog} from './event-log.js';
import {rememberSummaries} from './summary-cache.js';

/** In SQL, picks out the notes that are worth saving from a damaged database. */
export const isLocalNote =
	"(folder IN ('exported', 'imported', 'awaits import') OR folder GLOB 'exported to *' OR folder GLOB 'choices for *')";

function noted<Value>({database}: EventLog, name: string): Value | undefined {
	return database.list<Value>('SELECT json FROM summaries WHERE folder = ?', name)[0];
}

/** What a recovery did, if the learner has not been told. */
export function untoldRecovery(log: EventLog): string | undefined {
	return noted<string | null>(log, 'recovery') ?? undefined;
}

export function noteRecovery(log: EventLog, report: string | undefined): void {
	rememberSummaries(log, 'recovery', report ?? null);
}

/** How many events the log had when a fit was last tried. */
export function sizeAtLastFit(log: EventLog): number {
	return noted(log, 'last fit') ?? 0;
}

export function noteFit(log: EventLog): void {
	rememberSummaries(log, 'last fit', log.lastSequence());
}

/** The paths that were exported to Anki. */
export function exportedPaths(log: EventLog): string[] {
	return noted(log, 'exported') ?? [];
}

export function noteExport(log: EventLog, path: string): void {
	rememberSummaries(log, 'exported', [...new Set([...exportedPaths(log), path])]);
}

/** Whether a package has gone out and none has come back since, so that Anki may have answers which we lack. */
export function awaitsImport(log: EventLog): boolean {
	return noted(log, 'awaits import') ?? false;
}

export function noteAwaitsImport(log: EventLog, awaits: boolean): void {
	rememberSummaries(log, 'awaits import', awaits);
}

/** The hash of what an export last wrote to a file. */
export function exportedDigest(log: EventLog, realPath: string): string | undefined {
	return noted(log, `exported to ${realPath}`);
}

export function noteExportedFile(log: EventLog, realPath: string, digest: string): void {
	rememberSummaries(log, `exported to ${realPath}`, digest);
}

/** What was last chosen in the set-up panel for some decks. */
export function choicesFor<Choices>(log: EventLog, place: string): Choices | undefined {
	return noted(log, `choices for ${place}`);
}

export function noteChoices(log: EventLog, place: string, choices: unknown): void {
	rememberSummaries(log, `choices for ${place}`, choices);
}

/** The stamps of the packages that were imported, by their paths. */
export function importedPackages(log: EventLog): Record<string, string> {
	return noted(log, 'imported') ?? {};
}

export function noteImport(log: EventLog, path: string, stamp: string): void {
	rememberSummaries(log, 'imported', {...importedPackages(log), [path]: stamp});
}

/** The decks and folders that an upgrade has been through. It is `all` for a log that began after it. */
export function upgradedPaths(log: EventLog, upgrade: string): string[] | 'all' | undefined {
	return noted(log, `upgraded ${upgrade}`);
}

export function noteUpgrade(log: EventLog, upgrade: string, paths: string[] | 'all'): void {
	rememberSummaries(log, `upgraded ${upgrade}`, paths);
}
