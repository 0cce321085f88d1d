// Settings that a deck file holds itself, among comments and front matter that are none of our business.

import {isNearlyLanguage} from '../../grading/languages/names.js';
import {isOverlong, limits, titleTooLong} from '../limits.js';
import type {ParsedDeck} from '../parsed-deck.js';
import {error, report, warning} from '../problems.js';
import {assignSetting, isValueOf, nearestSetting, settingNamed} from './table.js';

/** `revrse: true` is meant as a setting, and `source: a book` is not. Any text is a title or a tag, so those need more. */
function isMistyped(written: string, value: unknown): boolean {
	const {name, slips} = nearestSetting(written, 'deck');
	if (name === 'title' || name === 'tags') return slips === 1;
	return (slips === 1 && name.length > 5) || (slips <= Math.min(3, name.length >> 1) && isValueOf(name, value));
}

/** Takes in a deck setting, and returns whether the key names one. A key that nearly does gets a warning. */
export function applySetting(parsed: ParsedDeck, key: string, value: unknown, line: number): boolean {
	const written = key === 'tag' ? 'tags' : key;
	// In a programmer's notes it is more likely to be Python.
	if (key === 'language' && !isValueOf(key, value) && !isNearlyLanguage(String(value))) return false;
	// As a heading of notes, it names an exam more often than it dates one.
	if (key === 'exam' && !isValueOf(key, value) && !/^\d+[-./]\d/.test(String(value))) return false;
	const isSetting = settingNamed(written, 'deck') !== undefined;
	if (!isSetting && !isMistyped(written, value)) return false;
	if (isSetting && typeof value === 'string' && isOverlong(value, limits.titleLength))
		report(parsed, error(line, titleTooLong));
	const fault = assignSetting(parsed.settings, written, value, 'deck');
	if (fault && !(written === 'title' && !value)) report(parsed, warning(line, fault));
	return isSetting;
}

/** Takes in a `# key: value` line, and returns whether it was a setting. */
export function applySettingComment(parsed: ParsedDeck, comment: string, line: number): boolean {
	// A spreadsheet pads such a line with separators, and quotes it when it holds one.
	const [, name, value = ''] = /^"?# ?([\w-]{1,20}) ?:(.*[^,;\t\n])?[,;\t]*$/.exec(comment) ?? [];
	return name !== undefined && applySetting(parsed, name, value.replace(/"$/, '').trim(), line);
}
