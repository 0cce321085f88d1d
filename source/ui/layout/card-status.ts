import {type CardState, nextReviewDay} from '../../schedule/card-state.js';
import {describeDay, today} from '../../support/day.js';
import {accent, muted, type Span} from './line.js';

/** `new`, `suspended`, `due`, or when the next review is. */
export function cardStatus(state: CardState | undefined, retention: number): Span {
	const due = nextReviewDay(state, retention, today());
	if (due === undefined) return muted(state?.isSuspended ? 'suspended' : 'new');
	return due <= today() ? accent('due') : {text: describeDay(due, today())};
}
