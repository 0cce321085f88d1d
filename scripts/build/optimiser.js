import {copyFileSync} from 'node:fs';
import {build} from 'esbuild';
import {commonOptions} from './options.js';

/** Its pool of threads needs a browser, and it fits without one. */
const noThreadPool = {
	name: 'no-thread-pool',
	setup(build) {
		build.onLoad({filter: /workerHelpers\.js$/}, () => ({contents: 'export function startWorkers() {}'}));
	},
};

/** The optimiser is WebAssembly, so one build serves every platform. */
export async function buildOptimiser() {
	const entryPoints = {'fit-worker': 'source/progress/fit/worker.ts'};
	const result = await build({...commonOptions, entryPoints, plugins: [noThreadPool]});
	copyFileSync('node_modules/fsrs-browser/fsrs_browser_bg.wasm', 'dist/fsrs.wasm');
	return result;
}
