// An import changes many files, and they must change together. All are written aside first, and a list of them is kept
// while they are put in place, so that the next import or export can finish what a kill has cut short.

import {existsSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {type Stamp, stampOf} from '../../decks/read-bytes.js';
import {placeFile, removeStagedFiles, stageFile, targetOf, writeAtomically} from '../../support/atomic-write.js';
import {UserError} from '../../support/errors.js';
import {identityOf} from '../../support/file-identity.js';
import {withFileLocks} from '../../support/file-lock.js';
import {makeFolder, remove} from '../../support/trees.js';

/** `stamp` is that of the file when it was read. Without `staged`, the file is to be removed. */
type Step = {path: string; stamp: Stamp; staged?: string; identity?: string};

const listPath = (home: string): string => join(home, 'import-in-progress.json');

function isDone({path, staged, identity}: Step): boolean {
	return staged === undefined ? !existsSync(path) : identityOf(path) === identity;
}

/** Returns false if the file has been changed since it was read. It is then left as it is. */
function take(step: Step): boolean {
	const {path, stamp, staged} = step;
	if (isDone(step)) return true;
	if (stampOf(path) !== stamp || (staged !== undefined && !existsSync(staged))) return false;
	if (staged === undefined) remove(path);
	else placeFile(staged, targetOf(path));
	return true;
}

/** Stops at the first step that can't be taken, and returns it. The kept notes come last, so the next import then merges again. */
function takeAll(steps: readonly Step[], home: string): Step | undefined {
	const hasFolder = ({path}: Step): boolean => existsSync(dirname(path));
	const paths = steps.filter(hasFolder).map(({path}) => path);
	const blocked = withFileLocks(paths, () => steps.find(step => !(hasFolder(step) && take(step))));
	remove(listPath(home));
	for (const {staged} of steps) if (staged) remove(staged);
	return blocked;
}

export function finishInterruptedImport(home: string): void {
	if (existsSync(listPath(home))) takeAll(JSON.parse(readFileSync(listPath(home), 'utf8')), home);
}

export class Staging {
	readonly #home: string;
	readonly #steps: Step[] = [];
	readonly #tidied = new Set<string>();
	#isListed = false;

	constructor(home: string) {
		this.#home = home;
	}

	write(path: string, content: Iterable<string | Uint8Array>, stamp: Stamp): void {
		const folder = dirname(targetOf(path));
		makeFolder(folder);
		if (!this.#tidied.has(folder)) removeStagedFiles(folder);
		this.#tidied.add(folder);
		const staged = stageFile(folder, content);
		this.#steps.push({path, stamp, staged, identity: identityOf(staged)});
	}

	remove(path: string, stamp: Stamp): void {
		this.#steps.push({path, stamp});
	}

	commit(): void {
		if (this.#steps.length === 0) return;
		let changed = this.#steps.find(({path, stamp}) => stampOf(path) !== stamp);
		if (!changed) {
			writeAtomically(listPath(this.#home), [JSON.stringify(this.#steps)]);
			this.#isListed = true;
			changed = takeAll(this.#steps, this.#home);
		}
		if (changed) throw new UserError(`${changed.path} was changed meanwhile; run the import again`);
	}

	/** Removes what was written aside, unless it is on the list. */
	discard(): void {
		for (const {staged} of this.#isListed ? [] : this.#steps) if (staged) remove(staged);
	}
}
