import {existsSync, lstatSync, statSync} from 'node:fs';
import {dirname} from 'node:path';
import {isDataFile} from '../catalogue/places.js';
import type {Profile} from '../catalogue/profile.js';
import {factOf, noteFact} from '../progress/local-facts.js';
import {placeFile, removeStagedFiles, stagedPathIn, targetOf} from '../support/atomic-write.js';
import {causeOf, isSystemError, UsageError, UserError} from '../support/errors.js';
import {digestOfFile, identityOf, realPathOf} from '../support/file-identity.js';
import {remove} from '../support/trees.js';

type Export = {output: string; decks: ReadonlyArray<{path: string}>; profile: Profile; force?: boolean};

async function isUnchangedExport({output, profile}: Export): Promise<boolean> {
	const digest = profile.progress.read(log => factOf(log, `exported to ${realPathOf(output)}`));
	return digest !== undefined && existsSync(output) && digest === (await digestOfFile(output));
}

async function checkOutput(job: Export): Promise<void> {
	const {output, decks, profile, force} = job;
	if (isDataFile(output, profile.home))
		throw new UsageError(`${output} is where your progress or settings are kept. Choose another name.`);
	if (!lstatSync(output, {throwIfNoEntry: false})) return;
	const identity = identityOf(output);
	if (identity && decks.some(({path}) => identityOf(path) === identity))
		throw new UsageError(`${output} is one of the decks. Choose another name.`);
	if (identity && !statSync(output).isFile()) throw new UsageError(`${output} is not a file. Choose another name.`);
	if (!force && !(await isUnchangedExport(job)))
		throw new UserError(
			`${output} is there already, and is not as an export left it. Choose another name, or replace it with --force.`,
		);
}

/** Has `write` fill a new hidden file, which then becomes `--output` unless that would destroy something. */
export async function writeOutput<Result>(
	job: Export,
	write: (staged: string) => Result | Promise<Result>,
): Promise<Result> {
	const target = targetOf(job.output);
	const staged = stagedPathIn(dirname(target));
	const cleanUp = (): void => {
		remove(staged);
	};
	// Ctrl+C ends the process without unwinding.
	process.once('exit', cleanUp);
	try {
		await checkOutput(job);
		removeStagedFiles(dirname(target));
		const result = await write(staged);
		const digest = await digestOfFile(staged);
		// A large export takes long enough for a file to appear.
		await checkOutput(job);
		placeFile(staged, target);
		job.profile.progress.write(log => noteFact(log, `exported to ${realPathOf(target)}`, digest));
		return result;
	} catch (error) {
		throw isSystemError(error) ? new UserError(`Cannot write ${job.output}: ${causeOf(error)}.`) : error;
	} finally {
		process.off('exit', cleanUp);
		cleanUp();
	}
}
