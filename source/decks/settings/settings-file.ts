// settings.json and .flashcards.json.

import {getNodeValue, type Node, type ParseError, parseTree} from 'jsonc-parser';
import {writeAtomically} from '../../support/atomic-write.js';
import {causeOf, codeOf, isSystemError, UserError} from '../../support/errors.js';
import {withFileLock} from '../../support/file-lock.js';
import {decode, withUnixLineEndings} from '../encoding.js';
import {lineCounter, propertiesOf} from '../formats/json/nodes.js';
import {describeProblem, type Problem, report, warning} from '../parsed-deck.js';
import {readBytes} from '../read-bytes.js';
import {type AllSettings, assignSetting, type Scope} from './table.js';

export type SettingsFile = {
	path: string;
	settings: AllSettings;
	/** The entries under `decks`. */
	entries: Array<{key: string; line: number; settings: AllSettings}>;
	/** What is wrong is left out, and the rest counts. */
	problems: Problem[];
	/** All that the file holds, or nothing if it can't be read. */
	values?: Record<string, unknown>;
};

/** A file that is not there has no settings and no problems. */
export function readSettingsFile(path: string, scope: Scope): SettingsFile {
	const file: SettingsFile = {path, settings: {}, entries: [], problems: []};
	const unreadable = (line: number, cause: string): SettingsFile => ({
		...file,
		problems: [warning(line, `${cause}; its settings are not used`)],
	});
	try {
		const text = withUnixLineEndings(decode(readBytes(path).bytes).text);
		const [errors, lineOf] = [[] as ParseError[], lineCounter(text)];
		const root = parseTree(text.trim() === '' ? '{}' : text, errors, {allowTrailingComma: true});
		if (errors.length > 0 || root?.type !== 'object') {
			return unreadable(lineOf(errors[0]?.offset ?? 0), 'this is not a valid JSON object');
		}
		const readObject = (node: Node, settings: AllSettings, scope: Scope): void => {
			if (node.type !== 'object') report(file, warning(lineOf(node.offset), 'this must be an object, in { and }'));
			for (const {key, value} of propertiesOf(node)) {
				if (key === 'decks' && scope === 'folder' && value.type === 'object') {
					for (const entry of propertiesOf(value)) {
						const settings = {};
						file.entries.push({key: entry.key, line: lineOf(entry.value.offset), settings});
						readObject(entry.value, settings, 'deck');
					}
					continue;
				}
				const isEntries = scope === 'folder' && /^decks?$/i.test(key);
				const fault = isEntries
					? 'write "decks": {"verbs.csv": {"reverse": true}}'
					: assignSetting(settings, key, getNodeValue(value), scope);
				if (fault) report(file, warning(lineOf(value.offset), fault));
			}
		};
		readObject(root, file.settings, scope);
		return {...file, values: getNodeValue(root)};
	} catch (error) {
		return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR'
			? {...file, values: {}}
			: unreadable(1, causeOf(error));
	}
}

type Values = NonNullable<SettingsFile['values']>;

/** Keeps whatever else the file holds, and refuses to replace one that it can't read. Other processes wait their turn. */
export function changeSettingsFile(path: string, scope: Scope, change: (values: Values) => Values): void {
	try {
		withFileLock(path, () => {
			const {values, problems} = readSettingsFile(path, scope);
			if (!values) throw new UserError(problems.map(problem => describeProblem(path, problem)).join(' '));
			writeAtomically(path, [`${JSON.stringify(change(values), undefined, 2)}\n`]);
		});
	} catch (error) {
		throw isSystemError(error) ? new UserError(`Cannot write ${path}: ${causeOf(error)}.`) : error;
	}
}
