import {countOf} from '../../../support/collections.js';
import {type Column, columnsNamedBy} from '../../columns.js';
import type {FieldName} from '../../parsed-deck.js';
import type {Row} from './rows.js';
import {commonest} from './separator.js';

/** What each column of a file holds, decided once for the whole file. */
export type Layout = {columns: readonly Column[]; header?: Row};

/** How far down a header may stand, under a title and the like. */
const headerSearchRows = 5;
const widestHeader = 100;

function findHeader(rows: readonly Row[]): Layout | undefined {
	for (const [index, row] of rows.slice(0, headerSearchRows).entries()) {
		const columns = row.cells.length <= widestHeader ? columnsNamedBy(row.cells) : undefined;
		if (!columns) continue;
		// `front,back,Opposites` is a card when other rows share its category.
		const third = columns.length === 3 && !columns[2]?.field ? row.cells[2]?.trim() : undefined;
		if (third && rows.some(other => other !== row && other.cells[2]?.trim() === third)) return undefined;
		// Rows as wide as this one are cards, so this is a card among them.
		const above = rows.slice(0, index);
		if (above.some(({cells}) => countOf(cells, cell => cell.trim()) >= countOf(row.cells, cell => cell.trim())))
			return undefined;
		return {columns, header: row};
	}
	return undefined;
}

/** Cells, not counting those split off by a comma that reads as part of a sentence or a number. */
function tightWidth({cells, isQuoted}: Row): number {
	const continuesText = (cell: string, index: number): boolean =>
		index > 0 && (cell.startsWith(' ') || (/^\d{3}\b/.test(cell) && /\d$/.test(cells[index - 1] ?? '')));
	return cells.length - (isQuoted ? 0 : cells.filter(continuesText).length);
}

function columnCount(rows: readonly Row[], separator: string): number {
	const widths = commonest(rows.map(row => row.cells.length));
	const [width = 3] = widths;
	if (separator !== ',') return widths.includes(3) ? 3 : Math.min(...widths, width);
	// Beside rows of two cells, a third that always follows a comma and a space, or a digit, is part of the answer.
	if (rows.some(row => row.cells.length === 2) && rows.every(row => tightWidth(row) === 2)) return 2;
	if (widths.length <= 1 && width <= 3) return width;
	// A tie, or more columns than a card needs: commas in the text are the likely cause.
	const tight = Math.min(...commonest(rows.map(tightWidth)));
	return tight > 1 ? tight : Math.min(...widths, 3);
}

function isNumbers(rows: readonly Row[], column: number): boolean {
	const cells = rows.map(row => row.cells[column]?.trim()).filter(Boolean);
	return cells.length > 0 && cells.every(cell => /^-?\d+(?:[.,]\d+)?$/.test(cell ?? ''));
}

export function findLayout(rows: readonly Row[], separator: string): Layout {
	const named = findHeader(rows);
	if (named) return named;
	const split = rows.filter(row => row.cells.length > 1);
	const count = columnCount(split, separator);
	const whole = split.filter(row => row.cells.length === count);
	const isNumbered = count > 2 && isNumbers(whole, 0) && (count > 3 || whole.every(row => row.cells[1]?.endsWith('?')));
	const category = isNumbers(whole, isNumbered ? 3 : 2) ? undefined : 'category';
	const fields: Array<FieldName | undefined> = [...(isNumbered ? [undefined] : []), 'question', 'answer', category];
	return {columns: Array.from({length: count}, (_, index) => ({field: fields[index]}))};
}
