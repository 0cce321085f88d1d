import type {Profile} from '../catalogue/profile.js';
import {formatPercent} from '../model/score.js';
import {examOf} from '../schedule/card-state.js';
import {withoutWaitingDecks} from '../schedule/new-cards.js';
import {nextDueDay, planReview, withoutPaused} from '../schedule/review-queue.js';
import {countOf} from '../support/collections.js';
import {describeDay} from '../support/day.js';
import {plural} from '../support/text.js';
import {candidates} from './deal.js';
import type {Request} from './request.js';

/** What review mode leaves for later, in words. `goOn` is how to ask for more, if there is any. */
export type ReviewOutlook = {
	remarks: string[];
	goOn?: {isExtra: boolean};
	/** What the next day brings. It is there once today's cards are done. */
	tomorrow?: {due: number; new: number};
};

/** Both are in percent. A few cards are always forgotten at the last moment, and are not worth a warning. */
export function describeShortfall(belowGoal: number, goal: number): string | false {
	return (
		belowGoal >= 1 &&
		`${formatPercent(Math.round(belowGoal))} of cards will miss the goal of ${formatPercent(goal)} in the time and the reviews a day that you allow.`
	);
}

export function reviewOutlook(profile: Profile, request: Request): ReviewOutlook {
	const all = candidates(profile, request);
	const today = profile.reviewDay();
	const cards = withoutPaused(all);
	const {
		queue,
		heldBack,
		exams: [exam],
	} = planReview(cards, today);
	const held = [
		heldBack.due && plural(heldBack.due, 'due card'),
		heldBack.new && plural(heldBack.new, 'new card'),
	].filter(Boolean);
	const next = nextDueDay(
		cards.filter(studied => !examOf(studied, today.day)),
		today,
	);
	const isDone = queue.length + held.length === 0;
	const remarks = [
		queue.length > 0 && `${plural(queue.length, 'card is', 'cards are')} left for today.`,
		held.length > 0 && `Today's limits hold back ${held.join(' and ')}.`,
		heldBack.isBehind && 'No new cards are added until the due ones are caught up.',
		queue.length + heldBack.due === 0 && next !== undefined && `The next review is ${describeDay(next, today.day)}.`,
		!!exam &&
			`The exam is ${describeDay(exam.day, today.day)}. Expect to recall ${formatPercent(exam.recall * 100)} with no more study, and ${formatPercent(exam.planned * 100)} on the plan.`,
		!!exam && describeShortfall(exam.belowGoal * 100, exam.goal * 100),
		isDone && cards.length < all.length && 'Some decks are paused. In the picker, - resumes one.',
		isDone && withoutWaitingDecks(cards).length < cards.length && 'A starter deck joins in once you have played it.',
	].filter(remark => remark !== false);
	const coming = queue.length > 0 ? undefined : planReview(cards, {...today, day: today.day + 1, reviewed: []}).queue;
	const due = countOf(coming ?? [], ({state}) => state?.schedule);
	return {
		tomorrow: coming && {due, new: coming.length - due},
		remarks:
			remarks.length > 0
				? remarks
				: ['Nothing here is on its way to review. Add cards, resume some, or allow more new cards a day.'],
		goOn: isDone && !(exam && exam.recall < 0.99) ? undefined : {isExtra: queue.length === 0},
	};
}
