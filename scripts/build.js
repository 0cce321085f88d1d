import {execFileSync} from 'node:child_process';
import {rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';
import {buildCommand} from './build/command.js';
import {buildLibraries} from './build/libraries.js';
import {buildNotices} from './build/notices.js';
import {buildWordList} from './build/word-list.js';

const shared = {
	bundle: true,
	platform: 'node',
	format: 'esm',
	target: 'node20.19',
	mainFields: ['module', 'main'],
	outdir: 'dist',
	metafile: true,
	logLevel: 'warning',
};

rmSync('dist', {recursive: true, force: true});

const results = await Promise.all([
	build({...shared, entryPoints: ['source/index.ts']}),
	build({
		...shared,
		entryPoints: {'fit-worker': 'source/progress/fit/worker.ts', 'sqlite-worker': 'source/support/sqlite-worker.ts'},
	}),
	buildCommand(shared),
	...buildLibraries(shared),
]);

writeFileSync('dist/words.txt', buildWordList());
writeFileSync(
	'dist/THIRD-PARTY-NOTICES.txt',
	buildNotices(results.flatMap(({metafile}) => Object.keys(metafile.inputs))),
);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'], {
	stdio: 'inherit',
});
