import type {ProfileSettings} from '../decks/settings/table.js';
import type {CardId} from '../model/card-id.js';
import {countOf, groupBy, uniqueBy} from '../support/collections.js';
import type {Day} from '../support/day.js';
import type {Countable} from './card-state.js';
import {nextReviewDay, type Studied} from './card-state.js';

/** A card that review mode asked on a given day. The forms of an edited card have one `root`. */
export type Reviewed = {id: CardId; root: CardId; wasNew: boolean};

export type ReviewDay = {day: Day; settings: ProfileSettings; reviewed: readonly Reviewed[]};

/** Equal cards share their history, and count as one wherever they are written. */
export function distinct<Item extends Countable>(cards: readonly Item[]): Item[] {
	return uniqueBy(cards, ({card}) => card.id);
}

/** Says of each card in turn whether it may come today: one card of a note may, and the first to ask is it. */
function oneOfEachNote(cards: readonly Countable[], {reviewed}: ReviewDay): (candidate: Countable) => boolean {
	const reviewedIds = new Set(reviewed.map(({id}) => id));
	const families = new Set(cards.filter(({card}) => reviewedIds.has(card.id)).map(({card}) => card.family));
	return ({card}) => {
		if (reviewedIds.has(card.id)) return true;
		if (reviewedIds.size > 0 && reviewedIds.has(card.reversedId)) return false;
		return families.size < families.add(card.family).size;
	};
}

function dueAmong<Item extends Countable>(cards: readonly Item[], {day, settings}: ReviewDay): Item[] {
	const byDay = groupBy(cards, ({state}) => nextReviewDay(state, settings.retention, day) ?? Number.POSITIVE_INFINITY);
	const days = [...byDay.keys()].filter(due => due <= day).sort((one, other) => one - other);
	return distinct(days.flatMap(due => byDay.get(due) ?? []));
}

/** The cards that review mode would ask today if there were no limit, the longest overdue first. */
export function dueToday<Item extends Countable>(cards: readonly Item[], today: ReviewDay): Item[] {
	return dueAmong(cards, today).filter(oneOfEachNote(cards, today));
}

/** The cards without which `dueToday` would answer otherwise, so that a large folder need not keep the rest. */
export function inPlayToday(cards: readonly Countable[], {day, settings, reviewed}: ReviewDay): Countable[] {
	const reviewedIds = new Set(reviewed.map(({id}) => id));
	return cards.filter(
		({card, state}) => reviewedIds.has(card.id) || (nextReviewDay(state, settings.retention, day) ?? day + 1) <= day,
	);
}

export type ReviewPlan = {
	queue: Studied[];
	/** Kept back by the daily limits. */
	heldBack: {due: number; new: number};
};

/** Due cards, then new ones from `introducible`. `isExtra` grants one more day's allowance. */
export function planReview(
	cards: readonly Studied[],
	introducible: readonly Studied[],
	today: ReviewDay,
	isExtra = false,
): ReviewPlan {
	const {settings, reviewed} = today;
	const spent = uniqueBy(reviewed, ({root}) => root);
	const allowance = (limit: number, wasNew: boolean): number =>
		isExtra ? limit : Math.max(0, limit - countOf(spent, card => card.wasNew === wasNew));
	const mayCome = oneOfEachNote(cards, today);

	const due = dueAmong(cards, today).filter(mayCome);
	// A card missed earlier today has been counted already.
	const seen = new Set(reviewed.map(({id}) => id));
	let reviewsLeft = allowance(settings.reviewsPerDay, false);
	const reviews = due.filter(({card}) => seen.has(card.id) || reviewsLeft-- > 0);

	const unscheduled = introducible.filter(({state}) => !state?.schedule && !state?.isSuspended);
	const fresh = distinct(unscheduled).filter(mayCome);
	const introduced = fresh.slice(0, allowance(settings.newPerDay, true));
	return {
		queue: [...reviews, ...introduced],
		// A limit of 0 turns a kind of card off, and holds nothing back.
		heldBack: {
			due: settings.reviewsPerDay && due.length - reviews.length,
			new: settings.newPerDay && fresh.length - introduced.length,
		},
	};
}

/** The first day after today on which any of the cards can come. */
export function nextDueDay(cards: readonly Studied[], {day, settings}: ReviewDay): Day | undefined {
	const first = cards.reduce(
		(least, {state}) => Math.min(least, nextReviewDay(state, settings.retention, day) ?? least),
		Number.POSITIVE_INFINITY,
	);
	return Number.isFinite(first) ? Math.max(first, day + 1) : undefined;
}
