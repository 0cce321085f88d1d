import {execFileSync} from 'node:child_process';
import {chmodSync, rmSync, writeFileSync} from 'node:fs';
import {build} from 'esbuild';
import {buildNotices} from './build/notices.js';
import {patchDependencies} from './build/patches.js';
import {buildWordList} from './build/word-list.js';

// Some bundled packages are CommonJS, and call `require` for Node's own modules.
const requireShim =
	"import {createRequire as __createRequire} from 'node:module'; const require = __createRequire(import.meta.url);";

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
		entryPoints: ['cli.tsx'],
		// Ink lands in a chunk of its own, which only full-screen play loads.
		splitting: true,
		chunkNames: 'chunks/[name]-[hash]',
		minify: true,
		external: ['react-devtools-core'],
		define: {'process.env.NODE_ENV': '"production"'},
		banner: {js: requireShim},
		plugins: [patchDependencies],
	}),
]);

chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/words.txt', buildWordList());
writeFileSync(
	'dist/THIRD-PARTY-NOTICES.txt',
	buildNotices(results.flatMap(({metafile}) => Object.keys(metafile.inputs))),
);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'], {
	stdio: 'inherit',
});
