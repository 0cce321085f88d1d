import {blankNote, type Note} from '../../model/note.js';
import {excerpt} from '../../support/text.js';
import {error, type ParsedDeck, report, warning} from '../parsed-deck.js';
import {type Column, fillColumn, joinArticles} from './columns.js';
import {languageNamedBy} from './field-names.js';
import type {Layout, TableRow} from './layout.js';
import {namesOptions, resolveOptions} from './options.js';

/** The top of a file's first table, on which the learner can choose its columns. */
export type TablePreview = {rows: ReadonlyArray<readonly string[]>; hasHeader: boolean; columns: readonly Column[]};

export const previewRows = 12;

export function noteOfRow(row: TableRow, {columns, header}: Layout, textOf: (cell: string) => string = String): Note {
	const note = blankNote(row);
	for (let index = 0; index < Math.min(row.cells.length, columns.length); index++) {
		fillColumn(note, columns[index] as Column, textOf(row.cells[index] ?? ''));
	}
	if (note.extras) joinArticles(note, columns);
	if (note.wrong && header?.cells.some(namesOptions)) resolveOptions(note, 1);
	return note;
}

/** The rows under the header. Says what was taken for a title or had to be guessed, and keeps a preview. */
export function bodyOf<Row extends TableRow>(
	rows: readonly Row[],
	layout: Layout,
	parsed: ParsedDeck,
	where = '',
): Row[] {
	const {header, columns, isSettingUnmet} = layout;
	const start = rows.indexOf(header as Row);
	const warn = (line: number | undefined, message: string): void => report(parsed, warning(line ?? 1, where + message));
	for (const {line, cells} of rows.slice(0, Math.max(0, start))) {
		if (cells.filter(Boolean).length > 1 || cells[0]?.includes('\n')) {
			warn(line, 'taken for a title; if it is a card, move it below the header');
		}
	}
	if (isSettingUnmet) warn(rows[0]?.line, 'the "columns" setting names a column that is not here, and was not used');
	if (!header && columns.length > 3 && isSettingUnmet === false) {
		warn(
			rows[0]?.line,
			`no header names these ${columns.length} columns, so they were read in order; add one, or set "columns"`,
		);
	}
	const languages = ['question', 'answer'].map(side =>
		languageNamedBy(header?.cells[columns.findIndex(({field}) => field === side)] ?? ''),
	);
	if (languages.some(Boolean)) parsed.language ??= languages.join();
	const top = rows.slice(Math.max(0, start), Math.max(0, start) + previewRows);
	if (top.length > 0) parsed.table ??= {rows: top.map(({cells}) => cells.slice(0, 100)), hasHeader: !!header, columns};
	return rows.slice(start + 1);
}

/** The notes of a table whose cells are beyond doubt, as a workbook's are. `where` starts each message. */
export function readTable(rows: readonly TableRow[], layout: Layout, parsed: ParsedDeck, where = ''): Note[] {
	const headerText = layout.header?.cells.join();
	return bodyOf(rows, layout, parsed, where).flatMap(row => {
		const note = noteOfRow(row, layout);
		if (note.question && note.answer) return row.cells.join() === headerText ? [] : note;
		// A row with nothing but its number is an empty one.
		if (!note.question && !note.answer && !/\p{L}/u.test(row.cells.join())) return [];
		const fault = note.question ? `no answer for "${excerpt(note.question)}"` : 'the question is empty';
		report(parsed, error(row.line, `${where}${fault}; fill it in, or remove the row`));
		return [];
	});
}
