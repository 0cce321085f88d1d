import {formatRecall} from '../../model/score.js';
import {describeShortfall} from '../../play/outlook.js';
import type {ExamFigures} from '../../progress/statistics/statistics.js';
import {plural} from '../../support/text.js';
import {accent, bold, type Line, muted} from './line.js';

const whenIn = (days: number): string => ['today', 'tomorrow'][days] ?? `in ${plural(days, 'day')}`;

/** For an exam that is not the nearest. */
export function briefExamLine({name = 'Exam', daysLeft, planned}: ExamFigures): Line {
	return [accent(`${name} ${whenIn(daysLeft)}`), muted(` · ${formatRecall(planned)} on plan`)];
}

/** To be wrapped. */
export function examLines({
	name = 'Exam',
	daysLeft,
	recall,
	planned,
	goal,
	belowGoal,
	answersPerDay,
}: ExamFigures): Line[] {
	const now = formatRecall(recall);
	const later = formatRecall(planned);
	const shortfall = describeShortfall(belowGoal, goal);
	return [
		[bold(`${name} ${whenIn(daysLeft)}`, 'accent')],
		[`${plural(answersPerDay, 'answer')} a day`],
		[muted('Recall '), `${now} with no more study`],
		[muted('Recall '), bold(`${later} on plan`)],
		...(shortfall ? [[bold('! ', 'bad'), shortfall]] : []),
	];
}
