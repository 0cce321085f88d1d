import {sumBy} from 'es-toolkit';
import {inBatches} from '../../../support/collections.js';
import {accent, bold, fit, type Line, muted, spaces, truncate, widthOf} from '../../layout/line.js';
import type {SetupRow} from './rows.js';

const labelWidth = 12;

/** A row of the set-up panel. One that `showsAll` lists its choices, if they take no more than `spare` further lines. */
export function rowLines(
	{label, choices, showsAll}: SetupRow,
	chosen: number,
	isSelected: boolean,
	width: number,
	spare: number,
): Line[] {
	const room = width - labelWidth;
	const head = isSelected ? bold(`❯ ${label}`.padEnd(labelWidth), 'accent') : muted(`  ${label}`.padEnd(labelWidth));
	const cellOf = (index: number, isAmongOthers: boolean): Line => {
		const name = choices[index]?.name ?? '';
		if (index !== chosen) return [muted(`  ${name}  `)];
		const [left, right] = (isSelected && choices.length > 1) || isAmongOthers ? ['‹ ', ' ›'] : ['  ', ''];
		const mark = isSelected ? accent : muted;
		return [mark(left), ...truncate([isSelected ? bold(name) : name], room - 4), mark(right)];
	};
	const cells = showsAll ? choices.map((_, index) => cellOf(index, true)) : [];
	const columnWidth = Math.max(1, ...cells.map(widthOf));
	const perLine = Math.max(1, Math.floor(room / columnWidth));
	const grid =
		sumBy(cells, widthOf) <= room
			? [cells.flat()]
			: [...inBatches(cells, perLine)].map(line => line.flatMap(cell => fit(cell, columnWidth)));
	const lines = showsAll && grid.length - 1 <= spare ? grid : [cellOf(chosen, false)];
	return lines.map((line, index) => [index === 0 ? head : spaces(labelWidth), ...line]);
}
