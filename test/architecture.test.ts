import {readdirSync, readFileSync} from 'node:fs';
import {posix} from 'node:path';
import {expect, test} from 'vitest';
import {projectFile} from './support/command.js';

const layers = [
	'commands',
	'ui',
	'print',
	'play',
	'catalogue',
	'anki',
	'media',
	'progress',
	'schedule',
	'decks',
	'search',
	'games',
	'model',
	'grading',
	'content',
	'support',
];

const sources = readdirSync(projectFile('source'), {recursive: true})
	.map(path => path.replaceAll('\\', '/'))
	.filter(path => /\.tsx?$/.test(path))
	.map(path => {
		const text = readFileSync(projectFile(`source/${path}`), 'utf8');
		const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);
		return {path, text, layer: path.split('/')[0], imports};
	});

const pathsWhere = test => sources.filter(test).map(({path}) => path);

test('a folder imports only from those below it', () => {
	expect(new Set(sources.map(({layer}) => layer))).toEqual(new Set([...layers, 'upgrades', 'index.ts']));
	const importsUpward = ({path, layer, imports}) =>
		imports
			.filter(name => name.startsWith('.') && !name.includes('/upgrades/'))
			.some(name => layers.indexOf(posix.join(posix.dirname(path), name).split('/')[0]) < layers.indexOf(layer));
	expect(pathsWhere(importsUpward).filter(path => !path.startsWith('upgrades/'))).toEqual([]);
});

test('few files call an upgrade, and no other speaks of an earlier release', () => {
	const outside = test => pathsWhere(source => source.layer !== 'upgrades' && test(source)).sort();
	expect(outside(({imports}) => imports.some(name => name.includes('/upgrades/')))).toEqual([
		'anki/import/take-note.ts',
		'anki/import/whereabouts.ts',
		'anki/import/write-decks.ts',
		'commands/profile.ts',
		'decks/formats/markdown/rules.ts',
		'progress/log/database.ts',
	]);
	expect(outside(({text}) => /(?:first|earlier|older) release/i.test(text))).toEqual([]);
});

test('only progress/ and the upgrades reach the log’s database and tables', () => {
	const reaches = ({layer, text}) =>
		!['progress', 'upgrades'].includes(layer) && /\.(?:database|states)\b|\{database\b/.test(text);
	expect(pathsWhere(reaches)).toEqual([]);
});

test('no reader imports itself by way of others', () => {
	const importsOf = new Map(
		sources.map(({path, imports}) => [
			path.replace(/\.tsx?$/, '.js'),
			imports.map(name => posix.join(posix.dirname(path), name)),
		]),
	);
	const isInCircle = start => {
		const reached = new Set(importsOf.get(start));
		for (const path of reached) for (const next of importsOf.get(path) ?? []) reached.add(next);
		return reached.has(start);
	};
	expect([...importsOf.keys()].filter(path => path.startsWith('decks/') && isInCircle(path))).toEqual([]);
});

test('the rules touch the outside world in two named files only', () => {
	const isImpure = ({layer, imports, text}) =>
		['schedule', 'search', 'games', 'model', 'grading'].includes(layer) &&
		(imports.some(name => !name.startsWith('.') && !['node:crypto', 'es-toolkit', 'ts-fsrs'].includes(name)) ||
			/\bDate\b|\bprocess\b[.;]/.test(text));
	expect(pathsWhere(isImpure).sort()).toEqual(['grading/word-list.ts', 'model/standard-io.ts']);
});

test('all SQL for the progress database is in progress/', () => {
	const hasSql = ({path, text}) =>
		/\b(?:SELECT|INSERT|DELETE FROM|PRAGMA)\b/.test(text) && !/^(?:progress|upgrades)\//.test(path);
	expect(pathsWhere(hasSql)).toEqual([
		// It only waits for the lock, and knows no table.
		'support/sqlite.ts',
		'anki/export/collection-writer.ts',
		'anki/package/collection.ts',
		'anki/package/review-logs.ts',
		'anki/package/setup.ts',
	]);
});

test('no code asks for a mode by its name', () => {
	expect(pathsWhere(({text}) => /[=!]== '(?:round|review|choice|sphinx|war)'/.test(text))).toEqual([]);
});

test('nothing uses the calls that fail on Windows under a name with an accent', () => {
	expect(pathsWhere(({text}) => /\b(?:cpSync|rmSync)\(/.test(text))).toEqual([]);
});

test('every entry of the lock file has a hash', () => {
	const {packages} = JSON.parse(readFileSync(projectFile('package-lock.json'), 'utf8'));
	expect(Object.keys(packages).filter(name => name !== '' && !packages[name].integrity)).toEqual([]);
});

test('only ui/terminal writes escape codes', () => {
	expect(pathsWhere(({path, text}) => text.includes('\\x1b') && !path.startsWith('ui/terminal/'))).toEqual([]);
});

test('every exported value is used by another source file', () => {
	const others = [...sources, {path: 'cli.tsx', text: readFileSync(projectFile('cli.tsx'), 'utf8')}];
	const unused = sources.flatMap(({path, text}) =>
		[...text.matchAll(/^export (?:async )?(?:const|function\*?|class) (\w+)/gm)]
			.map(([, name]) => name)
			.filter(name => !others.some(other => other.path !== path && new RegExp(`\\b${name}\\b`).test(other.text))),
	);
	// The tests of these need them.
	expect(unused.sort()).toEqual(['editorCommand', 'frameFor', 'keymaps']);
});
