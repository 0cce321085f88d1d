import {policies} from '../grading/verdict.js';
import {splitTags} from '../model/tags.js';
import {collapseSpaces, excerpt, listChoices} from '../support/text.js';
import {type ParsedDeck, warning} from './parsed-deck.js';

const switches = new Map<string, 'reverse' | 'flip' | 'anyPart'>([
	['reverse', 'reverse'],
	['flip', 'flip'],
	['anypart', 'anyPart'],
]);

/** Takes in a deck setting, and returns whether the key names one. */
export function applySetting(parsed: ParsedDeck, name: string, written: string, line: number): boolean {
	const key = name.toLowerCase().replaceAll(/[\s_-]/g, '');
	const value = collapseSpaces(written);
	const complain = (choices: readonly string[]): void => {
		parsed.problems.push(warning(line, `"${excerpt(value)}" is no value for ${name}; use ${listChoices(choices)}`));
	};
	const switchName = switches.get(key);
	if (key === 'title') {
		if (value) parsed.settings = {...parsed.settings, title: excerpt(value, 200)};
	} else if (key === 'tags') {
		parsed.settings = {...parsed.settings, tags: splitTags(value.replace(/^\[(.*)\]$/, '$1,'))};
	} else if (key === 'grading') {
		const grading = policies.find(policy => policy === value.toLowerCase());
		if (grading) parsed.settings = {...parsed.settings, grading};
		else complain(policies);
	} else if (!switchName) {
		return false;
	} else if (/^(?:true|yes|on|1|false|no|off|0)$/i.test(value)) {
		parsed.settings = {...parsed.settings, [switchName]: /^(?:true|yes|on|1)$/i.test(value)};
	} else {
		complain(['true', 'false']);
	}
	return true;
}

/** Takes in a `# key: value` line, and returns whether it was a setting. */
export function applySettingComment(parsed: ParsedDeck, comment: string, line: number): boolean {
	// A spreadsheet pads such a line with separators, and quotes it when it holds one.
	const [, name, value = ''] = /^"?# ?([\w-]{1,20}) ?:(.{0,300}?)"?[,;\t]*$/.exec(comment) ?? [];
	return name !== undefined && applySetting(parsed, name, value, line);
}
