// Finds the header of a table and what its columns hold, for delimited text, workbooks and Markdown alike.

import type {ColumnsSetting} from '../../model/deck-settings.js';
import type {Place} from '../../model/note.js';
import {countOf} from '../../support/collections.js';
import {limits} from '../limits.js';
import {areTagLists, type Column, columnsNamedBy, columnsUnder} from './columns.js';
import {applyColumnsSetting, indexOfColumn} from './columns-setting.js';
import {isHeadingWord} from './field-names.js';

export type TableRow = Place & {cells: readonly string[]};

/** `setting` says whether the `columns` setting was used, or names a column which this table lacks. */
export type Layout = {columns: readonly Column[]; header?: TableRow; setting?: 'used' | 'unmet'};

/** How far down a header may stand, under a title and the like. */
const headerSearchRows = 10;
const widestHeader = 100;

const filledIn = ({cells}: TableRow): number => countOf(cells, cell => cell.trim());

function findNamedHeader(rows: readonly TableRow[]): Layout | undefined {
	for (const [index, row] of rows.slice(0, headerSearchRows).entries()) {
		const columns = row.cells.length <= widestHeader ? columnsNamedBy(row.cells) : undefined;
		if (!columns) continue;
		// `front,back,Opposites` is a card when other rows share its category.
		const third = columns.length === 3 && !columns[2]?.field ? row.cells[2]?.trim() : undefined;
		if (third && rows.some(other => other !== row && other.cells[2]?.trim() === third)) return undefined;
		// Rows as wide as this one are cards, so this is a card among them.
		if (rows.slice(0, index).some(above => filledIn(above) >= filledIn(row))) return undefined;
		return {columns, header: row};
	}
	return undefined;
}

