import {chmodSync, copyFileSync, writeFileSync} from 'node:fs';
import {createRequire, isBuiltin} from 'node:module';
import {setFlagsFromString} from 'node:v8';
import {build} from 'esbuild';
import {patchDependencies} from './patches.js';

/** A script has no `import`, so Node's own modules come through `require`, each when it is first needed. */
const requireBuiltins = {
	name: 'require-builtins',
	setup(build) {
		build.onResolve({filter: /^[\w:/]+$/, namespace: 'file'}, ({path}) =>
			isBuiltin(path) ? {path, namespace: 'builtin'} : undefined,
		);
		build.onLoad({filter: /./, namespace: 'builtin'}, ({path}) => ({contents: `module.exports = require('${path}');`}));
	},
};

/** esbuild copies a CommonJS module's exports for each file that imports it. Behind one ES module, it does so once. */
const importOnce = {
	name: 'import-once',
	setup(build) {
		build.onResolve({filter: /^(?:react(?:\/jsx-runtime)?|node:\w+)$/, namespace: 'file'}, ({path, kind}) =>
			kind === 'import-statement' ? {path, namespace: 'once'} : undefined,
		);
		build.onResolve({filter: /^node:/, namespace: 'once'}, ({path}) => ({path, namespace: 'builtin'}));
		build.onLoad({filter: /./, namespace: 'once'}, ({path}) => {
			const names = Object.keys(createRequire(import.meta.url)(path)).filter(name => name !== 'default');
			return {contents: `export {default, ${names.join()}} from '${path}';`, resolveDir: '.'};
		});
	},
};

function writeBytecode() {
	const {compile, checksumOf, bytecodePath} = createRequire(import.meta.url)('../../dist/cli.cjs');
	// Every function is compiled, not just the outermost. The flag goes back first, as V8 stamps it on the result.
	setFlagsFromString('--no-lazy');
	const script = compile();
	setFlagsFromString('--lazy');
	const bytecode = script.createCachedData();
	writeFileSync(bytecodePath, Buffer.concat([bytecode, checksumOf(bytecode)]));
}

/** Bundles the command as one async function for the launcher. What it imports with `import()`, like Ink, runs only then. */
export async function buildCommand(options) {
	const result = await build({
		...options,
		entryPoints: {command: 'cli.tsx'},
		minify: true,
		legalComments: 'none',
		define: {'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta'},
		banner: {js: "(async (require, importMeta) => {'use strict';"},
		footer: {js: '})'},
		plugins: [importOnce, requireBuiltins, patchDependencies],
	});
	copyFileSync('scripts/build/launcher.cjs', 'dist/cli.cjs');
	chmodSync('dist/cli.cjs', 0o755);
	writeBytecode();
	return result;
}
