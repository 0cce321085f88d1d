import {parse} from '../../content/parse.js';
import {readable} from '../../content/readable.js';
import {formatPercent} from '../../model/score.js';
import type {Mastery, Statistics} from '../../progress/statistics.js';
import {clamp} from '../../support/collections.js';
import {type Day, formatDay, weekdayOf} from '../../support/day.js';
import {formatCount, plural} from '../../support/text.js';
import {barChart} from './bars.js';
import {examLines} from './exam-lines.js';
import {accent, bold, fit, type Line, muted, spread, truncate} from './line.js';
import {wrap} from './wrap.js';

const weekdays = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const months = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const shades = '░▒▓█';

function heatmap(calendar: Statistics['calendar'], today: Day, width: number): Line[] {
	const weekCount = clamp((width - 4) >> 1, 1, 53);
	const mondays = Array.from({length: weekCount}, (_, week) => today - weekdayOf(today) - 7 * (weekCount - 1 - week));
	const countOn = (day: Day): number => calendar[formatDay(day)] ?? 0;
	const most = Math.max(...mondays.flatMap(monday => weekdays.map((_, offset) => countOn(monday + offset))));
	const cell = (day: Day): Line[number] => {
		if (day > today) return '';
		return countOn(day) === 0
			? muted('· ')
			: accent(`${shades.charAt(Math.ceil((countOn(day) / most) * shades.length) - 1)} `);
	};
	const monthRow = mondays.reduce((row, monday, week) => {
		const [, month = 0, date = 0] = formatDay(monday).split('-').map(Number);
		return date <= 7 && week < weekCount - 1 ? row.padEnd(4 + week * 2) + months[month - 1] : row;
	}, '');
	return [
		[muted(monthRow)],
		...weekdays.map((name, offset) => [muted(`${name} `), ...mondays.map(monday => cell(monday + offset))]),
	];
}

function forecastRows(forecast: Statistics['forecast'], today: Day, width: number): Line[] {
	const cellWidth = Math.max(5, ...forecast.map(({due}) => String(due).length + 1));
	const days = forecast.slice(0, Math.floor(width / cellWidth));
	const most = Math.max(...days.map(({due}) => due));
	const row = (cell: (due: number, offset: number) => Line[number]): Line =>
		days.flatMap(({due}, offset) => fit([cell(due, offset)], cellWidth));
	return [
		row(due => (due === 0 ? muted('·') : accent('▁▂▃▄▅▆▇█'.charAt(Math.ceil((due / most) * 8) - 1).repeat(3)))),
		row(due => (due === 0 ? muted('0') : String(due))),
		row((_, offset) => muted(offset === 0 ? 'Now' : (weekdays[weekdayOf(today + offset)] ?? ''))),
	];
}

export function masteryChart(categories: readonly Mastery[], width: number): Line[] {
	return barChart(
		categories.map(({category, known, cards}) => ({name: category, part: known, whole: cards})),
		width,
	);
}

function headline({cards, new: fresh, due, suspended, reviews, streak, retention}: Statistics, width: number): Line[] {
	const counts = [plural(cards, 'card'), `${formatCount(fresh)} new`, `${formatCount(due)} due`];
	if (suspended > 0) counts.push(`${formatCount(suspended)} suspended`);
	const recall =
		retention.percent === null
			? [muted('shows after a review on a later day')]
			: [bold(formatPercent(retention.percent)), muted(` of ${plural(retention.total, 'review')} in 30 days`)];
	return [
		[[...counts, plural(reviews, 'answer')].join(' · ')],
		['Streak ', bold(plural(streak, 'day')), width < 70 ? '\n' : ' · ', 'True retention ', ...recall],
	].flatMap(line => wrap(line, width));
}

function fitLines(
	{day, reviews, before, after, defaultInterval, interval}: NonNullable<Statistics['fit']>,
	width: number,
): Line[] {
	return [
		reviews === 0
			? `Brought from Anki on ${day}.`
			: `On ${day}, from ${plural(reviews, 'review')}. Log loss fell from ${before.toFixed(3)} to ${after.toFixed(3)}.`,
		`Three right answers now earn ${plural(interval, 'day')}, where the default gives ${defaultInterval}.`,
	].flatMap(line => wrap([line], width));
}

/** The same report for the screen and for `flashcards stats`. */
export function statisticsReport(statistics: Statistics, today: Day, width: number): Line[] {
	const section = (title: string, gloss: string, lines: Line[]): Line[] =>
		lines.length === 0 ? [] : [[], truncate([bold(title), muted(`  ${gloss}`)], width), ...lines];
	const hardest = statistics.hardest.map(({question, answer, misses, answers}) =>
		spread([readable(parse(question)), muted(` → ${readable(parse(answer))}`)], [`${misses} of ${answers}`], width),
	);
	const {exam, fit: fitted} = statistics;
	const mixedUp = statistics.mixedUp.map(({answer, otherAnswer, times}) =>
		spread([readable(parse(answer)), muted(' and '), readable(parse(otherAnswer))], [plural(times, 'time')], width),
	);
	return [
		...headline(statistics, width),
		...(exam ? [[], ...examLines(exam).flatMap(line => wrap(line, width))] : []),
		...section('Calendar', `answers a day, few ${shades} many`, heatmap(statistics.calendar, today, width)),
		...section('Forecast', 'cards falling due', forecastRows(statistics.forecast, today, width)),
		...section('Mastery', 'last answered right', masteryChart(statistics.categories, width)),
		...section('Hardest cards', 'times missed', hardest),
		...section('Mixed up', 'one typed for the other', mixedUp),
		...section('Scheduler', 'fitted to you', fitted ? fitLines(fitted, width) : []),
	];
}
