import {execFileSync} from 'node:child_process';
import {rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';
import {buildCommand, writeBytecode} from './build/command.js';
import {buildLibraries} from './build/libraries.js';
import {buildNotices} from './build/notices.js';
import {commonOptions} from './build/options.js';
import {buildWordList} from './build/word-list.js';

rmSync('dist', {recursive: true, force: true});

const results = await Promise.all([
	build({...commonOptions, entryPoints: ['source/index.ts']}),
	build({
		...commonOptions,
		entryPoints: {
			'backup-worker': 'source/progress/backup/worker.ts',
			'fit-worker': 'source/progress/fit/worker.ts',
			'sqlite-worker': 'source/support/sqlite-worker.ts',
		},
	}),
	buildCommand(),
	...buildLibraries(),
]);

writeFileSync('dist/words.txt', buildWordList());
writeFileSync(
	'dist/THIRD-PARTY-NOTICES.txt',
	buildNotices(results.flatMap(({metafile}) => Object.keys(metafile.inputs))),
);
writeBytecode();
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'], {
	stdio: 'inherit',
});
