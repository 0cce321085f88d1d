// The `columns` setting, which overrides what the header or the position of a column says.

import type {ColumnsSetting} from '../../model/deck-settings.js';
import {fieldNames} from '../../model/note.js';
import {foldLetters} from '../../support/text.js';
import {limits} from '../limits.js';
import {type Column, extraColumn, sideOfArticle} from './columns.js';

export const roles = [...fieldNames, 'option', 'reading', 'article', 'extra', 'skip'] as const;

export type Role = (typeof roles)[number];

function roleNamed(word: unknown): Role | undefined {
	const name = typeof word === 'string' ? word.trim().toLowerCase() : word;
	return name === '' || name === '-' || name === null || name === 'ignore' ? 'skip' : roles.find(role => role === name);
}

function toColumn(value: unknown): string | number | undefined {
	if (typeof value === 'object' || typeof value === 'boolean') return undefined;
	const text = String(value).trim();
	if (!/^\d{1,3}$/.test(text)) return text || undefined;
	const number = Number(text);
	return number >= 1 && number <= limits.fieldsInCard ? number : undefined;
}

function rolesInList(items: readonly unknown[]): Array<{role?: string; column?: string | number}> {
	if (items.some(item => roleNamed(item) === 'question') && items.some(item => roleNamed(item) === 'answer')) {
		return items.map((item, index) => ({role: roleNamed(item) ?? toColumn(item)?.toString(), column: index + 1}));
	}
	return items.map((item, index) => ({role: ['question', 'answer'][index] ?? 'extra', column: toColumn(item)}));
}

/**
 * Takes `{"question": "German", "answer": 4}`, or the same with keys and values swapped; a list of each column's role;
 * or a list of the question's column and the answer's. Gives nothing unless each side has a column.
 */
export function readColumnsSetting(value: unknown): ColumnsSetting | undefined {
	const list = typeof value === 'string' ? value.split(/[,;|]/) : value;
	if (typeof list !== 'object' || list === null) return undefined;
	const {header, ...named} = list as Record<string, unknown>;
	const isByRole = Object.keys(named).every(roleNamed);
	const found = Array.isArray(list)
		? rolesInList(list)
		: Object.entries(named).flatMap(([key, held]) =>
				[held]
					.flat()
					.map(item =>
						isByRole ? {role: roleNamed(key), column: toColumn(item)} : {role: roleNamed(item), column: toColumn(key)},
					),
			);
	const has = (side: string): boolean => found.some(({role}) => role === side);
	if (!has('question') || !has('answer') || !found.every(({role, column}) => role && column)) return undefined;
	return {
		header: header === undefined ? undefined : String(header) === 'true',
		roles: found as ColumnsSetting['roles'],
	};
}

/** -1 when the header has no such name. */
export function indexOfColumn(column: string | number, names: readonly string[]): number {
	if (typeof column === 'number') return column - 1;
	return names.findIndex(name => foldLetters(name.trim()) === foldLetters(column));
}

/** Columns that the setting leaves out stay as they were guessed, unless it gives their field to another. */
export function applyColumnsSetting(
	{roles}: ColumnsSetting,
	guessed: readonly Column[],
	names: readonly string[],
): Column[] {
	const given = new Map(roles.map(({role, column}) => [indexOfColumn(column, names), role]));
	const fields = Array.from(
		{length: Math.max(guessed.length, ...[...given.keys()].map(index => index + 1))},
		(_, index) => fieldNames.find(name => name === given.get(index)),
	);
	return fields.map((field, index): Column => {
		const role = given.get(index);
		const old = guessed[index] ?? {};
		if (role === 'option' || (field === 'wrong' && old.isOption)) return {field: 'wrong', isOption: true};
		if (field || role === 'skip') return {field};
		if (role === 'article' || (!role && old.articleOf)) {
			return {...extraColumn(names, index), articleOf: sideOfArticle(fields, names, index)};
		}
		if (role === 'reading') return {extra: names[index] || 'Reading', isReading: true};
		if (role) return role === 'extra' ? extraColumn(names, index) : {extra: role};
		return old.field && fields.includes(old.field) ? extraColumn(names, index) : old;
	});
}

export function roleOf({field, extra, isOption, isReading, articleOf}: Column): Role {
	if (isOption) return 'option';
	return field ?? (isReading ? 'reading' : articleOf ? 'article' : extra ? 'extra' : 'skip');
}
