import {maxBy, sumBy} from 'es-toolkit';
import {fit, type Line, muted, textWidth, widthOf} from './line.js';
import {isBlock, layOut, type Piece} from './pieces.js';

const between = ' │ ';
const leastColumnWidth = 4;
/** A longer word may as well be broken. */
const longestKeptWhole = 14;

type Rows = ReadonlyArray<readonly Piece[][]>;

function longestWordIn(pieces: readonly Piece[]): number {
	const words = pieces.flatMap(piece => (isBlock(piece) ? [] : piece.text.split(/\s/)));
	return words.reduce((most, word) => Math.max(most, Math.min(textWidth(word), longestKeptWhole)), leastColumnWidth);
}

/** Row after row, with each cell behind its column's name. */
function drawRecords([head = [], ...body]: Rows, width: number): Line[] {
	if (body.length === 0) return head.flatMap(cell => layOut(cell, width));
	return body.flatMap((row, index) => [
		...(index > 0 ? [[]] : []),
		...row.flatMap((cell, column) => layOut([...(head[column] ?? []), muted(': '), ...cell], width)),
	]);
}

/** Columns are as wide as their cells. When that is too wide their text wraps, and failing that the rows stand one below the other. */
export function drawTable(rows: Rows, width: number): Line[] {
	const widths = (rows[0] ?? []).map((_, column) =>
		rows.reduce((widest, row) => Math.max(widest, ...layOut(row[column] ?? [], width).map(widthOf)), 1),
	);
	const room = width - between.length * (widths.length - 1);
	const longestWords = widths.map((_, column) => longestWordIn(rows.flatMap(row => row[column] ?? [])));
	if (sumBy(widths, Number) > room && sumBy(longestWords, Number) > room) return drawRecords(rows, width);
	const slackOf = (column: number): number => (widths[column] ?? 0) - (longestWords[column] ?? 0);
	for (let over = sumBy(widths, Number) - room; over > 0; over--)
		(widths[maxBy([...widths.keys()], slackOf) ?? 0] as number)--;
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
