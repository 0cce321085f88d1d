import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {vi} from 'vitest';
import {projectFile} from '../support/command.js';
import {scratch} from '../support/scratch.js';
import {python} from './install.js';

/** Anki notes changes in whole seconds, so a later change needs the clock to show another. */
export function nextSecond() {
	const second = () => Math.floor(Date.now() / 1000);
	const start = second();
	return vi.waitUntil(() => second() > start, 60_000);
}

/** A new collection in Anki's own engine. Actions are those of driver.py, and wait until a result is asked for. */
export class Anki {
	#path = join(scratch(), 'collection.anki2');
	#waiting = [];

	do(action, values = {}) {
		this.#waiting.push([action, values]);
		return this;
	}

	ask(action, values) {
		const input = JSON.stringify(this.do(action, values).#waiting.splice(0));
		const options = {input, encoding: 'utf8', maxBuffer: 1 << 30};
		const {status, stdout, stderr} = spawnSync(python, [projectFile('test/real-anki/driver.py'), this.#path], options);
		if (status !== 0) throw new Error(stderr.trimEnd().split('\n').at(-1), {cause: stderr});
		// The engine prints warnings of its own.
		return JSON.parse(stdout.trimEnd().split('\n').at(-1));
	}

	add(fields, rest) {
		return this.do('add', {fields, ...rest});
	}

	answer(search, ease, daysAgo = 0) {
		return this.do('answer', {search, ease, days_ago: daysAgo});
	}

	edit(search, fields) {
		return this.do('edit', {search, ...fields});
	}

	/** Imports a file, and says what Anki's checks then find. */
	open(path) {
		return this.do('open', {path}).ask('check');
	}

	export(name = 'from-anki.apkg', legacy = false, scheduling = true) {
		const path = join(scratch(), name);
		this.ask('export', {path, legacy, scheduling});
		return path;
	}

	cards() {
		return this.ask('cards');
	}
}
