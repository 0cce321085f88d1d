import {loadLibrary} from '../../../support/libraries.js';
import type {ParsedDeck} from '../../parsed-deck.js';
import {report, warning} from '../../problems.js';
import {applySetting} from '../../settings/in-deck.js';
import {looksLikeCard} from './syntax.js';

type Values = Array<[key: string, value: unknown]>;

/** Beyond this the parsers are slow, and only lines of `key: value` are read. */
const longestParsed = 20_000;

const keyLine = /^([\w-]+) *[:=](.*)$/;

/** YAML and TOML both read such a line as it looks, so most decks need load neither parser. */
const plainLine = /^(?:[\w-]+(?:: +(?:\p{L}[\p{L}\d ,.()-]*|\d+)|(?::| *=) +"[^"\\]*"| *= *(?:true|false)))?$/u;

/** Takes what a line seems to mean, as in `title: Part 1: Bones`, which no parser would. */
function readLoosely(lines: readonly string[]): Values {
	return lines.flatMap((line): Values => {
		const [, key, written = ''] = keyLine.exec(line) ?? [];
		const value = /^(["'])(.*)\1$/.exec(written.trim())?.[2] ?? written.replace(/ #.*/, '').trim();
		return key ? [[key, value.replaceAll(/\\(["\\])/g, '$1')]] : [];
	});
}

function readStrictly(lines: readonly string[], isToml: boolean): Values | undefined {
	const text = lines.join('\n');
	if (text.length > longestParsed) return undefined;
	try {
		// With the failsafe schema every value is text, so that a title such as 1.50 stays as it is written.
		const options = {schema: 'failsafe', uniqueKeys: false, logLevel: 'error'} as const;
		const values: unknown = isToml ? loadLibrary('smol-toml').parse(text) : loadLibrary('yaml').parse(text, options);
		return Object.entries(values instanceof Object || isToml ? (values as object) : {});
	} catch {
		return undefined;
	}
}

/** `tags: a::b` and an item of a list are YAML. Any other line with `::` is a card. */
function isCardLine(line: string): boolean {
	return line.includes('::') && !/^[\w-]+(?:: | *= *["'[])|^\s+\S/.test(line);
}

/** Takes in the settings between `---` or `+++` lines, and returns the number of lines that they take. */
export function readFrontMatter(lines: readonly string[], parsed: ParsedDeck): number {
	const mark = lines[0]?.trim();
	if (mark !== '---' && mark !== '+++') return 0;
	const end = lines.findIndex((line, index) => index > 0 && line.trim() === mark);
	const body = lines.slice(1, Math.max(1, end));
	// A deck may also just start with a rule.
	if (end === -1 || body.some(line => /^ {0,3}(?:Q|A|C|Question|Answer|q):/.test(line) || isCardLine(line))) return 0;

	const card = body.findIndex((_, index) => looksLikeCard(body.slice(index, index + 6)));
	if (card !== -1)
		report(parsed, warning(card + 2, 'this looks like a card, but is in the front matter; move it below'));

	// hashcards writes TOML between dashes.
	const isToml = mark === '+++' || /^[\w-]+ *=/.test(body.find(line => keyLine.test(line)) ?? '');
	const values = body.every(line => plainLine.test(line)) ? readLoosely(body) : readStrictly(body, isToml);
	const lineOf = new Map(body.map((line, index) => [keyLine.exec(line)?.[1], index + 2]));
	for (const [key, value] of values ?? readLoosely(body)) {
		// `title: [Draft]` is a list only by accident.
		const meant =
			/^(?:title|name)$/.test(key) && value instanceof Object
				? readLoosely(body).find(([name]) => name === key)?.[1]
				: value;
		applySetting(parsed, key === 'name' ? 'title' : key, meant ?? '', lineOf.get(key) ?? 1);
	}
	const unread = values ? -1 : body.findIndex(line => !keyLine.test(line) && !/^\s*(?:#|$)/.test(line));
	if (unread !== -1) {
		report(
			parsed,
			warning(unread + 2, `the front matter is not valid ${isToml ? 'TOML' : 'YAML'}, so this line was not read`),
		);
	}
	return end + 1;
}
