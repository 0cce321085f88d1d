import type {Row} from './rows.js';
import {commonest} from './separators.js';

/** Cells, not counting those split off by a comma that reads as part of a sentence or a number. */
function tightWidth({cells, isQuoted}: Row): number {
	const continuesText = (cell: string, index: number): boolean =>
		index > 0 && (cell.startsWith(' ') || (/^\d{3}\b/.test(cell) && /\d$/.test(cells[index - 1] ?? '')));
	return cells.length - (isQuoted ? 0 : cells.filter(continuesText).length);
}

/** How many columns a file with no header has, though some of its rows have separators in their text. */
export function columnCount(all: readonly Row[], separator: string): number {
	const rows = all.filter(row => row.cells.length > 1);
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
