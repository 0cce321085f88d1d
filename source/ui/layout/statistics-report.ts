import {partition} from 'es-toolkit';
import {formatPercent} from '../../model/score.js';
import type {Mastery, Statistics} from '../../progress/statistics/statistics.js';
import {type Day, formatDay} from '../../support/day.js';
import {formatCount, plural} from '../../support/text.js';
import {barChart} from './bars.js';
import {examLines} from './exam-lines.js';
import {forecastChart} from './forecast-chart.js';
import {heatmap, shades} from './heatmap.js';
import {accent, bold, type Line, muted, sideBySide, spread, truncate} from './line.js';
import {wrap} from './wrap.js';

export function masteryChart(categories: readonly Mastery[], width: number): Line[] {
	return barChart(
		categories.map(({category, known, cards, suspended = 0}) => ({
			name: category,
			part: known,
			whole: cards - suspended,
		})),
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

/** From here on the report stands in two columns. */
const leastWidthForColumns = 130;
const gutter = 6;

/** The same report for the screen and for `flashcards stats`. */
export function statisticsReport(statistics: Statistics, today: Day, fullWidth: number): Line[] {
	const hasColumns = fullWidth >= leastWidthForColumns;
	const width = hasColumns ? (fullWidth - gutter) >> 1 : fullWidth;
	const section = (title: string, gloss: string | Line, lines: Line[]): Line[] =>
		lines.length === 0
			? []
			: [[], truncate([bold(title), '  ', ...(typeof gloss === 'string' ? [muted(gloss)] : gloss)], width), ...lines];
	const hardest = statistics.hardest.map(({question, answer, misses, answers}) =>
		spread([question, muted(` → ${answer}`)], [`${misses} of ${answers}`], width),
	);
	const {exam, exams = [], fit: fitted} = statistics;
	const mixedUp = statistics.mixedUp.map(({answer, otherAnswer, times}) =>
		spread([answer, muted(' and '), otherAnswer], [plural(times, 'time')], width),
	);
	const calendar = heatmap(day => statistics.calendar[formatDay(day)] ?? 0, today, width);
	const forecast = forecastChart(
		statistics.forecast.map(day => day.due + (day.new ?? 0)),
		today,
		width,
		hasColumns ? 10 : 4,
	);
	const overTime = [
		...exams.flatMap(one => [[], ...examLines(one).flatMap(line => wrap(line, width))]),
		...section('Calendar', [muted('answers a day, few '), accent(shades), muted(' many')], calendar),
		...section('Forecast', exam ? 'cards falling due, and those that the plan asks' : 'cards falling due', forecast),
	];
	const inPlay = statistics.categories.filter(({cards, suspended = 0}) => cards > suspended);
	const begunFirst = partition(inPlay, ({known}) => known > 0).flat();
	const mastery = section('Mastery', 'last answered right', masteryChart(begunFirst, width));
	const trouble = [
		...section('Hardest cards', 'times missed', hardest),
		...section('Mixed up', 'one typed for the other', mixedUp),
	];
	const scheduler = section('Scheduler', 'fitted to you', fitted ? fitLines(fitted, width) : []);
	const sections = hasColumns
		? sideBySide([...overTime, ...scheduler], [...trouble, ...mastery], width + gutter)
		: [...overTime, ...trouble, ...mastery, ...scheduler];
	return [...headline(statistics, fullWidth), ...sections];
}
