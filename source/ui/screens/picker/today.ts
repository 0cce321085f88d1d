import type {Counts} from '../../../catalogue/deck-summary.js';
import {formatCount} from '../../../support/text.js';
import {bold, type Line, muted, widthOf} from '../../layout/line.js';

/** Until some answers have been timed, in milliseconds. */
const assumedAnswerTime = 10_000;

/** A new card is often missed once, and now and then so is a due one. */
const answersFor = {due: 1.15, new: 1.7};

/** `Today: 12 due + 20 new · about 9 min`, or as much of that as fits. */
export function todayLine(counts: Counts | undefined, answerTime: number | undefined, width: number): Line {
	if (!counts) return [muted('counting…')];
	const {due, new: fresh} = counts.isPaused ? {due: 0, new: 0} : counts.today;
	const minutes = Math.ceil(
		((due * answersFor.due + fresh * answersFor.new) * (answerTime ?? assumedAnswerTime)) / 60_000,
	);
	const work: Line = [muted('Today: '), bold(`${formatCount(due)} due + ${formatCount(fresh)} new`)];
	const whole = [...work, muted(minutes > 0 ? ` · about ${formatCount(minutes)} min` : '')];
	return widthOf(whole) <= width ? whole : work;
}
