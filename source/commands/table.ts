// Every command and flag, declared once. Parsing, --help and the shells' completions all come from here.

import {writers} from '../decks/formats/index.js';
import {modeNames} from '../games/modes.js';
import {policies} from '../grading/verdict.js';

export const formatNames = [
	...(Object.keys(writers) as Array<keyof typeof writers>),
	'html',
	'apkg',
	'colpkg',
] as const;

export const shellNames = ['bash', 'zsh', 'fish', 'powershell'] as const;

/** A flag with a `value` takes one. Values and operands named PATH, FILE or FOLDER are paths. */
export type Flag = {about: string; value?: string; choices?: readonly string[]; isMultiple?: true; isNegated?: true};

export const flags = {
	mode: {about: 'What to play', value: 'MODE', choices: modeNames},
	category: {about: 'Only this category; repeat it for several', value: 'NAME', isMultiple: true},
	tag: {about: 'Only cards with this tag, or the tag to add; repeat it for several', value: 'NAME', isMultiple: true},
	search: {about: 'Only the cards found, as in: valve #Renal -#Heart missed:7', value: 'QUERY'},
	limit: {about: 'At most N questions', value: 'N'},
	shuffle: {about: 'In random order'},
	seed: {about: 'Make what is random repeatable', value: 'N'},
	reverse: {about: 'Ask for the question, given the answer'},
	grading: {about: 'How to grade', value: 'POLICY', choices: policies},
	time: {about: 'A limit, such as 10m or 90s', value: 'TIME'},
	players: {about: 'Your name, or up to four with commas, to play in turn', value: 'NAMES'},
	report: {about: 'Write the result as an HTML page to print', value: 'FILE'},
	plain: {about: 'Line by line, for screen readers and scripts'},
	explain: {about: 'In plain play, show the answer after a miss'},
	save: {about: 'Record nothing', isNegated: true},
	strict: {about: 'Fail on warnings too'},
	format: {about: 'What to write', value: 'FORMAT', choices: formatNames},
	output: {about: 'Write to this file', value: 'FILE'},
	force: {about: 'Even if that would replace something'},
	into: {about: 'Put the decks in this folder', value: 'FOLDER'},
	json: {about: 'Print JSON'},
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof flags;

/** Optional `operands` are in brackets. `choices` are for the first. */
export type Command = {about: string; operands: string; choices?: readonly string[]; flags: readonly FlagName[]};

export const play: Command = {
	about: 'Pick a deck from a folder, or play a file',
	operands: '[PATH]',
	flags: [
		...(['mode', 'category', 'tag', 'search', 'limit', 'shuffle', 'seed', 'reverse', 'grading'] as const),
		...(['time', 'players', 'report', 'force', 'plain', 'explain', 'save'] as const),
	],
};

export const commands = {
	check: {about: 'List what could not be read', operands: '[PATH]', flags: ['strict', 'json']},
	export: {
		about: 'Write the cards in another format',
		operands: '[PATH]',
		flags: ['format', 'search', 'output', 'force'],
	},
	import: {about: 'Turn an Anki package into decks', operands: 'FILE', flags: ['into']},
	add: {
		about: 'Add a card. As add FILE -, add those in JSON on stdin, all or none',
		operands: 'FILE QUESTION ANSWER [CATEGORY]',
		flags: ['tag'],
	},
	list: {about: 'List the cards', operands: '[PATH]', flags: ['search', 'json']},
	today: {about: "Say what today's review holds", operands: '[PATH]', flags: ['json']},
	stats: {about: 'Show statistics', operands: '[PATH]', flags: ['search', 'json']},
	fit: {about: 'Fit the scheduler to your own reviews', operands: '', flags: ['json']},
	sync: {about: 'Share progress through a folder', operands: '[FOLDER]', flags: []},
	completions: {about: 'Print the completions for a shell', operands: 'SHELL', choices: shellNames, flags: []},
} satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;

export const namesPath = (value = ''): boolean => /^\[?(?:PATH|FILE|FOLDER)\b/.test(value);

/** As it is typed, such as `--mode` or `--no-save`. */
export function spellingOf(name: FlagName): string {
	return 'isNegated' in flags[name] ? `--no-${name}` : `--${name}`;
}
