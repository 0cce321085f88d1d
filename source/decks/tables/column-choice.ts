// Columns as the learner chooses them on a preview of a table.

import type {Fields} from '../../model/note.js';
import {groupBy} from '../../support/collections.js';
import {emptyDeck} from '../parsed-deck.js';
import type {TablePreview} from './columns.js';
import {applyColumnsSetting, indexOfColumn, type Role, roleOf} from './columns-setting.js';
import {notesOfRow, withKeysRead} from './read-table.js';

export type ColumnChoice = {hasHeader: boolean; roles: readonly Role[]};

export function choiceOf({rows, hasHeader, columns}: TablePreview): ColumnChoice {
	const length = Math.max(...rows.map(cells => cells.findLastIndex(Boolean) + 1));
	return {hasHeader, roles: Array.from({length}, (_, index) => roleOf(columns[index] ?? {}))};
}

export function faultOf({roles}: ColumnChoice): string | undefined {
	const side = (['question', 'answer'] as const).find(side => !roles.includes(side));
	return side && `Make a column the ${side}.`;
}

export function namesOf({rows}: TablePreview, {hasHeader}: ColumnChoice): readonly string[] {
	return (hasHeader && rows[0]) || [];
}

export function notesOf(table: TablePreview, choice: ColumnChoice): Fields[] {
	const roles = choice.roles.map((role, index) => ({role, column: index + 1}));
	const columns = applyColumnsSetting({roles}, [], namesOf(table, choice));
	const rows = table.rows.map(cells => ({cells, line: 0, start: 0, end: 0}));
	const layout = {columns, header: choice.hasHeader ? rows.shift() : undefined};
	return withKeysRead(
		rows.flatMap(row => notesOfRow(row, layout)),
		layout,
		emptyDeck(),
	);
}

/** By name where that is beyond doubt, so that the choice outlives a column that is added or moved. */
export function settingOf(table: TablePreview, choice: ColumnChoice): object {
	const names = namesOf(table, choice);
	const columns = choice.roles.map((role, index) => {
		const name = names[index]?.trim() ?? '';
		return {role, column: /\p{L}/u.test(name) && indexOfColumn(name, names) === index ? name : index + 1};
	});
	const byRole = [...groupBy(columns, ({role}) => role)].map(([role, held]) => [
		role,
		held.length === 1 ? held[0]?.column : held.map(({column}) => column),
	]);
	return {header: choice.hasHeader, ...Object.fromEntries(byRole)};
}
