import {maxBy, sumOf} from '../../support/collections.js';
import {fit, type Line, muted, widthOf} from './line.js';
import {layOut, type Piece} from './pieces.js';

const between = ' │ ';
const leastColumnWidth = 4;

/** Columns are as wide as their cells. When that is too wide the widest give way, and their text wraps. */
export function drawTable(rows: ReadonlyArray<readonly Piece[][]>, width: number): Line[] {
	const widths = (rows[0] ?? []).map((_, column) =>
		rows.reduce((widest, row) => Math.max(widest, ...layOut(row[column] ?? [], width).map(widthOf)), 1),
	);
	const room = width - between.length * (widths.length - 1);
	if (room < widths.length * leastColumnWidth)
		return rows.flatMap(row =>
			layOut(
				row.flatMap((cell, column) => (column > 0 ? [muted(between), ...cell] : cell)),
				width,
			),
		);
	for (let over = sumOf(widths, Number) - room; over > 0; over--)
		(widths[maxBy(widths.keys(), column => widths[column] ?? 0) ?? 0] as number)--;
	const [head = [], ...body] = rows.map(row => {
		const cells = widths.map((cellWidth, column) => layOut(row[column] ?? [], cellWidth));
		return Array.from(
			{length: Math.max(...cells.map(lines => lines.length))},
			(_, y): Line =>
				cells.flatMap((lines, column) => [
					muted(column > 0 ? between : ''),
					...fit(lines[y] ?? [], widths[column] ?? 0),
				]),
		);
	});
	return [...head, [muted(widths.map(cellWidth => '─'.repeat(cellWidth)).join('─┼─'))], ...body.flat()];
}
