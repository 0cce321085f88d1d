import {clamp} from '../../support/collections.js';
import {type Day, formatDay, weekdayOf} from '../../support/day.js';
import {accent, type Line, muted} from './line.js';

export const weekdays = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const months = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** From few to many. */
export const shades = '░▒▓█';

/** A row of months, then a row for each weekday, for as many weeks up to today as fit. */
export function heatmap(countOn: (day: Day) => number, today: Day, width: number): Line[] {
	const weekCount = clamp((width - 4) >> 1, 1, 53);
	const mondays = Array.from({length: weekCount}, (_, week) => today - weekdayOf(today) - 7 * (weekCount - 1 - week));
	const most = Math.max(...mondays.flatMap(monday => weekdays.map((_, offset) => countOn(monday + offset))));
	const rowOf = (offset: number): Line => {
		const cells = mondays
			.filter(monday => monday + offset <= today)
			.map(monday => `${shades[Math.ceil((countOn(monday + offset) / most) * shades.length) - 1] ?? '·'} `);
		// A span for each run, as one for each day would be slow to draw.
		return (cells.join('').match(/(?:· )+|[^·]+/g) ?? []).map(run => (run.startsWith('·') ? muted(run) : accent(run)));
	};
	const monthRow = mondays.reduce((row, monday, week) => {
		const [, month = 0, date = 0] = formatDay(monday).split('-').map(Number);
		return date <= 7 && week < weekCount - 1 ? row.padEnd(4 + week * 2) + months[month - 1] : row;
	}, '');
	return [[muted(monthRow)], ...weekdays.map((name, offset) => [muted(`${name} `), ...rowOf(offset)])];
}
