import {spawn, spawnSync} from 'node:child_process';
import {cpSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {scratch} from './scratch.js';

export const projectFile = path => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const cliPath = projectFile('dist/cli.cjs');

/** A copy of the built package, without its bytecode. Returns its `dist` folder. */
export function copyOfBuild() {
	const copy = scratch();
	for (const name of ['dist', 'package.json'])
		cpSync(projectFile(name), join(copy, name), {recursive: true, filter: path => !path.endsWith('.bytecode')});
	symlinkSync(projectFile('node_modules'), join(copy, 'node_modules'), 'junction');
	return join(copy, 'dist');
}

/** Runs the built command to its end, without a terminal. */
export function flashcards(args, {input = '', env, cwd} = {}) {
	const options = {input, cwd, env: {...process.env, ...env}, encoding: 'utf8', maxBuffer: 1 << 30};
	return spawnSync(process.execPath, [cliPath, ...args], options);
}

export function startFlashcards(args, env) {
	const child = spawn(process.execPath, [cliPath, ...args], {env: {...process.env, ...env}});
	const run = {child, stdout: '', stderr: '', ended: new Promise(resolve => child.on('close', resolve))};
	for (const stream of ['stdout', 'stderr']) {
		child[stream].on('data', chunk => {
			run[stream] += chunk;
		});
	}
	// It may be killed before it has read its input.
	child.stdin.on('error', () => {});
	return run;
}

export const statsOf = (path, env) => JSON.parse(flashcards(['stats', path, '--json'], {env}).stdout);

export const cardsOf = path => JSON.parse(flashcards(['export', path, '--format', 'json']).stdout);

/** `1 + 1?,2,Sums` and so on. */
export const sums = count => Array.from({length: count}, (_, n) => `${n + 1} + 1?,${n + 2},Sums\n`).join('');
