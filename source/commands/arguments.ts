import {mapValues} from 'es-toolkit';
import {parseDuration} from '../play/clock.js';
import {parseSearch, type Search} from '../search/parse.js';
import {UsageError} from '../support/errors.js';
import {listChoices} from '../support/text.js';
import {type Flag, type FlagName, flags as table} from './table.js';

/** As meow takes them. */
export const flagTypes = {
	...mapValues(
		table,
		({value, isMultiple}: Flag) => ({type: value ? 'string' : 'boolean', isMultiple: !!isMultiple}) as const,
	),
	help: {type: 'boolean', shortFlag: 'h'},
	version: {type: 'boolean', shortFlag: 'v'},
} as const;

type ValueOf<Declared> = Declared extends {isMultiple: true}
	? string[]
	: Declared extends {value: string}
		? string
		: boolean;

export type Flags = {[Name in FlagName]?: ValueOf<(typeof table)[Name]>};

export type Run = (operands: string[], flags: Flags) => void | Promise<void>;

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
