// After days away, the cards that have piled up can be spread over the next days.

import type {CardOutline} from '../model/card.js';
import type {Change} from '../progress/card-changes.js';
import type {Progress} from '../progress/progress.js';
import {clamp} from '../support/collections.js';
import {formatDay, today} from '../support/day.js';
import {plural} from '../support/text.js';

/** The next days have due cards of their own, so each gets only about so many more. */
const cardsPerDay = 50;

const days = {least: 2, most: 14};

export function daysFor(backlog: readonly CardOutline[]): number {
	return clamp(Math.ceil(backlog.length / cardsPerDay), days.least, days.most);
}

/** The first of them stay today. Only their due days move: what FSRS knows of them is as it was. */
export function spreadBacklog(backlog: readonly CardOutline[], progress: Progress): Change {
	const count = daysFor(backlog);
	const bodies = progress.study(backlog).flatMap(({card, state}, place) => {
		if (!state?.schedule) return [];
		const {stability, difficulty, lastDay} = state.schedule;
		const due = formatDay(today() + Math.floor((place * count) / backlog.length));
		return {kind: 'schedule' as const, card: card.id, due, stability, difficulty, last: formatDay(lastDay)};
	});
	return {summary: `Spread ${plural(bodies.length, 'card')} over ${count} days.`, undo: progress.recordAll(bodies)};
}
