import {isFolder} from '../catalogue/places.js';
import {UsageError} from '../support/errors.js';
import {listChoices} from '../support/text.js';
import type {Flags, Run} from './arguments.js';
import {
	type Command,
	type CommandName,
	commands,
	type Flag,
	type FlagName,
	namesPath,
	play,
	spellingOf,
	flags as table,
} from './table.js';
import {pathFrom} from './typed-paths.js';

/** Each command loads only what it needs. */
const loaders: Record<CommandName, () => Promise<{run: Run}>> = {
	check: () => import('./check.js'),
	export: () => import('./export.js'),
	import: () => import('./import.js'),
	add: () => import('./add.js'),
	list: () => import('./list.js'),
	today: () => import('./today.js'),
	stats: () => import('./stats.js'),
	fit: () => import('./fit.js'),
	sync: () => import('./sync.js'),
	completions: () => import('./completions.js'),
};

/** The parser turns `--no-colour` into `colour`, `--a-b` into `aB`, and `-v` into `version`. */
function isSpellingOf(word: string, name: string): boolean {
	const letters = word.replaceAll('-', '').toLowerCase();
	// One dash starts a row of flags of one letter each.
	if (!word.startsWith('--')) return [...letters].some(letter => name.startsWith(letter));
	return [name.toLowerCase(), `no${name.toLowerCase()}`].includes(letters.split('=')[0] as string);
}

function checkFlags(command: Command, flags: Flags, argv: readonly string[]): void {
	const allowed = command.flags.map(spellingOf);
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
	const isPath =
		['fit', 'list', 'today', 'completions'].includes(name) && input.length === 1 && !flags.json && isFolder(name);
	const own = !isPath && Object.hasOwn(commands, name) ? (name as CommandName) : undefined;
	const command: Command = own ? commands[own] : play;
	const operands = input.slice(command === play ? 0 : 1);
	checkFlags(command, flags, argv);
	const readsStdin = name === 'add' && operands.length === 2 && operands[1] === '-';
	const wanted = (readsStdin ? 'FILE -' : command.operands).split(' ').filter(Boolean);
	if (operands.length > wanted.length || operands.length < wanted.filter(word => !word.startsWith('[')).length) {
		const usage = `flashcards ${command === play ? '' : `${name} `}${command.operands}`.trim();
		const others = command === play ? `, or one of the commands ${listChoices(Object.keys(commands))}` : '';
		throw new UsageError(`Too ${operands.length > wanted.length ? 'many' : 'few'} arguments. Use ${usage}${others}.`);
	}
	const paths = command.flags.flatMap(flag => {
		const value = flags[flag];
		return namesPath((table[flag] as Flag).value) && typeof value === 'string' ? [[flag, pathFrom(value)]] : [];
	});
	const given = operands.map((operand, index) => (namesPath(wanted[index]) ? pathFrom(operand) : operand));
	const {run} = await (own ? loaders[own]() : import('./play.js'));
	await run(given, {...flags, ...Object.fromEntries(paths)});
}