/** `Date,Event` over rows of years is a header, though it names neither a question nor an answer. */
function looksLikeHeader(row: TableRow, below: readonly TableRow[]): boolean {
	const names = row.cells.map(cell => cell.trim());
	if (below.length === 0 || names.length > widestHeader || new Set(names).size < names.length) return false;
	// In `Spanish,español` and `date,fecha`, one word translates the other.
	const isAllHeadings = names.every((name, index) => isHeadingWord(name) || (index === 0 && /^#?$/.test(name)));
	const isCapitalised = (cell = ''): boolean => /^\p{Lu}/u.test(cell.trim());
	const standsOver = (index: number, isOfKind: (cell: string) => boolean): boolean =>
		below.slice(0, 50).every(({cells}) => isOfKind(cells[index]?.trim() ?? ''));
	const isOverNumbers = (name: string, index: number): boolean =>
		/^\p{L}/u.test(name) && standsOver(index, cell => /^\D{0,10}\d[^\p{L}]*\p{L}{0,4}$|\b\d{3,4}$/u.test(cell));
	if (!isAllHeadings) {
		const isUnique = (name: string, index: number): boolean => standsOver(index, cell => cell !== name);
		if (names.length > 2 && countOf(names, isHeadingWord) * 3 >= names.length * 2 && names.every(isCapitalised))
			return names.every(isUnique);
		const areLabels = names.every(name => isCapitalised(name) && /^\p{L}+(?: \p{L}+){0,2}$/u.test(name));
		return areLabels && names.some((name, index) => isHeadingWord(name) && isOverNumbers(name, index));
	}
	const standsOut = (name: string, index: number): boolean =>
		isOverNumbers(name, index) || (names.every(isCapitalised) && standsOver(index, cell => !isCapitalised(cell)));
	return names.length > 2 ? !below.some(({cells}) => cells[2]?.trim() === names[2]) : names.some(standsOut);
}

function isNumbers(rows: readonly TableRow[], column: number): boolean {
	const cellOf = ({cells}: TableRow): string => cells[column]?.trim() ?? '';
	return rows.some(cellOf) && rows.every(row => /^(?:-?\d+(?:[.,]\d+)?)?$/.test(cellOf(row)));
}

const pronunciation =
	/^(?:[\p{Script=Hiragana}\p{Script=Katakana}ー\P{L}]+|(?=.*(?:[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]|[a-z][1-5]))[\p{Script=Latin}\P{L}]+)$/u;

/** `山,やま,mountain` is a word, its reading and its meaning. In `山,やま,Nature`, the last would come again. */
function hasReadings(rows: readonly TableRow[]): boolean {
	const isRead = ({cells: [word = '', reading = '']}: TableRow): boolean =>
		(/[\u3040-\u9fff]/.test(word) && (pronunciation.test(reading) || reading === '')) ||
		/^\s*[/[].*[/\]]\s*$/.test(reading);
	const meanings = new Set(rows.map(({cells}) => cells[2]));
	return countOf(rows, isRead) >= rows.length * 0.8 && meanings.size > rows.length * 0.8 && !isNumbers(rows, 2);
}

/** So many fit on the results, however few cards each has. */
const fewCategories = 12;

/** A column that would give the category holds only tags, if it has several in a cell or nearly one for each card. */
function withTagColumns({columns, header}: Layout, rows: readonly TableRow[]): Column[] {
	return columns.map((column, index) => {
		if (column.field !== 'category' || (header && !column.isAlsoTags)) return column;
		const cells = rows.slice(0, 500).flatMap(row => (row === header ? [] : (row.cells[index]?.trim() ?? '')));
		const areTooMany = new Set(cells).size > Math.max(fewCategories, cells.length / 2);
		const areLists = areTagLists(cells) || (column.isAlsoTags && (areTooMany || cells.some(cell => /[,;]/.test(cell))));
		return areLists ? {field: 'tags'} : column;
	});
}

/** Without a header: question, answer and category, after a column that numbers the rows. */
function byPosition(rows: readonly TableRow[], count: number): Column[] {
	const whole = rows.filter(row => row.cells.length === count);
	const isNumbered = count > 2 && isNumbers(whole, 0) && (count > 3 || whole.every(row => row.cells[1]?.endsWith('?')));
	const category = isNumbers(whole, isNumbered ? 3 : 2) ? undefined : 'category';
	const first: Column[] =
		count > 2 && !isNumbered && whole.length > 0 && hasReadings(whole)
			? [{field: 'question'}, {extra: 'Reading', isReading: true}, {field: 'answer'}]
			: [...(isNumbered ? [{}] : []), {field: 'question'}, {field: 'answer'}, {field: category}];
	return Array.from(
		{length: Math.min(count, limits.fieldsInCard)},
		(_, index) => first[index] ?? {extra: `Column ${index + 1}`},
	);
}

type Clues = {
	setting?: ColumnsSetting;
	/** The file itself marks its first row as a header. */
	hasHeader?: boolean;
	/** How many columns a table with no header has. */
	countColumns(): number;
};

export function findLayout(rows: readonly TableRow[], {setting, hasHeader, countColumns}: Clues): Layout {
	const top = rows.slice(0, headerSearchRows);
	// Only a header can say what each of them asks for.
	const hasSeveralAnswers = countOf(setting?.roles ?? [], ({role}) => role === 'answer') > 1;
	const under = (header: TableRow | undefined): Layout | undefined =>
		header && {header, columns: columnsUnder(header.cells.slice(0, widestHeader))};
	const guess = (): Layout | undefined => {
		const first = top.find(row => filledIn(row) > 1);
		const isHeader =
			first &&
			(hasHeader ||
				setting?.header ||
				hasSeveralAnswers ||
				looksLikeHeader(first, rows.slice(rows.indexOf(first) + 1)));
		return findNamedHeader(rows) ?? (isHeader ? under(first) : undefined);
	};
	const meets = (names: readonly string[]): boolean =>
		!!setting?.roles.every(({column}) => indexOfColumn(column, names) !== -1);
	const named = meets([]) ? undefined : under(top.find(row => meets(row.cells)));
	const layout = named ??
		(setting?.header === false ? undefined : guess()) ?? {columns: byPosition(rows, countColumns())};
	const names = layout.header?.cells ?? [];
	const columns = withTagColumns(layout, rows);
	if (!setting || !meets(names)) return {header: layout.header, columns, setting: setting && 'unmet'};
	return {header: layout.header, columns: applyColumnsSetting(setting, columns, names), setting: 'used'};
}
