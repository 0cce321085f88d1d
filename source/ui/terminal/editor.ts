import {existsSync} from 'node:fs';
import {basename} from 'node:path';
import {causeOf, UserError} from '../../support/errors.js';
import {loadLibrary} from '../../support/libraries.js';
import {withHome} from '../../support/paths.js';

const isWindows = process.platform === 'win32';

/** What a shell would make of `~` and `$NAME`, which are often left in the variable as they were typed. */
function expand(word: string): string {
	return withHome(word).replaceAll(
		/\$(?:(\w+)|\{(\w+)\})/g,
		(written, bare?: string, braced?: string) => process.env[bare ?? braced ?? ''] ?? written,
	);
}

function wordsOf(command: string): string[] {
	if (existsSync(expand(command)) && /[\\/]/.test(command)) return [expand(command)];
	return (command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map(word =>
		(word.includes("'") ? word : expand(word)).replaceAll(/"([^"]*)"|'([^']*)'/g, '$1$2'),
	);
}

/** The program and arguments that open a file at a line. */
export function editorCommand(editor: string, path: string, line: number): string[] {
	const words = wordsOf(editor);
	const name = basename(words[0] ?? '')
		.toLowerCase()
		.replace(/\.(?:exe|cmd|bat)$/, '');
	// An editor with a window of its own returns at once unless it is told to wait.
	const waiting = words.includes('--wait') || words.includes('-w') ? words : [...words, '--wait'];
	if (/^(?:code|codium|cursor)/.test(name)) return [...waiting, '--goto', `${path}:${line}`];
	if (/^(?:subl|sublime_text|zed|zeditor)$/.test(name)) return [...waiting, `${path}:${line}`];
	if (/^(?:hx|helix)$/.test(name)) return [...words, `${path}:${line}`];
	return name === 'notepad' ? [...words, path] : [...words, `+${line}`, path];
}

/**
 * Waits for the learner's editor. A file's name is never run: there is no shell, but for a `.cmd` editor on Windows,
 * whose arguments cross-spawn escapes.
 */
export function runEditor(path: string, line: number): void {
	const editor = process.env.VISUAL || process.env.EDITOR || (isWindows ? 'notepad' : 'vi');
	const [program = '', ...args] = editorCommand(editor, path, line);
	const {error} = loadLibrary('cross-spawn').sync(program, args, {stdio: 'inherit'});
	if (error) throw new UserError(`Cannot start "${program}": ${causeOf(error)}. Set EDITOR to your editor.`);
}
