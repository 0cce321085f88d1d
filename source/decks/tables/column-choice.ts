// Columns as the learner chooses them on a preview of a table.

import type {Fields} from '../../model/note.js';
import {countOf, groupBy} from '../../support/collections.js';
import {setDeckSetting} from '../settings/resolve.js';
import {applyColumnsSetting, indexOfColumn, type Role, roleOf} from './columns-setting.js';
import {noteOfRow, type TablePreview} from './read-table.js';

export type ColumnChoice = {hasHeader: boolean; roles: readonly Role[]};

export function choiceOf({rows, hasHeader, columns}: TablePreview): ColumnChoice {
	const length = Math.max(...rows.map(cells => cells.findLastIndex(Boolean) + 1));
	return {hasHeader, roles: Array.from({length}, (_, index) => roleOf(columns[index] ?? {}))};
}

export function faultOf({roles}: ColumnChoice): string | undefined {
	const side = (['question', 'answer'] as const).find(side => countOf(roles, role => role === side) !== 1);
	return side && `Make ${roles.includes(side) ? 'only ' : ''}one column the ${side}.`;
}

export function namesOf({rows}: TablePreview, {hasHeader}: ColumnChoice): readonly string[] {
	return (hasHeader && rows[0]) || [];
}

export function notesOf(table: TablePreview, choice: ColumnChoice): Fields[] {
	const roles = choice.roles.map((role, index) => ({role, column: index + 1}));
	const columns = applyColumnsSetting({roles}, [], namesOf(table, choice));
	return table.rows
		.slice(Number(choice.hasHeader))
		.map(cells => noteOfRow({cells, line: 0, start: 0, end: 0}, {columns}));
}

/** By name where that is beyond doubt, so that the choice outlives a column that is added or moved. */
function settingOf(table: TablePreview, choice: ColumnChoice): object {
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

/** The choice goes into the folder's settings, as the deck may be a workbook or somebody else's file. */
export function saveChoice(deckPath: string, opened: string, table: TablePreview, choice: ColumnChoice): void {
	setDeckSetting(deckPath, 'columns', settingOf(table, choice), opened);
}
