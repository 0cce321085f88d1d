import type {Studied} from '../../schedule/card-state.js';
import {nextReviewDay} from '../../schedule/card-state.js';
import type {Scheduler} from '../../schedule/fsrs.js';
import {describeDay, today} from '../../support/day.js';
import {accent, muted, type Span} from './line.js';

/** `new`, `suspended`, `due`, or when the next review is. */
export function cardStatus(studied: Studied, scheduler: Scheduler): Span {
	const due = nextReviewDay(studied, {day: today(), scheduler});
	if (due === undefined) return muted(studied.state?.isSuspended ? 'suspended' : 'new');
	return due <= today() ? accent('due') : {text: describeDay(due, today())};
}
