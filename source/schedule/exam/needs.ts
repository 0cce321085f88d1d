// Which cards an exam's plan asks on a day. It adds to the ordinary schedule, so that an exam does no card harm.

import {type Day, isAhead} from '../../support/day.js';
import type {Learnt} from './worth.js';

/** Whether a card is wanted, given its recall on the exam's day with no more study. */
export type Need = (memory: Learnt, recall: number) => boolean;

/** `isPressed` says that the last days can't hold all that would be left to them. */
export type Aim = {exam: Day; goal: number; isPressed: boolean};

/** A card that would miss the goal is asked in these last days, when one review is enough. */
const lastDays = 5;

/** Until it has this stability in days, a card rests on few recalls, and gets one more on the eve. Anki calls it young. */
const matureStability = 21;

/** The share of the days left over which the new cards are spread, so that even the last have time for reviews. */
const shareForNew = 0.6;

/** The ordinary pace of new cards is kept if it leaves the last of them so many days. */
const daysToSettle = 3;

export function needOn(day: Day, {exam, goal, isPressed}: Aim): Need {
	const daysLeft = exam - day;
	return ({due, lastDay, stability}, recall) => {
		if (due <= day || isAhead(lastDay, day)) return true;
		if (daysLeft === 1 && stability < matureStability) return true;
		// One that falls due in time is better asked then, as a later review leaves more for the day.
		return recall < goal && (isPressed || (daysLeft <= lastDays && due >= exam));
	};
}

/** How many of the cards that are still new come on a day. */
export function paceOf(left: number, daysLeft: number, ordinaryPace: number): number {
	if (left <= ordinaryPace * (daysLeft - daysToSettle)) return Math.min(left, ordinaryPace);
	return Math.min(left, Math.max(ordinaryPace, left / Math.max(1, (daysLeft - 1) * shareForNew)));
}
