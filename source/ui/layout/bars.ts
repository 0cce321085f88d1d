import {formatPercent, toScore} from '../../model/score.js';
import {clamp, inBatches} from '../../support/collections.js';
import {formatCount} from '../../support/text.js';
import {fit, type Line, muted, type Span, type Tone, widthOf} from './line.js';
import {cutApart} from './names.js';

/** Cells for a share of a bar. Something never rounds to nothing, nor a part to the whole. */
export function cellsFor(part: number, whole: number, width: number): number {
	if (part <= 0 || whole <= 0 || width <= 0) return 0;
	return part >= whole ? width : clamp(Math.round((part / whole) * width), 1, width - 1);
}

function toneOf(share: number): Tone {
	return share >= 0.75 ? 'good' : share >= 0.4 ? 'middling' : 'bad';
}

/** It is drawn as a line, so that bars in a list don't merge. Its colour goes by its value. */
export function bar(part: number, whole: number, width: number, tone = toneOf(part / whole)): Line {
	const filled = cellsFor(part, whole, width);
	return [{text: '━'.repeat(filled), tone}, muted('─'.repeat(Math.max(0, width - filled)))];
}

export function progressLine(task: string, share: number, width: number): Line {
	return [...fit([task], 15), ...bar(share, 1, width - 20, 'accent'), formatPercent(share * 100).padStart(5)];
}

const widestCell = 4;

/** A cell for each item, filled with the sign that `signFor` gives. Where there is no room for that, for each few. */
export function cellBar<Item>(items: readonly Item[], width: number, signFor: (group: Item[]) => Span): Line {
	const groups = [...inBatches(items, Math.max(1, Math.ceil(items.length / width)))];
	const cellWidth = Math.min(widestCell, Math.floor(width / groups.length));
	const cells = groups.map(group => {
		const sign = signFor(group);
		return {...sign, text: sign.text.repeat(Math.max(1, cellWidth - 1)).padEnd(cellWidth)};
	});
	return fit(cells, width);
}

type BarRow = {name: string; part: number; whole: number};

/** A name, a bar and `part / whole` for each row, in aligned columns. Where the names need the room, a percentage stands for that. */
export function barChart(rows: readonly BarRow[], width: number, alwaysShowsPercent = false): Line[] {
	const widest = (widthOfRow: (row: BarRow) => number): number =>
		rows.reduce((most, row) => Math.max(most, widthOfRow(row)), 0);
	const partDigits = widest(row => formatCount(row.part).length);
	const wholeDigits = widest(row => formatCount(row.whole).length);
	const longestName = widest(row => widthOf([row.name.slice(0, 200)]));
	const leastBar = Math.max(5, width >> 3);
	const fractionWidth = partDigits + wholeDigits + 5;
	const percentWidth = 6;
	const showsFraction =
		Math.min(longestName, 24) + 2 + leastBar + fractionWidth + (alwaysShowsPercent ? percentWidth : 0) <= width;
	const showsPercent = alwaysShowsPercent || !showsFraction;
	const room = width - 2 - (showsFraction ? fractionWidth : 0) - (showsPercent ? percentWidth : 0);
	const nameWidth = clamp(longestName, 0, room - leastBar);
	const names = rows.map(({name}) => name);
	return rows.map(({name, part, whole}) => [
		...fit([cutApart(name, names, nameWidth)], nameWidth),
		'  ',
		...bar(part, whole, Math.min(60, room - nameWidth)),
		showsPercent ? formatPercent(toScore(part, whole).percent).padStart(percentWidth) : '',
		muted(
			showsFraction ? `  ${formatCount(part).padStart(partDigits)} / ${formatCount(whole).padEnd(wholeDigits)}` : '',
		),
	]);
}
