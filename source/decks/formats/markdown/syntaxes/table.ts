// A Markdown table, read as a sheet is.

import {countOf} from '../../../../support/collections.js';
import {limits, tooMany} from '../../../limits.js';
import {emptyDeck, error, report} from '../../../parsed-deck.js';
import {fieldsNamedBy, namesSideSurely} from '../../../tables/field-names.js';
import {findLayout, type TableRow} from '../../../tables/layout.js';
import {readTable} from '../../../tables/read-table.js';
import type {Scan, Syntax} from '../scan.js';

type Cell = {text: string; start: number; end: number};

export type Table = {first: number; end: number; category: string; tags?: readonly string[]};

function cellsAt(scan: Scan, index: number): Cell[] {
	const cells = Array.from(
		`${scan.line(index)}|`.matchAll(/((?:\\.|[^\\|])*\\?)\|/g),
		({1: written = '', index: column}): Cell => {
			const start = scan.offsetOf(index) + column;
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

/** Notes where a table is. Whether it holds cards can depend on the rest of the file. */
export function tableFinder(tables: Table[]): Syntax {
	return (scan, first) => {
		if (scan.rules.tables === 'none' || !scan.line(first).includes('|') || !isDelimiterRow(scan.line(first + 1)))
			return undefined;
		let end = first + 2;
		while (scan.line(end).includes('|')) end++;
		// A table may be part of a question, or hold its gaps.
		const isInCard = scan.rules.isTagged && /==|\{\{/.test(scan.lines.slice(first, end).join());
		if (isInCard || scan.line(end).trim().startsWith(scan.rules.plugin.multiLine)) return undefined;
		tables.push({first, end, category: scan.category, tags: scan.tagged.tags});
		return end;
	};
}

function headsCards(names: readonly string[]): boolean {
	const sides = names.filter((_, index) => /^(?:question|answer)$/.test(fieldsNamedBy(names)?.[index] ?? ''));
	return sides.length === 2 && sides.every(namesSideSurely);
}

/** The table that takes a file past the limit. It is on bars, which can be counted before any cell is made. */
function pastLimit(scan: Scan, tables: readonly Table[]): Table | undefined {
	let bars = 0;
	return tables.find(({first, end}) =>
		scan.lines.slice(first, end).some(line => {
			for (let at = line.indexOf('|'); at !== -1; at = line.indexOf('|', at + 1)) bars++;
			return bars > limits.markdownBars;
		}),
	);
}

/** A table whose header doesn't say so is cards only in a file that is meant for cards and has them in no other form. */
export function readTables(scan: Scan, tables: readonly Table[]): void {
	const tooLarge = pastLimit(scan, tables);
	if (tooLarge) {
		report(scan.parsed, error(tooLarge.first + 1, tooMany('bars in tables', limits.markdownBars)));
		return;
	}
	const takesAny = scan.rules.tables === 'any' && (scan.blocks.length === 0 || !!scan.rules.columns);
	const isDeckOfOurs = !scan.rules.isTagged && scan.blocks.some(({layout}) => layout === 'marked');
	for (const {first, end, category, tags} of tables) {
		const indexes = Array.from({length: end - first - 1}, (_, row) => (row === 0 ? first : first + row + 1));
		const cells = new Map(indexes.map(index => [index + 1, cellsAt(scan, index)]));
		const rows = indexes.map(
			(index): TableRow => ({
				line: index + 1,
				start: scan.offsetOf(index),
				end: scan.endOf(index),
				cells: cells.get(index + 1)?.map(cell => cell.text) ?? [],
			}),
		);
		const names = rows[0]?.cells.slice(0, 100) ?? [];
		if (names.length < 2 || !(takesAny || headsCards(names))) {
			if ((scan.rules.tables === 'any' || isDeckOfOurs) && names.length === 2)
				scan.doubt(first, 'this table was not read; if it holds cards, head it with Question and Answer');
			continue;
		}
		for (const {line} of rows.filter(row => row.cells.findLastIndex(Boolean) >= (rows[0]?.cells.length ?? 0))) {
			scan.doubt(line - 1, 'this row has more cells than the header; write \\| for a bar inside a cell');
		}
		const filled = rows.filter(row => row.cells.some(Boolean));
		const layout = findLayout(filled, {
			setting: scan.rules.columns,
			hasHeader: countOf(names, Boolean) > 1,
			countColumns: () => names.length,
		});
		const read = emptyDeck();
		for (const note of readTable(filled, layout, read)) {
			const fields = layout.columns.flatMap(({field}, column) => {
				const cell = cells.get(note.line)?.[column];
				return cell && (field === 'question' || field === 'answer')
					? {...scan.fieldBetween(field, cell.start, cell.end), lines: [note[field]]}
					: [];
			});
			scan.add(note.line - 1, note.line - 1, {
				layout: 'foreign',
				kind: 'basic',
				fields,
				note,
				category: note.category || category,
				tags,
			});
		}
		for (const problem of read.problems) report(scan.parsed, problem);
		scan.parsed.table ??= read.table;
	}
}
