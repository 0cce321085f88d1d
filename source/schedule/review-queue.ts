import type {StudyRules} from '../model/deck-settings.js';
import {countOf, groupBy, memoize, partition, uniqueBy} from '../support/collections.js';
import type {Day} from '../support/day.js';
import {type Countable, distinct, examOf, nextReviewDay, type ReviewDay} from './card-state.js';
import {type ExamOutlook, planExam, type Syllabus, syllabusOf, together} from './exam/plan.js';
import type {Scheduler} from './fsrs.js';
import {newCardsInOrder, withoutWaitingDecks} from './new-cards.js';
import {oneOfEachNote} from './siblings.js';

export type ReviewPlan<Item extends Countable> = {
	queue: Item[];
	/** The cards on the schedule that would be asked if there were no limit. */
	due: Item[];
	/** Kept back by the daily limits. `isBehind` says that new cards wait because due ones do. */
	heldBack: {due: number; new: number; isBehind: boolean};
	/** One for each day that has any, the nearest first. */
	exams: ExamOutlook[];
};

/** The pool whose limit an answer to the card counts against. */
export function poolOf(studied: Countable, today: Day, isNew: boolean): string {
	const {study} = studied.card.file;
	return examOf(studied, today)?.pool ?? study[isNew ? 'newPerDay' : 'reviewsPerDay'].pool;
}

/** The longest overdue first. */
function dueAmong<Item extends Countable>(cards: readonly Item[], today: ReviewDay): Item[] {
	const byDay = groupBy(cards, studied => Math.min(nextReviewDay(studied, today) ?? today.day + 1, today.day + 1));
	byDay.delete(today.day + 1);
	return distinct([...byDay].sort(([one], [other]) => one - other).flatMap(([, due]) => due));
}

/** Takes one from a card's daily limit, and returns whether there was one left. */
function allowance(
	cards: readonly Countable[],
	today: ReviewDay,
	isNew: boolean,
	isExtra: boolean,
): (card: Countable) => boolean {
	const spent = isExtra ? [] : uniqueBy(today.reviewed, ({root}) => root).filter(({wasNew}) => wasNew === isNew);
	// A limit may have been set since the answer, so a card that is here counts where it now belongs.
	const spentIds = new Set(spent.map(({id}) => id));
	const here = new Map(
		spent.length === 0
			? []
			: cards
					.filter(({card}) => spentIds.has(card.id))
					.map(studied => [studied.card.id, poolOf(studied, today.day, isNew)]),
	);
	const usedOf = memoize((pool: string) => ({
		count: countOf(spent, ({id, pool: then}) => (here.get(id) ?? then) === pool),
	}));
	return ({card}) => {
		const {count, pool} = card.file.study[isNew ? 'newPerDay' : 'reviewsPerDay'];
		return usedOf(pool).count++ < count;
	};
}

function planOrdinary<Item extends Countable>(
	cards: readonly Item[],
	today: ReviewDay,
	isExtra: boolean,
): Omit<ReviewPlan<Item>, 'exams'> {
	const rulesOf = ({card}: Item): StudyRules => card.file.study;
	const mayCome = oneOfEachNote(cards, today);
	const due = dueAmong(cards, today).filter(mayCome);
	// A card missed earlier today has been counted already.
	const seen = new Set(today.reviewed.map(({id}) => id));
	const hasReviewLeft = allowance(cards, today, false, isExtra);
	const [reviews, waiting] = partition(due, studied => seen.has(studied.card.id) || hasReviewLeft(studied));
	// A limit of 0 turns a kind of card off, and holds nothing back.
	const held = waiting.filter(studied => rulesOf(studied).reviewsPerDay.count > 0);
	const poolsBehind = new Set(held.map(studied => rulesOf(studied).reviewsPerDay.pool));

	const fresh = distinct(newCardsInOrder(cards)).filter(
		studied => rulesOf(studied).newPerDay.count > 0 && mayCome(studied),
	);
	const isBehind = (studied: Item): boolean => poolsBehind.has(rulesOf(studied).reviewsPerDay.pool);
	const hasNewLeft = allowance(cards, today, true, isExtra);
	const introduced = fresh.filter(studied => !isBehind(studied) && hasNewLeft(studied));
	return {
		queue: [...reviews, ...introduced],
		due,
		heldBack: {due: held.length, new: fresh.length - introduced.length, isBehind: fresh.some(isBehind)},
	};
}

/** A paused deck is left out, unless the learner asks for nothing else. */
export function withoutPaused<Item extends Countable>(cards: readonly Item[]): readonly Item[] {
	const active = cards.filter(({card}) => !card.file.study.isPaused);
	return active.length === 0 ? cards : active;
}

/**
 * Today's review of these cards: for each exam, then what is due, then new cards. `isExtra` grants one more day's
 * allowance. `syllabusFor` gives all of an exam's cards from those of them that are here.
 */
export function planReview<Item extends Countable>(
	cards: readonly Item[],
	today: ReviewDay,
	isExtra = false,
	syllabusFor: (cards: readonly Item[], scheduler: Scheduler) => Syllabus<Item> = syllabusOf,
): ReviewPlan<Item> {
	const byExam = groupBy(withoutWaitingDecks(cards), studied => examOf(studied, today.day)?.pool);
	const ordinary = planOrdinary(byExam.get(undefined) ?? [], today, isExtra);
	byExam.delete(undefined);
	if (byExam.size === 0) return {...ordinary, exams: []};
	const exams = [...byExam.values()]
		.flatMap(own => {
			const syllabus = syllabusFor(own, today.scheduler);
			return syllabus.memories.length > 0 ? planExam(own, syllabus, today, isExtra) : [];
		})
		.sort((one, other) => one.outlook.day - other.outlook.day);
	const forExams = exams.flatMap(({queue}) => queue);
	return {
		queue: distinct([...forExams, ...ordinary.queue]),
		due: distinct([...forExams.filter(({state}) => state?.schedule), ...ordinary.due]),
		heldBack: ordinary.heldBack,
		exams: [
			...groupBy(
				exams.map(({outlook}) => outlook),
				({day}) => day,
			).values(),
		].map(together),
	};
}

/** The first day after today on which any of the cards can come. */
export function nextDueDay(cards: readonly Countable[], today: ReviewDay): Day | undefined {
	const first = cards.reduce(
		(least, studied) => Math.min(least, nextReviewDay(studied, today) ?? least),
		Number.POSITIVE_INFINITY,
	);
	return Number.isFinite(first) ? Math.max(first, today.day + 1) : undefined;
}
