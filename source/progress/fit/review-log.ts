import type {CardId} from '../../model/card-id.js';
import type {Review, ReviewLog} from '../../schedule/fitting.js';
import {parseDay} from '../../support/day.js';
import type {EventLog} from '../log/event-log.js';
import {startsSchedule} from '../log/events.js';
import {trueDays} from '../states/answer-days.js';
import {lineagesIn} from '../states/lineage.js';

/** More add little to a fit. Cards are taken in the order of their ids, which are hashes, so those taken are a fair sample. */
const mostReviews = 100_000;

/** A card that has been answered hundreds of times would weigh too much. */
const mostReviewsOfCard = 200;

function reviewsOf(log: EventLog, card: CardId): Review[] {
	const {group, events, inheritedFrom} = lineagesIn(log.eventsAround(card).events)(card);
	const answers = group[0] === card ? events.filter(event => event.kind === 'answer') : [];
	const days = trueDays(answers.map(({day}) => parseDay(day)));
	const start = answers.findIndex(startsSchedule);
	// A history that was taken over counts with the card that it came from.
	if (start === -1 || answers.some(inheritedFrom)) return [];
	return answers
		.flatMap(({at, rating}, index) => (rating && index >= start ? {at, rating, day: days[index] as number} : []))
		.slice(0, mostReviewsOfCard);
}

/** The answers that have moved schedules. */
export function reviewLogOf(log: EventLog): ReviewLog {
	const found: Review[][] = [];
	let count = 0;
	for (const card of log.states.ids().sort()) {
		if (count >= mostReviews) break;
		const reviews = reviewsOf(log, card);
		if (reviews.length > 0) found.push(reviews);
		count += reviews.length;
	}
	return found;
}
