import {listChoices} from '../support/text.js';
import {plainText} from '../ui/layout/line.js';
import {labelled} from '../ui/layout/wrap.js';
import {type Command, commands, type Flag, type FlagName, flags, play, spellingOf} from './table.js';

const width = 90;

function entry(head: string, {about, choices}: Pick<Flag, 'about' | 'choices'>, column: number): string[] {
	const text = choices ? `${about}: ${listChoices(choices)}` : about;
	return labelled([head], [text], width, column).map(plainText);
}

function usageOf(name: FlagName): string {
	return [spellingOf(name), (flags[name] as Flag).value].join(' ').trim();
}

function commandLines(name: string, command: Command): string[] {
	const head = `  ${['flashcards', name, command.operands].filter(Boolean).join(' ')}`;
	const own = command === play ? [] : command.flags.map(flag => `[${usageOf(flag)}]`);
	return [[head, ...own].join(' '), ...entry('', command, 6)];
}

export function helpText(): string {
	const optionLines = (names: readonly FlagName[]): string[] =>
		names.flatMap(name => entry(`  ${usageOf(name)}`, flags[name], 20));
	return [
		'Type-the-answer flashcards, from your own plain files.',
		'\nUsage',
		...Object.entries({'': play, ...commands}).flatMap(([name, command]) => commandLines(name, command)),
		'\nOptions for play',
		...optionLines(play.flags),
		'\nOther options',
		...optionLines((Object.keys(flags) as FlagName[]).filter(name => !play.flags.includes(name))),
		'\nWithout PATH: $FLASHCARDS_DECKS, else ./decks, else your personal deck folder.',
		"Progress is kept in $FLASHCARDS_HOME, else in your system's data folder.",
	].join('\n');
}
