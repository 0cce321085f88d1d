import {examOf, nextReviewDay, type ReviewDay, type Studied} from '../schedule/card-state.js';
import {planReview} from '../schedule/review-queue.js';
import {sourceOf} from '../schedule/review-source.js';
import {lazy} from '../support/collections.js';
import type {Day} from '../support/day.js';

/** A card `on plan` waits for an exam's plan to pick it. Otherwise, the day of its next review. */
export type CardStatus = 'new' | 'suspended' | 'due' | 'on plan' | Day;

export type StatusOf = (studied: Studied) => CardStatus;

export function statusAmong(cards: readonly Studied[], today: ReviewDay): StatusOf {
	const hasExam = (studied: Studied): boolean => !!examOf(studied, today.day);
	const picked = lazy(
		() => new Set(planReview(sourceOf(cards.filter(hasExam), today), today).due.map(card => card.id)),
	);
	return studied => {
		const due = nextReviewDay(studied, today);
		if (due === undefined) return studied.state?.isSuspended ? 'suspended' : 'new';
		if (hasExam(studied)) return picked().has(studied.card.id) ? 'due' : 'on plan';
		return due <= today.day ? 'due' : due;
	};
}
