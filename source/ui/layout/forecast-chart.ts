import {clamp} from '../../support/collections.js';
import {type Day, weekdayOf} from '../../support/day.js';
import {weekdays} from './heatmap.js';
import {accent, fit, type Line, muted} from './line.js';

const eighths = ' ▁▂▃▄▅▆▇█';

/** A column for each day from today that fits, up to `height` rows tall, with its count on top. */
export function forecastChart(dueByDay: readonly number[], today: Day, width: number, height: number): Line[] {
	const cellWidth = Math.max(5, ...dueByDay.map(due => String(due).length + 1));
	const days = dueByDay.slice(0, Math.floor(width / cellWidth));
	const most = Math.max(1, ...days);
	const levelOf = (due: number): number => Math.ceil((due / most) * Math.min(height, most) * 8);
	const row = (cell: (due: number, offset: number) => Line[number]): Line =>
		days.flatMap((due, offset) => fit([cell(due, offset)], cellWidth));
	const top = Math.ceil(levelOf(Math.max(0, ...days)) / 8);
	const bars = Array.from({length: top + 1}, (_, fromTop) =>
		row(due => {
			const level = levelOf(due);
			const floor = top - fromTop;
			if (floor === Math.ceil(level / 8)) return due === 0 ? muted(' · ') : String(due).padStart(2);
			return accent(eighths.charAt(clamp(level - floor * 8, 0, 8)).repeat(3));
		}),
	);
	return [...bars, row((_, offset) => muted(offset === 0 ? 'Now' : (weekdays[weekdayOf(today + offset)] ?? '')))];
}
