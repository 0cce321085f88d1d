import {gapMark} from '../content/parts.js';
import {isCloze} from '../model/card.js';
import {countOf, groupBy, uniqueBy} from '../support/collections.js';
import {collapseSpaces} from '../support/text.js';
import {type CardId, type CardText, reversedIdOf} from './card-id.js';
import {type CardState, nextReviewDay} from './card-state.js';
import type {Day} from './day.js';
import type {Reviewed} from './event-log.js';
import type {Settings} from './settings.js';

/** A card with what is known of it. */
export type Studied<Card extends CardText = CardText> = {card: Card; id: CardId; state?: CardState};

export type ReviewDay = {day: Day; settings: Settings; reviewed: readonly Reviewed[]};

/** Equal for equal cards and for linked ones. */
export function identityOf({id, state}: Studied): CardId {
	return state?.root ?? id;
}

/** Equal for both directions of a card, and for the gaps of one text. */
function familyOf({question, answer}: CardText): string {
	if (!isCloze({question})) return [question, answer].sort().join('\n');
	const [first = '', ...rest] = question.split(gapMark);
	const parts = answer.split(', ');
	return collapseSpaces(
		first + rest.map((after, index) => (parts.length === rest.length ? parts[index] : answer) + after).join(''),
	);
}

/** Says of each card in turn whether it may come today: one of each family may, and the first to ask is it. */
function oneOfEachFamily(cards: readonly Studied[], {reviewed}: ReviewDay): (candidate: Studied) => boolean {
	const reviewedIds = new Set(reviewed.map(({id}) => id));
	const families = new Set(cards.filter(({id}) => reviewedIds.has(id)).map(({card}) => familyOf(card)));
	return ({card, id}) => {
		if (reviewedIds.has(id)) return true;
		if (reviewedIds.size > 0 && reviewedIds.has(reversedIdOf(card))) return false;
		const family = familyOf(card);
		const isFirst = !families.has(family);
		families.add(family);
		return isFirst;
	};
}

function dueAmong<Item extends Studied>(cards: readonly Item[], {day, settings}: ReviewDay): Item[] {
	const byDay = groupBy(cards, ({state}) => nextReviewDay(state, settings.retention) ?? Number.POSITIVE_INFINITY);
	const days = [...byDay.keys()].filter(due => due <= day).sort((one, other) => one - other);
	return uniqueBy(
		days.flatMap(due => byDay.get(due) ?? []),
		identityOf,
	);
}

/** The cards that review mode would ask today if there were no limit, the longest overdue first. */
export function dueToday<Item extends Studied>(cards: readonly Item[], today: ReviewDay): Item[] {
	return dueAmong(cards, today).filter(oneOfEachFamily(cards, today));
}

export type ReviewPlan<Item> = {
	queue: Item[];
	/** Kept back by the daily limits. */
	heldBack: {due: number; new: number};
};

/** Due cards, then new ones from `introducible`. `isExtra` grants one more day's allowance. */
export function planReview<Item extends Studied>(
	cards: readonly Item[],
	introducible: readonly Item[],
	today: ReviewDay,
	isExtra = false,
): ReviewPlan<Item> {
	const {settings, reviewed} = today;
	const spent = uniqueBy(reviewed, ({root}) => root);
	const allowance = (limit: number, wasNew: boolean): number =>
		isExtra ? limit : Math.max(0, limit - countOf(spent, card => card.wasNew === wasNew));
	const mayCome = oneOfEachFamily(cards, today);

	const due = dueAmong(cards, today).filter(mayCome);
	// A card missed earlier today has been counted already.
	const seen = new Set(reviewed.map(({id}) => id));
	let reviewsLeft = allowance(settings.reviewsPerDay, false);
	const reviews = due.filter(({id}) => seen.has(id) || reviewsLeft-- > 0);

	const unscheduled = introducible.filter(({state}) => !state?.schedule && !state?.isSuspended);
	const fresh = uniqueBy(unscheduled, identityOf).filter(mayCome);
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
		(least, {state}) => Math.min(least, nextReviewDay(state, settings.retention) ?? least),
		Number.POSITIVE_INFINITY,
	);
	return Number.isFinite(first) ? Math.max(first, day + 1) : undefined;
}
