import {formatPercent} from '../../model/score.js';
import type {Statistics} from '../../progress/statistics.js';
import {plural} from '../../support/text.js';
import {bold, type Line, muted} from './line.js';

/** A forecast is no finer than this, in points. */
const margin = 1;

/** To be wrapped. */
export function examLines({daysLeft, recall, planned, goal, answersPerDay}: NonNullable<Statistics['exam']>): Line[] {
	const when = ['today', 'tomorrow'][daysLeft] ?? `in ${plural(daysLeft, 'day')}`;
	const [now, later] = [recall, planned].map(formatPercent);
	return [
		[bold(`Exam ${when}`, 'accent')],
		[`${plural(answersPerDay, 'answer')} a day`],
		[muted('Recall '), `${now} with no more study`],
		[muted('Recall '), bold(`${later} on plan`)],
		...(planned < goal - margin
			? [
					[
						bold('! ', 'bad'),
						`${formatPercent(goal)} is out of reach in the time and the reviews a day that you allow.`,
					],
				]
			: []),
	];
}
