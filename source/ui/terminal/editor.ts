import {spawnSync} from 'node:child_process';
import {existsSync} from 'node:fs';
import {basename} from 'node:path';
import {causeOf, UserError} from '../../support/errors.js';

const isWindows = process.platform === 'win32';

function wordsOf(command: string): string[] {
	if (existsSync(command) && /[\\/]/.test(command)) return [command];
	return (command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map(word =>
		word.replaceAll(/"([^"]*)"|'([^']*)'/g, '$1$2'),
	);
}

/** The program and arguments that open a file at a line. */
export function editorCommand(editor: string, path: string, line: number): string[] {
	const words = wordsOf(editor);
	const name = basename(words[0] ?? '').replace(/\.(?:exe|cmd)$/i, '');
	if (/^(?:code|codium|cursor)/.test(name)) return [...words, '--wait', '--goto', `${path}:${line}`];
	if (/^(?:subl|zed|hx|helix)$/.test(name)) return [...words, `${path}:${line}`];
	return name === 'notepad' ? [...words, path] : [...words, `+${line}`, path];
}

/** Waits for the learner's editor. It is started without a shell, so a file's name is never run. */
export function runEditor(path: string, line: number): void {
	const editor = process.env.VISUAL || process.env.EDITOR || (isWindows ? 'notepad' : 'vi');
	const [program = '', ...args] = editorCommand(editor, path, line);
	const {error} = spawnSync(program, args, {stdio: 'inherit'});
	if (error) throw new UserError(`Cannot start "${program}": ${causeOf(error)}. Set EDITOR to your editor.`);
}
