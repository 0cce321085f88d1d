// What the settings screen offers.

import {assignSetting} from '../../../decks/settings/table.js';
import {policies} from '../../../grading/verdict.js';
import {type DeckSettings, defaultStudyRules, pictureSettings} from '../../../model/deck-settings.js';
import {formatDay, parseDay, today} from '../../../support/day.js';
import {UserError} from '../../../support/errors.js';

type Value = string | number | boolean;

/** With `choices`, the first is the default. Without, the value is typed, and `blank` says what holds if it is not. */
export type SettingRow = {
	name: keyof DeckSettings;
	label: string;
	about: string;
	choices?: readonly Value[];
	blank?: string;
};

const offOrOn = [false, true];
const {newPerDay, reviewsPerDay, retention} = defaultStudyRules;

export const examRow: SettingRow = {
	name: 'exam',
	label: 'Exam',
	blank: 'none',
	about: 'A date such as 2027-01-25, or the days from now.',
};

export const settingRows: readonly SettingRow[] = [
	examRow,
	{
		name: 'newPerDay',
		label: 'New a day',
		blank: String(newPerDay.count),
		about: 'How many new cards review brings in.',
	},
	{
		name: 'reviewsPerDay',
		label: 'Reviews a day',
		blank: String(reviewsPerDay.count),
		about: 'The most that a day asks of you.',
	},
	{name: 'retention', label: 'Retention', blank: String(retention), about: 'The share to recall, from 0.7 to 0.99.'},
	{name: 'paused', label: 'Paused', choices: offOrOn, about: 'Reviews leave it out.'},
	{name: 'reverse', label: 'Both ways', choices: offOrOn, about: 'Each card is also asked the other way round.'},
	{name: 'grading', label: 'Grading', choices: policies, about: 'Fair forgives slips. Exact is for code.'},
	{name: 'anyPart', label: 'Any part', choices: offOrOn, about: 'One item of a list is enough.'},
	{name: 'flip', label: 'Flip cards', choices: offOrOn, about: 'You reveal each answer and judge it.'},
	{name: 'language', label: 'Language', blank: 'guessed', about: 'Such as Spanish, or one a side: en, es.'},
	{name: 'sound', label: 'Sound', choices: [true, false], about: 'Plays the sounds on cards.'},
	{
		name: 'speak',
		label: 'Read aloud',
		choices: [...offOrOn, 'question', 'answer', 'both'],
		about: "Yes reads the side in the deck's language.",
	},
	{name: 'pictures', label: 'Pictures', choices: pictureSettings, about: 'How your terminal draws them.'},
];

export function nameOfValue(value: unknown): string {
	return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? '');
}

/** What was typed, as the setting takes it. Nothing for a blank. Throws if it is no value of the setting. */
export function typedValue({name, label}: SettingRow, typed: string): unknown {
	const text = typed.trim();
	if (text === '') return undefined;
	const days = name === 'exam' ? /^(?:\+|in )?(\d{1,4})(?: ?d(?:ays?)?)?$/i.exec(text)?.[1] : undefined;
	const percent = name === 'retention' ? /^(\d\d) ?%?$/.exec(text)?.[1] : undefined;
	const meant = days ? formatDay(today() + Number(days)) : percent ? Number(percent) / 100 : text;
	const settings: DeckSettings = {};
	const fault = assignSetting(settings, name, meant, 'deck');
	if (fault)
		throw new UserError(`${fault.replace(`"${name}"`, label)}${name === 'exam' ? ', or a number of days' : ''}.`);
	if (name === 'exam' && parseDay(String(meant)) < today()) throw new UserError('That day has passed.');
	return settings[name];
}
