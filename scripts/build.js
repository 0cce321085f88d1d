import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {rm} from 'node:fs/promises';
import {build} from 'esbuild';
import {buildCommand, writeBytecode} from './build/command.js';
import {buildLibraries} from './build/libraries.js';
import {buildNotices} from './build/notices.js';
import {buildOptimiser} from './build/optimiser.js';
import {commonOptions} from './build/options.js';
import {buildWordList} from './build/word-list.js';

await rm('dist', {recursive: true, force: true});

const results = await Promise.all([
	build({...commonOptions, entryPoints: ['source/index.ts']}),
	build({
		...commonOptions,
		entryPoints: {
			'backup-worker': 'source/progress/backup/worker.ts',
			'log-worker': 'source/progress/log/worker.ts',
			'sqlite-worker': 'source/support/sqlite-worker.ts',
		},
	}),
	buildCommand(),
	buildOptimiser(),
	...buildLibraries(),
]);

writeFileSync('dist/words.txt', buildWordList());
writeFileSync(
	'dist/THIRD-PARTY-NOTICES.txt',
	buildNotices(results.flatMap(({metafile}) => Object.keys(metafile.inputs))),
);
await writeBytecode();
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'], {
	stdio: 'inherit',
});
