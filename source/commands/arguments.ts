import {writers} from '../decks/formats/index.js';
import {modeNames} from '../games/modes.js';
import {policies} from '../grading/verdict.js';
import {parseDuration} from '../play/clock.js';
import {parseSearch, type Search} from '../search/parse.js';
import {UsageError} from '../support/errors.js';
import {listChoices} from '../support/text.js';

export const flagTypes = {
	mode: {type: 'string'},
	category: {type: 'string', isMultiple: true},
	tag: {type: 'string', isMultiple: true},
	search: {type: 'string'},
	limit: {type: 'string'},
	shuffle: {type: 'boolean'},
	seed: {type: 'string'},
	reverse: {type: 'boolean'},
	grading: {type: 'string'},
	time: {type: 'string'},
	players: {type: 'string'},
	report: {type: 'string'},
	plain: {type: 'boolean'},
	explain: {type: 'boolean'},
	save: {type: 'boolean'},
	strict: {type: 'boolean'},
	format: {type: 'string'},
	output: {type: 'string'},
	force: {type: 'boolean'},
	into: {type: 'string'},
	json: {type: 'boolean'},
	help: {type: 'boolean', shortFlag: 'h'},
	version: {type: 'boolean', shortFlag: 'v'},
} as const;

export type FlagName = keyof typeof flagTypes;

type ValueOf<Flag> = Flag extends {isMultiple: true} ? string[] : Flag extends {type: 'string'} ? string : boolean;

export type Flags = {[Name in FlagName]?: ValueOf<(typeof flagTypes)[Name]>};

export type Run = (operands: string[], flags: Flags) => void | Promise<void>;

export const formatNames = [
	...(Object.keys(writers) as Array<keyof typeof writers>),
	'html',
	'apkg',
	'colpkg',
] as const;

export function choiceOf<Choice extends string>(
	flags: Flags,
	name: FlagName,
	choices: readonly Choice[],
): Choice | undefined {
	const value = flags[name];
	const choice = choices.find(choice => choice === String(value).toLowerCase());
	if (value !== undefined && !choice) throw new UsageError(`--${name} takes ${listChoices(choices)}, not "${value}".`);
	return choice;
}

export function wholeNumberOf(flags: Flags, name: 'limit' | 'seed', least: number): number | undefined {
	const value = flags[name];
	if (value === undefined) return undefined;
	if (/^\d{1,15}$/.test(value) && Number(value) >= least) return Number(value);
	throw new UsageError(`--${name} takes a whole number from ${least} up, not "${value}".`);
}

export function timeOf({time: text}: Flags): number | undefined {
	const time = text === undefined ? undefined : parseDuration(text);
	if (text !== undefined && !time)
		throw new UsageError(`--time takes a time up to 24h, such as 10m or 90s, not "${text}".`);
	return time;
}

export function searchOf({search: query}: Flags): Search | undefined {
	if (query === undefined) return undefined;
	const {search, mistake} = parseSearch(query);
	if (mistake) throw new UsageError(`--search: ${mistake}`);
	return search;
}

export const helpText = `Type-the-answer flashcards, from your own plain files.

Usage
  flashcards [PATH]          Pick a deck from a folder, or play a file
  flashcards check [PATH]    List what could not be read (--strict: fail on warnings; --json)
  flashcards export [PATH] --format ${formatNames.join('|')}
             [--search QUERY] [--output FILE] [--force]  (even if that would replace something)
  flashcards import FILE [--into FOLDER]       Turn an Anki package into decks
  flashcards add FILE QUESTION ANSWER [CATEGORY] [--tag NAME]
  flashcards add FILE -      Add the cards in JSON on stdin, all or none
  flashcards list [PATH] [--search QUERY] [--json]
  flashcards today [PATH] [--json]             What today's review holds
  flashcards stats [PATH] [--search QUERY] [--json]
  flashcards fit [--json]    Fit the scheduler to your own reviews
  flashcards sync [FOLDER]   Share progress through a folder

Options for play
  --mode MODE        ${listChoices(modeNames)}
  --category NAME    Only this category; repeat it for several
  --tag NAME         Only cards with this tag; repeat it for any of several
  --search QUERY     Only the cards found, as in: valve #Renal -#Heart missed:7
  --limit N          At most N questions
  --shuffle          In random order
  --seed N           Make what is random repeatable
  --reverse          Ask for the question, given the answer
  --grading POLICY   ${listChoices(policies)}
  --time TIME        A limit, such as 10m or 90s
  --players NAMES    Your name, or up to four with commas to play in turn
  --report FILE.html Write the result as a page to print (--force: replace it)
  --plain            Line by line, for screen readers and scripts
  --explain          In plain play, show the answer after a miss
  --no-save          Record nothing

Without PATH: $FLASHCARDS_DECKS, else ./decks, else your personal deck folder.
Progress is kept in $FLASHCARDS_HOME, else in your system's data folder.`;
