// Every setting: where it may stand, and what values it takes.

import {maxBy} from 'es-toolkit';
import {distance} from 'fastest-levenshtein';
import {languagesNamedBy} from '../../grading/languages/names.js';
import {policies} from '../../grading/verdict.js';
import {type DeckSettings, pictureSettings} from '../../model/deck-settings.js';
import {splitTags} from '../../model/tags.js';
import {isDayText} from '../../support/day.js';
import {withHome} from '../../support/paths.js';
import {collapseSpaces, excerpt, listChoices} from '../../support/text.js';
import {encodingNamed} from '../encoding.js';
import {readColumnsSetting} from '../tables/columns-setting.js';
import {mistakeInExams, readExams} from './exams.js';

export type AllSettings = DeckSettings & {syncFolder?: string};

export type SettingName = keyof AllSettings;

/** In a deck file or its entry, at the top of `.flashcards.json`, or in `settings.json`. */
export type Scope = 'deck' | 'folder' | 'profile';

type Definition<Value> = {
	scopes: readonly Scope[];
	wanted: string;
	/** Takes a JSON value or the text of one. Gives nothing for a value that is wrong. */
	read(value: unknown): Value | undefined;
	/** Says more exactly what is wrong, if it can. */
	explain?(value: unknown): string | undefined;
};

const anywhere = ['deck', 'folder', 'profile'] as const;

const textOf = (value: unknown): string => (typeof value === 'object' ? '' : collapseSpaces(String(value)));

const onOrOff: Definition<boolean> = {
	scopes: anywhere,
	wanted: 'true or false',
	read: value =>
		/^(?:true|yes|on|1|false|no|off|0)$/i.test(textOf(value)) ? /^(?:t|y|on|1)/i.test(textOf(value)) : undefined,
};

function oneOf<Choice extends string>(choices: readonly Choice[]): Definition<Choice> {
	return {
		scopes: anywhere,
		wanted: listChoices(choices),
		read: value => choices.find(choice => choice === textOf(value).toLowerCase()),
	};
}

const spokenSides = oneOf(['question', 'answer', 'both'] as const);

const count: Definition<number> = {
	scopes: anywhere,
	wanted: 'a whole number, 0 or more',
	read: value => (/^\d{1,15}$/.test(textOf(value)) ? Number(value) : undefined),
};

const definitions: {[Name in SettingName]-?: Definition<AllSettings[Name]>} = {
	title: {scopes: ['deck'], wanted: 'some text', read: value => excerpt(textOf(value), 200) || undefined},
	grading: oneOf(policies),
	reverse: onOrOff,
	flip: onOrOff,
	anyPart: onOrOff,
	tags: {
		scopes: ['deck', 'folder'],
		wanted: 'a list of words',
		read: value => splitTags(Array.isArray(value) ? `${value.map(textOf).join()},` : textOf(value)),
	},
	encoding: {
		scopes: anywhere,
		wanted: 'the name of an encoding, such as windows-1251',
		read: value => encodingNamed(textOf(value)),
	},
	columns: {
		scopes: ['deck', 'folder'],
		wanted: 'a column for each side, as in {"question": "German", "answer": 4}',
		read: readColumnsSetting,
	},
	headings: {...onOrOff, scopes: ['deck', 'folder']},
	colonCards: {
		scopes: ['deck'],
		wanted: 'a list of questions',
		read: value => (Array.isArray(value) ? value.map(textOf) : undefined),
	},
	confirmed: {...onOrOff, scopes: ['deck', 'folder']},
	pictures: {...oneOf(pictureSettings), read: value => (value === false ? 'off' : oneOf(pictureSettings).read(value))},
	sound: onOrOff,
	speak: {
		scopes: anywhere,
		wanted: `true, false, ${spokenSides.wanted}`,
		read: value => onOrOff.read(value) ?? spokenSides.read(value),
	},
	language: {
		scopes: anywhere,
		wanted: 'a language such as es or Spanish, or one for each side, as in "en, es"',
		read: value => languagesNamedBy(Array.isArray(value) ? value.map(textOf).join() : textOf(value)),
	},
	newPerDay: count,
	reviewsPerDay: count,
	retention: {
		scopes: anywhere,
		wanted: 'a number from 0.7 to 0.99',
		read: value => (Number(textOf(value)) >= 0.7 && Number(textOf(value)) <= 0.99 ? Number(value) : undefined),
	},
	exam: {
		scopes: ['deck', 'folder'],
		wanted: 'a date, as in 2027-01-25',
		// TOML has dates of its own.
		read: value => [value instanceof Date ? value.toISOString().slice(0, 10) : textOf(value)].find(isDayText),
	},
	exams: {
		scopes: ['deck', 'folder'],
		wanted: 'a list such as [{"name": "Kidneys", "day": "2027-01-25", "search": "#Renal"}]',
		read: readExams,
		explain: mistakeInExams,
	},
	paused: {...onOrOff, scopes: ['deck', 'folder']},
	syncFolder: {
		scopes: ['profile'],
		wanted: "a folder's path",
		read: value => (typeof value === 'string' && withHome(value)) || undefined,
	},
};

const names = Object.keys(definitions) as SettingName[];

/** `any-part`, `any_part` and `anyPart` are one name. */
function keyOf(written: string): string {
	return written
		.slice(0, 40)
		.toLowerCase()
		.replaceAll(/[\s_-]/g, '');
}

export function settingNamed(written: string, scope?: Scope): SettingName | undefined {
	return names.find(name => keyOf(name) === keyOf(written) && (!scope || definitions[name].scopes.includes(scope)));
}

/** The setting that a name is most like, and how many letters apart they are. Two that are swapped count as one. */
export function nearestSetting(written: string, scope: Scope): {name: SettingName; slips: number} {
	const key = keyOf(written);
	const slipsTo = (name: string): number => {
		const edits = distance(key, keyOf(name));
		return edits === 2 && [...key].sort().join() === [...keyOf(name)].sort().join() ? 1 : edits;
	};
	const inScope = names.filter(name => definitions[name].scopes.includes(scope));
	const name = maxBy(inScope, name => -slipsTo(name) / Math.max(key.length, name.length)) as SettingName;
	return {name, slips: slipsTo(name)};
}

export function isValueOf(name: SettingName, value: unknown): boolean {
	return definitions[name].read(value) !== undefined;
}

/** Sets a setting, or returns what is wrong with it. */
export function assignSetting(
	settings: AllSettings,
	written: string,
	value: unknown,
	scope: Scope,
): string | undefined {
	const name = settingNamed(written);
	if (!name) return `"${excerpt(written)}" is no setting; did you mean "${nearestSetting(written, scope).name}"?`;
	const {scopes, wanted, read, explain} = definitions[name];
	if (!scopes.includes(scope)) {
		return `"${written}" does nothing here; set it ${scopes.includes('deck') ? 'in a deck, or in its entry under "decks" in .flashcards.json' : 'in settings.json'}`;
	}
	const result = read(value);
	if (result === undefined) return explain?.(value) ?? `"${written}" must be ${wanted}`;
	Object.assign(settings, {[name]: result});
	return undefined;
}
