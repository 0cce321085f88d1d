import type {Place} from '../../../model/note.js';
import {countOf} from '../../../support/collections.js';
import {loadLibrary} from '../../../support/libraries.js';
import {endOfLine} from '../../../support/text.js';
import {limits} from '../../limits.js';

/** Cells keep their outer spaces, which tell a separating comma from one in a sentence. */
export type Row = Place & {cells: string[]; isQuoted: boolean};

const longestLine = limits.fieldLength * 10;

/** Keeps the search for the end of a row from running over the whole file again and again. */
const mostMultilineCells = 32;

function closingQuote(text: string, opening: number): number {
	let quote = text.indexOf('"', opening + 1);
	while (quote !== -1 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
	return quote;
}

/** Where the row ends if it has quoted cells and all of them are proper CSV. */
function endOfQuotedRow(text: string, start: number, separator: string): number | undefined {
	let lineEnd = endOfLine(text, start);
	let line = text.slice(0, lineEnd);
	let cursor = start;
	let quotedCells = 0;
	let multilineCells = 0;
	while (multilineCells <= mostMultilineCells) {
		while (text[cursor] === ' ' && !text.startsWith(separator, cursor)) cursor++;
		if (text[cursor] === '"') {
			cursor = closingQuote(text, cursor) + 1;
			if (cursor === 0) return undefined;
			quotedCells++;
			if (cursor > lineEnd) {
				multilineCells++;
				lineEnd = endOfLine(text, cursor);
				line = text.slice(0, lineEnd);
			}
			while (text[cursor] === ' ' && !text.startsWith(separator, cursor)) cursor++;
			if (cursor < lineEnd && !text.startsWith(separator, cursor)) return undefined;
		}
		const next = line.indexOf(separator, cursor);
		if (next === -1) return quotedCells > 0 ? lineEnd : undefined;
		cursor = next + separator.length;
	}
	return undefined;
}

/** Whether two stray quotes have paired up by chance, which shows in each line between them being a whole row. */
function swallowsRows(lines: readonly string[], separator: string): boolean {
	const rows = lines.filter(line => line.trim() !== '');
	const width = rows[0]?.split(separator).length ?? 0;
	const isWholeRow = (row: string): boolean =>
		row.split(separator).length === width && countOf(row, character => character === '"') <= 1;
	return width >= 2 && rows.length >= 2 && width + rows.length > 4 && rows.every(isWholeRow);
}

/** Fills in the cells of the properly quoted rows, in one run of the parser where it agrees about their ends. */
function parseQuoted(text: string, rows: readonly Row[], delimiter: string): void {
	const source = rows.map(({start, end}) => text.slice(start, end)).join('\n');
	const {parse} = loadLibrary('csv-parse/sync');
	let records: string[][] = [];
	try {
		records = parse(source, {
			delimiter,
			record_delimiter: '\n',
			trim: true,
			relax_quotes: true,
			relax_column_count: true,
		});
	} catch {
		// One row is at fault, and the halving below finds it.
	}
	if (records.length === rows.length) {
		for (const [index, row] of rows.entries()) row.cells = records[index] ?? [];
	} else if (rows.length > 1) {
		parseQuoted(text, rows.slice(0, rows.length >> 1), delimiter);
		parseQuoted(text, rows.slice(rows.length >> 1), delimiter);
	} else if (rows[0]) {
		Object.assign(rows[0], {cells: source.split(delimiter), isQuoted: false});
	}
}

/** The rows that aren't blank. A row whose quotes are not proper CSV is one line, split as it stands. */
export function splitRows(text: string, separator: string): Row[] {
	const rows: Row[] = [];
	for (let start = 0, line = 1; start < text.length; line++) {
		const lineEnd = endOfLine(text, start);
		const content = text.slice(start, lineEnd);
		const isTooLong = content.length > longestLine;
		const mayBeQuoted = !isTooLong && content.includes('"') && !content.startsWith('# ');
		const end = mayBeQuoted ? endOfQuotedRow(text, start, separator) : undefined;
		const lines = end === undefined ? [] : text.slice(start, end).split('\n');
		if (end !== undefined && !swallowsRows(lines, separator)) {
			rows.push({line, start, end, cells: [], isQuoted: true});
			line += lines.length - 1;
			start = end + 1;
		} else {
			rows.push({line, start, end: lineEnd, cells: isTooLong ? [content] : content.split(separator), isQuoted: false});
			start = lineEnd + 1;
		}
	}
	const quoted = rows.filter(row => row.isQuoted);
	if (quoted.length > 0) parseQuoted(text, quoted, separator);
	for (const {cells} of rows) while (cells.at(-1)?.trim() === '') cells.pop();
	return rows.filter(row => row.cells.length > 0);
}

function quoteCell(cell: string): string {
	return `"${cell.replaceAll('"', '""')}"`;
}

/** A row that `splitRows` reads back as these cells. */
export function joinRow(cells: readonly string[], separator: string, quotesAll = false): string {
	const mark = separator.trim() || separator;
	const needsQuotes = (cell: string): boolean => /["\n]|^#/.test(cell) || cell.includes(mark);
	return cells.map(cell => (quotesAll || needsQuotes(cell) ? quoteCell(cell) : cell)).join(separator);
}

/** The cells of a row as they are written, with their quotes and spaces. */
function writtenCells(source: string, separator: string): string[] {
	const cells: string[] = [];
	for (let start = 0; start <= source.length; ) {
		const opening = /^ *"/.exec(source.slice(start, start + 80))?.[0].length;
		const next = source.indexOf(
			separator,
			opening ? Math.max(start, closingQuote(source, start + opening - 1)) : start,
		);
		cells.push(source.slice(start, next === -1 ? undefined : next));
		start = next === -1 ? Number.POSITIVE_INFINITY : next + separator.length;
	}
	return cells;
}

/** The row with new text in some cells. The others stay exactly as they are written. */
export function replaceCells(text: string, row: Row, separator: string, changes: ReadonlyMap<number, string>): string {
	const source = text.slice(row.start, row.end);
	const cells = row.isQuoted ? writtenCells(source, separator) : source.split(separator);
	for (const [index, cell] of changes) {
		const old = cells[index] ?? '';
		const before = old.length - old.trimStart().length;
		const after = old.trim() && old.slice(old.trimEnd().length);
		cells[index] = old.slice(0, before) + joinRow([cell], separator, row.isQuoted && old[before] === '"') + after;
	}
	return Array.from(cells, cell => cell ?? '').join(separator);
}
