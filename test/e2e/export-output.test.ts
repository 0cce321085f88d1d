import {appendFileSync, existsSync, linkSync, readdirSync, readFileSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {flashcards} from '../support/command.js';
import {scratch} from '../support/scratch.js';

describe.each(['csv', 'apkg'])('export --format %s', format => {
	const name = `out.${format}`;
	const setUp = files => {
		const cwd = scratch({'decks/d.csv': 'dog,perro\n', ...files});
		const exportTo = (output, ...flags) =>
			flashcards(['export', 'decks', '--format', format, '--output', output, ...flags], {cwd});
		return {cwd, exportTo, textOf: path => readFileSync(join(cwd, path), 'latin1')};
	};

	test('leaves a file that it did not write, unless it is forced', () => {
		const {cwd, exportTo, textOf} = setUp({[name]: 'My diary'});
		expect(exportTo(name)).toMatchObject({status: 1, stderr: expect.stringContaining('--force')});
		expect(textOf(name)).toBe('My diary');
		expect(exportTo(name, '--force').status).toBe(0);
		expect(textOf(name)).not.toBe('My diary');
		expect(readdirSync(cwd)).toEqual(['decks', name]);
	});

	test('replaces its own file by any path, until that is changed', () => {
		const {cwd, exportTo} = setUp();
		symlinkSync(cwd, join(cwd, 'here'), 'junction');
		expect(exportTo(name).status).toBe(0);
		expect(exportTo(`here/${name}`).status).toBe(0);
		appendFileSync(join(cwd, name), 'cat,gato\n');
		expect(exportTo(name).status).toBe(1);
	});

	test.each([
		['a link', symlinkSync],
		['a hard link', linkSync],
	])('never writes to a deck or to the progress through %s', (_, link) => {
		const {cwd, exportTo, textOf} = setUp();
		flashcards(['decks'], {cwd, input: 'perro\n'});
		link(join(cwd, 'decks/d.csv'), join(cwd, `deck.${format}`));
		link(join(process.env.FLASHCARDS_HOME, 'progress.db'), join(cwd, name));
		expect(exportTo(`deck.${format}`, '--force').stderr).toContain('is one of the decks');
		expect(exportTo(name, '--force').stderr).toContain('your progress');
		expect(textOf('decks/d.csv')).toBe('dog,perro\n');
		expect(textOf(name)).toMatch(/^SQLite/);
	});
});

test.each(['settings.json', 'Progress.db-journal'])('an export cannot make the data folder a %s', name => {
	const output = join(process.env.FLASHCARDS_HOME, name);
	const folder = scratch({'d.csv': 'dog,perro\n'});
	expect(flashcards(['export', folder, '--format', 'json', '--output', output, '--force']).status).toBe(2);
	expect(existsSync(output)).toBe(false);
});
