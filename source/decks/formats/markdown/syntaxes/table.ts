// A Markdown table, read as a sheet is.

import {mayHoldPatternGaps} from '../../../../content/pattern-gaps.js';
import {countOf} from '../../../../support/collections.js';
import {limits, tooMany} from '../../../limits.js';
import {emptyDeck, type ParsedDeck} from '../../../parsed-deck.js';
import {error, type Problem, report, warning} from '../../../problems.js';
import {fieldsNamedBy, namesSideSurely} from '../../../tables/field-names.js';
import {findLayout, type TableRow} from '../../../tables/layout.js';
import {hasSeveralSides, readTable} from '../../../tables/read-table.js';
import type {Block, Page, Syntax, Table} from '../page.js';

type Cell = {text: string; start: number; end: number};

function cellsAt(page: Page, index: number): Cell[] {
	const cells = Array.from(
		`${page.line(index)}|`.matchAll(/((?:\\.|[^\\|])*\\?)\|/g),
		({1: written = '', index: column}): Cell => {
			const start = page.offsetOf(index) + column;
			return {
				text: written
					.trim()
					.replaceAll('\\|', '|')
					.replaceAll(/ ?<br ?\/?> ?/gi, '\n'),
				start,
				end: start + written.length,
			};
		},
	);
	return cells.slice(cells[0]?.text === '' ? 1 : 0, cells.at(-1)?.text === '' ? -1 : undefined);
}

function isDelimiterRow(line: string): boolean {
	return line.includes('|') && line.includes('-') && /^[\s|:-]+$/.test(line);
}

export const findTable: Syntax = (page, first, above) => {
	if (page.rules.tables === 'none' || !page.line(first).includes('|') || !isDelimiterRow(page.line(first + 1)))
		return undefined;
	let end = first + 2;
	while (page.line(end).includes('|')) end++;
	// A table may be part of a question, or hold its gaps.
	const isInCard = page.rules.isTagged && mayHoldPatternGaps(page.lines.slice(first, end).join());
	const isQuestion = page.line(end).trim().startsWith(page.rules.plugin.multiLine);
	return isInCard || isQuestion ? undefined : {end, table: {first, end, above}};
};

function headsCards(names: readonly string[]): boolean {
	const sides = names.filter((_, index) => /^(?:question|answer)$/.test(fieldsNamedBy(names)?.[index] ?? ''));
	return sides.length === 2 && sides.every(namesSideSurely);
}

/** The table that takes a file past the limit. It is on bars, which can be counted before any cell is made. */
function pastLimit(page: Page, tables: readonly Table[]): Table | undefined {
	let bars = 0;
	return tables.find(({first, end}) =>
		page.lines.slice(first, end).some(line => {
			for (let at = line.indexOf('|'); at !== -1; at = line.indexOf('|', at + 1)) bars++;
			return bars > limits.markdownBars;
		}),
	);
}

/** Its blocks go to `read.blocks`, and the rest to `read.parsed`. */
function readOne(page: Page, {first, end, above}: Table, read: TablesRead): void {
	const indexes = Array.from({length: end - first - 1}, (_, row) => (row === 0 ? first : first + row + 1));
	const cells = new Map(indexes.map(index => [index + 1, cellsAt(page, index)]));
	const rows = indexes.map(
		(index): TableRow => ({
			line: index + 1,
			start: page.offsetOf(index),
			end: page.endOf(index),
			cells: cells.get(index + 1)?.map(cell => cell.text) ?? [],
		}),
	);
	const names = rows[0]?.cells ?? [];
	for (const {line} of rows.filter(row => row.cells.findLastIndex(Boolean) >= names.length))
		read.remarks.push(warning(line, 'this row has more cells than the header; write \\| for a bar inside a cell'));
	const filled = rows.filter(row => row.cells.some(Boolean));
	const layout = findLayout(filled, {
		setting: page.rules.columns,
		hasHeader: countOf(names, Boolean) > 1,
		countColumns: () => names.length,
	});
	for (const note of readTable(filled, layout, read.parsed)) {
		const fields = (hasSeveralSides(layout) ? [] : layout.columns).flatMap(({field}, column) => {
			const cell = cells.get(note.line)?.[column];
			return cell && (field === 'question' || field === 'answer')
				? {...page.fieldBetween(field, cell.start, cell.end), lines: [note[field]]}
				: [];
		});
		const own = note.category ? {category: note.category, isFiledByTag: false} : {};
		read.blocks.push(
			page.block(note.line - 1, note.line - 1, above, {layout: 'foreign', kind: 'basic', fields, note, ...own}),
		);
	}
}

type TablesRead = {blocks: Block[]; remarks: Problem[]; parsed: ParsedDeck};

/** A table whose header doesn't say so is cards only in a file that is meant for cards and has no `others`. */
export function readTables(page: Page, tables: readonly Table[], others: readonly Block[]): TablesRead {
	const read: TablesRead = {blocks: [], remarks: [], parsed: emptyDeck()};
	const {rules} = page;
	const tooLarge = pastLimit(page, tables);
	if (tooLarge) report(read.parsed, error(tooLarge.first + 1, tooMany('bars in tables', limits.markdownBars)));
	const takesAny = rules.tables === 'any' && (others.length === 0 || !!rules.columns);
	const isDeckOfOurs = !rules.isTagged && others.some(({layout}) => layout === 'marked');
	for (const table of tooLarge ? [] : tables) {
		const names = cellsAt(page, table.first)
			.slice(0, 100)
			.map(cell => cell.text);
		if (names.length > 1 && (takesAny || headsCards(names))) readOne(page, table, read);
		else if ((rules.tables === 'any' || isDeckOfOurs) && names.length === 2)
			read.remarks.push(
				warning(table.first + 1, 'this table was not read; if it holds cards, head it with Question and Answer'),
			);
	}
	return read;
}
