import {formatPercent} from '../../model/score.js';
import {describeShortfall} from '../../play/outlook.js';
import type {Statistics} from '../../progress/statistics/statistics.js';
import {plural} from '../../support/text.js';
import {bold, type Line, muted} from './line.js';

/** To be wrapped. */
export function examLines({
	daysLeft,
	recall,
	planned,
	goal,
	belowGoal,
	answersPerDay,
}: NonNullable<Statistics['exam']>): Line[] {
	const when = ['today', 'tomorrow'][daysLeft] ?? `in ${plural(daysLeft, 'day')}`;
	const now = formatPercent(recall);
	const later = formatPercent(planned);
	const shortfall = describeShortfall(belowGoal, goal);
	return [
		[bold(`Exam ${when}`, 'accent')],
		[`${plural(answersPerDay, 'answer')} a day`],
		[muted('Recall '), `${now} with no more study`],
		[muted('Recall '), bold(`${later} on plan`)],
		...(shortfall ? [[bold('! ', 'bad'), shortfall]] : []),
	];
}
