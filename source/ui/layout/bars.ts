import {formatPercent, toScore} from '../../model/score.js';
import {clamp} from '../../support/collections.js';
import {accent, fit, type Line, muted, widthOf} from './line.js';

/** Cells for a share of a bar. Something never rounds to nothing, nor a part to the whole. */
export function cellsFor(part: number, whole: number, width: number): number {
	if (part <= 0 || whole <= 0 || width <= 0) return 0;
	return part >= whole ? width : clamp(Math.round((part / whole) * width), 1, width - 1);
}

export function bar(part: number, whole: number, width: number): Line {
	const filled = cellsFor(part, whole, width);
	return [accent('█'.repeat(filled)), muted('░'.repeat(Math.max(0, width - filled)))];
}

export function progressLine(task: string, share: number, width: number): Line {
	return [...fit([task], 15), ...bar(share, 1, width - 20), formatPercent(share * 100).padStart(5)];
}

type BarRow = {name: string; part: number; whole: number};

/** A name, a bar and `part / whole` for each row, in aligned columns. */
export function barChart(rows: readonly BarRow[], width: number, showsPercent = false): Line[] {
	const widest = (widthOfRow: (row: BarRow) => number): number =>
		rows.reduce((most, row) => Math.max(most, widthOfRow(row)), 0);
	const [partDigits, wholeDigits] = [widest(row => String(row.part).length), widest(row => String(row.whole).length)];
	const figuresWidth = partDigits + wholeDigits + 5 + (showsPercent ? 6 : 0);
	const nameWidth = clamp(
		widest(row => widthOf([row.name.slice(0, 60)])),
		0,
		Math.min(30, width - figuresWidth - 7),
	);
	const barWidth = Math.min(24, width - figuresWidth - nameWidth - 2);
	return rows.map(({name, part, whole}) => [
		...fit([name], nameWidth),
		'  ',
		...bar(part, whole, barWidth),
		showsPercent ? formatPercent(toScore(part, whole).percent).padStart(6) : '',
		muted(`  ${String(part).padStart(partDigits)} / ${String(whole).padEnd(wholeDigits)}`),
	]);
}
