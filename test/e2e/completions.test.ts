import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {commands, flags, spellingOf} from '../../source/commands/table.js';
import {flashcards} from '../support/command.js';
import {scratch} from '../support/scratch.js';
import {Terminal} from '../support/terminal.js';

const isMissing = program => process.platform === 'win32' || !!spawnSync(program, ['--version']).error;

const folderFor = shell => scratch({'script.ps1': flashcards(['completions', shell]).stdout, 'my deck.csv': ''});

/** The program and arguments that print what a shell offers for a line. */
const askers = {
	bash: line => [
		'bash',
		'-c',
		'source script.ps1; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _flashcards; echo "$COMPREPLY"',
		'bash',
		...line.split(' '),
	],
	fish: line => [
		'fish',
		'--no-config',
		'-c',
		`set fish_function_path $__fish_data_dir/functions; source script.ps1; complete -C '${line}'`,
	],
	powershell: line => [
		'pwsh',
		'-NoProfile',
		'-c',
		`. ./script.ps1; (TabExpansion2 '${line}' ${line.length}).CompletionMatches.ListItemText`,
	],
};

describe.each(Object.entries(askers))('%s', (shell, ask) => {
	test.skipIf(isMissing(ask('')[0])).each([
		['flashcards che', 'check'],
		['flashcards --mo', '--mode'],
		['flashcards a.csv --mode sp', 'sphinx'],
		['flashcards export --ou', '--output'],
		['flashcards check my', 'my deck.csv'],
		['flashcards check --mo', ''],
	])('completes "%s"', (line, offered) => {
		const [program, ...args] = ask(line);
		const {stdout} = spawnSync(program, args, {cwd: folderFor(shell), encoding: 'utf8'});
		expect(stdout.replaceAll(/\t.*/g, '').trim()).toBe(offered);
	});
});

test.skipIf(isMissing('zsh'))('zsh completes a command, its flag and the flag’s value', async () => {
	const cwd = folderFor('zsh');
	const shell = new Terminal('zsh', ['-f'], {cwd});
	await shell
		.press(`autoload -U compinit; compinit -u -D; source ${join(cwd, 'script.ps1')}; echo $((6 * 7))`, 'enter')
		.shows(/^42/m);
	await shell.press('flashcards exp', 'tab', '--form', 'tab', 'ht', 'tab').shows('flashcards export --format html');
});

test('the help has every command and flag of the table', () => {
	const {stdout} = flashcards(['--help']);
	const names = [...Object.keys(commands).map(name => `flashcards ${name}`), ...Object.keys(flags).map(spellingOf)];
	expect(names.filter(name => !stdout.includes(name))).toEqual([]);
});
