import {spawnSync} from 'node:child_process';
import {cpSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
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
