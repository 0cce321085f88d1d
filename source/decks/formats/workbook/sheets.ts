// The sheets of an .xlsx file, as rows of the text that a spreadsheet shows.

import {posix} from 'node:path';
import {UserError} from '../../../support/errors.js';
import {formatCount} from '../../../support/text.js';
import {limits, tooMany} from '../../limits.js';
import {readStyles, type Style, showNumber} from './styles.js';
import {textGatherer, unescapeCell, walkXml} from './xml.js';
import {unzipWorkbook} from './zip.js';

export type SheetRow = {number: number; cells: string[]; isBold: boolean};

/** `isTopFrozen` says that the first rows stay in view, as a header does. */
export type Sheet = {name: string; rows: SheetRow[]; isTopFrozen: boolean};

type Book = {strings: string[]; styles: Style[]; countsFrom1904: boolean; cellsLeft: number; rowsLeft: number};

/** `C7` is column 2 from 0, in row 7. */
function placeOf(reference: string): {column: number; row: number} {
	const [, letters = '', digits] = /^\$?([A-Z]{0,3})\$?(\d*)/.exec(reference) ?? [];
	return {
		column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
		row: Number(digits),
	};
}

function show(value: string, type: string | undefined, style: Style | undefined, book: Book): string {
	if (type === 's') return book.strings[Number.parseInt(value, 10)] ?? '';
	if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
	if (type === 'd') return value.replace(/T00:00:00.*/, '');
	// A formula that failed, as with #N/A, has nothing to learn.
	if (type === 'e') return '';
	return type === 'str' || type === 'inlineStr'
		? unescapeCell(value)
		: showNumber(value, style?.format, book.countsFrom1904);
}

function spend(book: Book, cells: number): void {
	book.cellsLeft -= cells;
	if (book.cellsLeft < 0) throw tooManyCells();
}

function tooManyCells(): UserError {
	return new UserError(
		`the workbook has more than the limit of ${formatCount(limits.workbookCells)} cells; split it up`,
	);
}

function setCell(row: SheetRow, column: number, text: string, book: Book): void {
	if (column >= limits.fieldsInCard) return;
	spend(book, Math.max(1, column - row.cells.length));
	while (row.cells.length < column) row.cells.push('');
	row.cells[column] = text;
}

/** Empty cells and rows that name their own places. Styled ones fill whole sheets, and take long to parse. */
const blanks = /<(c|row) (?=[^<>]*\br=)[^<>]*(?:\/>|><\/\1>)/g;

/** Refuses a sheet with more marks than its cells could need, before any is parsed. */
function withoutBlanks(xml = ''): string {
	const rest = xml
		.replaceAll(blanks, '')
		.replaceAll(blanks, '')
		.replaceAll(/(?:<c\/>)+(?=<\/row>)|<row\/>/g, '');
	const marks = /<(?:\w+:)?(?:c|row)\b/g;
	for (let count = 0; marks.test(rest); count++) if (count > limits.workbookCells) throw tooManyCells();
	return rest;
}

function readSheet(name: string, xml: string | undefined, book: Book): Sheet {
	const sheet: Sheet = {name, rows: [], isTopFrozen: false};
	const byNumber = new Map<number, SheetRow>();
	let row: SheetRow = {number: 0, cells: [], isBold: true};
	let cell = {column: -1, type: '' as string | undefined, style: undefined as Style | undefined, value: ''};
	const runs = textGatherer(text => {
		cell.value += text;
	});
	walkXml(withoutBlanks(xml), {
		open(element, attributes) {
			const {r, t, s, state, ySplit, ref = ''} = attributes;
			runs.open(element, attributes);
			if (element === 'row') {
				row = {number: Number(r) || row.number + 1, cells: [], isBold: true};
				cell.column = -1;
			} else if (element === 'c') {
				cell = {
					column: r ? Math.max(0, placeOf(r).column) : cell.column + 1,
					type: t,
					style: book.styles[Number(s)],
					value: '',
				};
			} else if (element === 'pane') {
				sheet.isTopFrozen = !!state?.startsWith('frozen') && Number(ySplit) > 0;
			} else if (element === 'mergeCell') {
				// A cell that is merged down a column, as a topic often is, holds for each of its rows.
				const from = placeOf(ref);
				const to = placeOf(ref.split(':')[1] ?? '');
				const text = byNumber.get(from.row)?.cells[from.column];
				if (!text || from.column !== to.column || !(to.row > from.row)) return;
				spend(book, to.row - from.row);
				for (let number = from.row + 1; number <= to.row; number++) {
					const below = byNumber.get(number);
					if (below) setCell(below, from.column, text, book);
				}
			}
		},
		text(text, parents) {
			if (parents.at(-1) === 'v') cell.value += text;
			else runs.text(text, parents);
		},
		close(element) {
			if (element === 'row' && row.cells.length > 0) {
				if (--book.rowsLeft < 0) throw new UserError(tooMany('rows', limits.workbookRows));
				byNumber.set(row.number, row);
			}
			const text = element === 'c' ? show(cell.value, cell.type, cell.style, book).trim() : '';
			if (text === '') return;
			setCell(row, cell.column, text, book);
			row.isBold &&= !!cell.style?.isBold;
		},
	});
	return {...sheet, rows: [...byNumber.values()]};
}

function readStrings(xml: string | undefined): string[] {
	const strings: string[] = [];
	const runs = textGatherer(text => {
		strings[strings.length - 1] += text;
	});
	walkXml(xml, {
		open(name, attributes) {
			if (name === 'si') strings.push('');
			runs.open(name, attributes);
		},
		text: runs.text,
	});
	return strings.map(unescapeCell);
}

/** The sheets that are not hidden, without their empty rows. */
export function readSheets(bytes: Buffer): Sheet[] {
	const files = unzipWorkbook(bytes);
	const read = (name: string): string | undefined => files.get(name.toLowerCase());
	const paths = new Map<string | undefined, string>();
	walkXml(read('xl/_rels/workbook.xml.rels'), {
		open(_, {Id, Target = '', Type = ''}) {
			const path = posix.resolve('/xl', Target).slice(1);
			paths.set(Id, path).set(posix.basename(Type), path);
		},
	});
	const workbook = read('xl/workbook.xml');
	if (workbook === undefined) throw new Error('it holds no workbook');
	const book: Book = {
		strings: readStrings(read(paths.get('sharedStrings') ?? 'xl/sharedStrings.xml')),
		styles: readStyles(read(paths.get('styles') ?? 'xl/styles.xml')),
		countsFrom1904: false,
		cellsLeft: limits.workbookCells,
		rowsLeft: limits.workbookRows,
	};
	const sheets: Sheet[] = [];
	walkXml(workbook, {
		open(element, attributes) {
			if (element === 'workbookPr') book.countsFrom1904 = /^(?:1|true)$/.test(attributes.date1904 ?? '');
			if (element !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
			const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
			sheets.push(readSheet(attributes.name ?? '', read(paths.get(id) ?? ''), book));
		},
	});
	return sheets;
}
