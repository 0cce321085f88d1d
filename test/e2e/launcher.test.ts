import {spawnSync} from 'node:child_process';
import {cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {projectFile} from '../support/command.js';
import {scratch} from '../support/scratch.js';

/** The help that a copy of the build prints, after one of its files is changed. */
function helpAfter(ending, change) {
	const dist = scratch();
	cpSync(projectFile('dist'), dist, {recursive: true});
	const path = join(
		dist,
		readdirSync(dist).find(name => name.endsWith(ending)),
	);
	writeFileSync(path, change(readFileSync(path)));
	return spawnSync(process.execPath, [join(dist, 'cli.cjs'), '--help'], {encoding: 'utf8'}).stdout;
}

test('an edit of the same length is run, and not the old bytecode', () => {
	expect(helpAfter('command.js', code => String(code).replace('Options for play', 'Choices for play'))).toContain(
		'Choices',
	);
});

test('damaged bytecode is passed over', () => {
	expect(helpAfter('.bytecode', bytes => bytes.fill(0xab, 1000, 500_000))).toContain('Options for play');
});

test('under a version of Node that it has no bytecode for, the first start writes some and the second uses it', () => {
	const dist = scratch();
	cpSync(projectFile('dist'), dist, {recursive: true, filter: path => !path.endsWith('.bytecode')});
	const startAndLook = () => {
		spawnSync(process.execPath, [join(dist, 'cli.cjs'), '--help']);
		return statSync(
			join(
				dist,
				readdirSync(dist).find(name => name.endsWith('.bytecode')),
			),
		);
	};
	const first = startAndLook();
	expect(first.size).toBeGreaterThan(100_000);
	expect(startAndLook().ino).toBe(first.ino);
});

test("where the install can't take the bytecode, it goes to the learner's cache", () => {
	const dist = scratch();
	cpSync(projectFile('dist'), dist, {recursive: true, filter: path => !path.endsWith('.bytecode')});
	// Unlike a permission, a folder in the way stops every user.
	const name = readdirSync(projectFile('dist')).find(name => name.endsWith('.bytecode'));
	mkdirSync(join(dist, name));
	expect(spawnSync(process.execPath, [join(dist, 'cli.cjs'), '--help']).status).toBe(0);
	expect(readdirSync(join(process.env.FLASHCARDS_HOME, 'cache'))).toEqual([name]);
});
