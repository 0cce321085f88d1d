import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {type ParseError, parse} from 'jsonc-parser';
import {writeAtomically} from '../support/atomic-write.js';
import {causeOf, codeOf, UserError} from '../support/errors.js';
import {listChoices} from '../support/text.js';

export type Settings = {newPerDay: number; reviewsPerDay: number; retention: number; syncFolder?: string};

const defaultSettings: Settings = {newPerDay: 20, reviewsPerDay: 200, retention: 0.9};

type Rule = {wanted: string; allows(value: unknown): boolean};

const count: Rule = {
	wanted: 'a whole number, 0 or more',
	allows: value => Number.isInteger(value) && Number(value) >= 0,
};

const rules: Record<keyof Settings, Rule> = {
	newPerDay: count,
	reviewsPerDay: count,
	retention: {
		wanted: 'a number from 0.7 to 0.99',
		allows: value => typeof value === 'number' && value >= 0.7 && value <= 0.99,
	},
	syncFolder: {wanted: "a folder's path", allows: value => typeof value === 'string' && value !== ''},
};

function settingsPath(home: string): string {
	return join(home, 'settings.json');
}

function readFile(path: string): {values: Record<string, unknown>; lineOf(key: string): number} {
	let text = '{}';
	try {
		text = readFileSync(path, 'utf8').replace(/^\ufeff/, '');
	} catch (error) {
		if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') throw new UserError(`${path}:1: ${causeOf(error)}`);
	}
	const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
	const errors: ParseError[] = [];
	const values = parse(text.trim() === '' ? '{}' : text, errors, {allowTrailingComma: true});
	if (errors.length > 0 || values?.constructor !== Object) {
		throw new UserError(`${path}:${lineAt(errors[0]?.offset ?? 0)}: this is not a valid JSON object`);
	}
	return {values, lineOf: key => lineAt(text.indexOf(`"${key}"`))};
}

/** A setting that is wrong gives way to its default, and is named in `problems`. */
export function loadSettings(home: string): {settings: Settings; problems: string[]} {
	const path = settingsPath(home);
	const settings = {...defaultSettings};
	const problems: string[] = [];
	try {
		const {values, lineOf} = readFile(path);
		for (const [key, value] of Object.entries(values)) {
			const rule = Object.hasOwn(rules, key) ? rules[key as keyof Settings] : undefined;
			const fault = rule ? `must be ${rule.wanted}` : `is no setting; use ${listChoices(Object.keys(rules))}`;
			if (rule?.allows(value)) Object.assign(settings, {[key]: value});
			else problems.push(`${path}:${lineOf(key)}: "${key}" ${fault}`);
		}
	} catch (error) {
		problems.push(`${causeOf(error)}; using the default settings`);
	}
	return {settings, problems};
}

/** Keeps whatever else the file holds, and refuses to replace one that it can't read. */
export function rememberSyncFolder(home: string, syncFolder: string): void {
	const path = settingsPath(home);
	const {values} = readFile(path);
	if (values.syncFolder === syncFolder) return;
	writeAtomically(path, [`${JSON.stringify({...defaultSettings, ...values, syncFolder}, undefined, 2)}\n`]);
}
