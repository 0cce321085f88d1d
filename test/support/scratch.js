import {mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';

const made = [];

/** A temporary folder that holds `files`, given as contents by relative path. */
export function scratch(files = {}) {
	const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'flashcards-test-')));
	made.push(folder);
	for (const [name, content] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, name)), {recursive: true});
		writeFileSync(join(folder, name), content);
	}
	return folder;
}

export function scratchFile(name, content) {
	return join(scratch({[name]: content}), name);
}

export function removeScratch() {
	for (const folder of made.splice(0)) rmSync(folder, {recursive: true, force: true, maxRetries: 10});
}

/** Changes a file as an editor would. */
export function rewrite(path, old, fresh) {
	const text = readFileSync(path, 'utf8');
	const changed = text.replace(old, () => fresh);
	if (changed === text) throw new Error(`${path} lacks ${old}:\n${text}`);
	writeFileSync(path, changed);
}
