import {isFolder} from '../catalogue/places.js';
import {UsageError} from '../support/errors.js';
import {listChoices} from '../support/text.js';
import type {FlagName, Flags, Run} from './arguments.js';

type Command = {
	/** Optional ones are in brackets. */
	operands: string;
	flags: readonly FlagName[];
	/** Each command loads only what it needs. */
	load(): Promise<{run: Run}>;
};

const play: Command = {
	operands: '[PATH]',
	flags: [
		'mode',
		'category',
		'tag',
		'search',
		'limit',
		'shuffle',
		'seed',
		'reverse',
		'grading',
		'time',
		'players',
		'report',
		'force',
		'plain',
		'explain',
		'save',
	],
	load: () => import('./play.js'),
};

const commands = new Map<string, Command>([
	['check', {operands: '[PATH]', flags: ['strict', 'json'], load: () => import('./check.js')}],
	['export', {operands: '[PATH]', flags: ['format', 'search', 'output', 'force'], load: () => import('./export.js')}],
	['import', {operands: 'FILE', flags: ['into'], load: () => import('./import.js')}],
	['add', {operands: 'FILE QUESTION ANSWER [CATEGORY]', flags: ['tag'], load: () => import('./add.js')}],
	['list', {operands: '[PATH]', flags: ['search', 'json'], load: () => import('./list.js')}],
	['today', {operands: '[PATH]', flags: ['json'], load: () => import('./today.js')}],
	['stats', {operands: '[PATH]', flags: ['search', 'json'], load: () => import('./stats.js')}],
	['fit', {operands: '', flags: ['json'], load: () => import('./fit.js')}],
	['sync', {operands: '[FOLDER]', flags: [], load: () => import('./sync.js')}],
]);

/** The parser turns `--no-colour` into `colour`, `--a-b` into `aB`, and `-v` into `version`. */
function isSpellingOf(word: string, name: string): boolean {
	const letters = word.replaceAll('-', '').toLowerCase();
	return letters.includes(name.toLowerCase()) || name.startsWith(letters);
}

function checkFlags(command: Command, flags: Flags, argv: readonly string[]): void {
	const allowed = command.flags.map(name => (name === 'save' ? '--no-save' : `--${name}`));
	for (const [name, value] of Object.entries(flags)) {
		// The parser gives an empty list for a flag that can be repeated, whether it is absent or has no value.
		const isEmptyList = Array.isArray(value) && value.length === 0;
		if (value === undefined || (isEmptyList && !argv.includes(`--${name}`))) continue;
		if (!command.flags.includes(name as FlagName)) {
			const typed = argv.find(word => word.startsWith('-') && isSpellingOf(word, name));
			const takesText = allowed.length === 0 || command.operands.includes('ANSWER');
			const remedy = takesText ? 'For text that starts with a dash, put -- before it.' : `Use ${listChoices(allowed)}.`;
			throw new UsageError(`Unknown flag ${typed?.split('=')[0] ?? name}. ${remedy}`);
		}
		if (isEmptyList || [value].flat().includes(''))
			throw new UsageError(`--${name} needs a value. See flashcards --help.`);
	}
}

export async function runCommand(input: readonly string[], flags: Flags, argv: readonly string[]): Promise<void> {
	const [name = ''] = input;
	// A folder of decks may well have one of these names, and is then played.
	const isPath = ['fit', 'list', 'today'].includes(name) && input.length === 1 && !flags.json && isFolder(name);
	const command = (!isPath && commands.get(name)) || play;
	const operands = input.slice(command === play ? 0 : 1);
	checkFlags(command, flags, argv);
	const readsStdin = name === 'add' && operands.length === 2 && operands[1] === '-';
	const wanted = (readsStdin ? 'FILE -' : command.operands).split(' ').filter(Boolean);
	if (operands.length > wanted.length || operands.length < wanted.filter(word => !word.startsWith('[')).length) {
		const usage = `flashcards ${command === play ? '' : `${name} `}${command.operands}`.trim();
		const others = command === play ? `, or one of the commands ${listChoices([...commands.keys()])}` : '';
		throw new UsageError(`Too ${operands.length > wanted.length ? 'many' : 'few'} arguments. Use ${usage}${others}.`);
	}
	await (await command.load()).run(operands, flags);
}
