import type {StudyRules} from '../model/deck-settings.js';
import {countOf, groupBy, partition} from '../support/collections.js';
import type {Day} from '../support/day.js';
import {Allowance} from './allowance.js';
import {type Countable, comingExam, distinct, nextReviewDay, type ReviewDay} from './card-state.js';
import {type ExamOutlook, planExam, together} from './exam/plan.js';
import {newCardsInOrder} from './new-cards.js';
import type {ReviewDeck, ReviewSource} from './review-source.js';
import {oneOfEachNote} from './siblings.js';

export type ReviewPlan<Item extends Countable> = {
	queue: Item[];
	/** The cards on the schedule that would be asked if there were no limit. */
	due: Item[];
	/** Kept back by the daily limits. `isBehind` says that new cards wait because due ones do. Counting those fetches them all. */
	heldBack: {due: number; isBehind: boolean; countNew(): number};
	/** One for each day that has any, the nearest first. */
	exams: ExamOutlook[];
};

/** The longest overdue first. */
function dueAmong<Item extends Countable>(cards: readonly Item[], today: ReviewDay): Item[] {
	const byDay = groupBy(cards, studied => Math.min(nextReviewDay(studied, today) ?? today.day + 1, today.day + 1));
	byDay.delete(today.day + 1);
	return distinct([...byDay].sort(([one], [other]) => one - other).flatMap(([, due]) => due));
}

function planOrdinary<Item extends Countable>(
	decks: ReadonlyArray<ReviewDeck<Item>>,
	today: ReviewDay,
	isExtra: boolean,
): Omit<ReviewPlan<Item>, 'exams'> {
	const active = decks.flatMap(deck => deck.active);
	const mayCome = oneOfEachNote(active, today);
	const due = dueAmong(active, today).filter(mayCome);
	// A card missed earlier today has been counted already.
	const seen = new Set(today.reviewed.map(({id}) => id));
	const reviewsLeft = new Allowance('reviewsPerDay', active, today, isExtra);
	const [reviews, waiting] = partition(due, studied => seen.has(studied.card.id) || reviewsLeft.take(studied));
	// A limit of 0 turns a kind of card off, and holds nothing back.
	const held = waiting.filter(({card}) => card.file.study.reviewsPerDay.count > 0);
	const poolsBehind = new Set(held.map(({card}) => card.file.study.reviewsPerDay.pool));

	const teaching = decks.filter(({study}) => study.newPerDay.count > 0);
	const [behind, caughtUp] = partition(teaching, ({study}) => poolsBehind.has(study.reviewsPerDay.pool));
	const newLeft = new Allowance('newPerDay', active, today, isExtra);
	const introduced: Item[] = [];
	for (const studied of newCardsInOrder(caughtUp, ({study}) => newLeft.hasRoom(study)))
		if (mayCome(studied) && newLeft.take(studied)) introduced.push(studied);

	const countNew = (): number =>
		countOf(newCardsInOrder(teaching), oneOfEachNote(active, today, [...due, ...introduced]));
	return {
		queue: [...reviews, ...introduced],
		due,
		heldBack: {due: held.length, isBehind: !newCardsInOrder(behind).next().done, countNew},
	};
}

/** A paused deck is left out, unless the learner asks for nothing else. */
export function withoutPaused<Item>(items: readonly Item[], studyOf: (item: Item) => StudyRules): readonly Item[] {
	const active = items.filter(item => !studyOf(item).isPaused);
	return active.length === 0 ? items : active;
}

/** Starter decks that were never played wait, unless there is no other deck. */
export function withoutWaitingDecks<Item>(decks: ReadonlyArray<ReviewDeck<Item>>): ReadonlyArray<ReviewDeck<Item>> {
	const others = decks.filter(({study, isPlayed}) => !study.isStarter || study.exam || isPlayed());
	return others.length === 0 ? decks : others;
}

/** Today's review: for each exam, then what is due, then new cards. `isExtra` grants one more day's allowance. */
export function planReview<Item extends Countable>(
	source: ReviewSource<Item>,
	today: ReviewDay,
	isExtra = false,
): ReviewPlan<Item> {
	const decks = withoutWaitingDecks(withoutPaused(source.decks, deck => deck.study));
	const byExam = groupBy(decks, ({study}) => comingExam(study, today.day)?.pool);
	const ordinary = planOrdinary(byExam.get(undefined) ?? [], today, isExtra);
	byExam.delete(undefined);
	if (byExam.size === 0) return {...ordinary, exams: []};
	const exams = [...byExam.values()]
		.flatMap(own => {
			const syllabus = source.syllabusOf(own);
			return syllabus.memories.length > 0 ? planExam(own, syllabus, today, isExtra) : [];
		})
		.sort((one, other) => one.outlook.day - other.outlook.day);
	const forExams = exams.flatMap(({queue}) => queue);
	const outlooks = exams.map(({outlook}) => outlook);
	return {
		queue: distinct([...forExams, ...ordinary.queue]),
		due: distinct([...forExams.filter(({state}) => state?.schedule), ...ordinary.due]),
		heldBack: ordinary.heldBack,
		exams: [...groupBy(outlooks, ({day}) => day).values()].map(together),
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
