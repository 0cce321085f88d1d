import {minBy, partition, sumBy} from 'es-toolkit';
import type {CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {StudyRules} from '../model/deck-settings.js';
import {addIfNew, countOf, groupBy, lazy} from '../support/collections.js';
import type {Day} from '../support/day.js';
import {Allowance} from './allowance.js';
import {comingExam, type ReviewDay} from './card-state.js';
import {dueBatchesIn, dueCardFetcher} from './due-cards.js';
import {type ExamPlan, planExam} from './exam/plan.js';
import {newCardsInOrder} from './new-cards.js';
import type {ReviewDeck, ReviewSource} from './review-source.js';
import {oneOfEachNote} from './siblings.js';

/** Its functions fetch cards that the queue has no need of. */
export type ReviewPlan<Known> = {
	queue: Known[];
	/** Those in it that are not on the schedule yet. */
	fresh: Known[];
	/** The cards on the schedule that would be asked if there were no limit. */
	due(): Known[];
	/** `due` calls these in turn. To call them first, one at a time, spreads its work out. */
	dueFetchers(): ReadonlyArray<() => Known[]>;
	/** Kept back by the daily limits. `isBehind` says that new cards wait because due ones do. */
	heldBack: {isBehind: boolean; countDue(): number; countNew(): number};
	/** The nearest first. */
	exams: ExamPlan[];
	/** The due cards with no exam, the longest overdue first, if many of them have waited for days. Else none. */
	backlog(): Known[];
};

/** So many cards that are so many days late are a backlog. */
const leastBacklog = {cards: 20, daysLate: 2};

function onceEach<Known extends CardOutline>(cards: readonly Known[]): Known[] {
	const ids = new Set<CardId>();
	return cards.filter(card => addIfNew(ids, card.id));
}

/** A limit of 0 turns a kind of card off, and holds nothing back. */
function takesReviews({file}: CardOutline): boolean {
	return file.study.reviewsPerDay.count > 0;
}

function planOrdinary<Known extends CardOutline>(
	decks: ReadonlyArray<ReviewDeck<Known>>,
	today: ReviewDay,
	isExtra: boolean,
): Omit<ReviewPlan<Known>, 'exams'> {
	const active = decks.flatMap(deck => deck.active);
	const mayCome = oneOfEachNote(active, today);
	const batches = dueBatchesIn(decks, today.day);
	const dueIn = dueCardFetcher<Known>(today.day, mayCome);

	// A card missed earlier today has been counted already.
	const seen = new Set(today.reviewed.map(({id}) => id));
	const begun = new Set(decks.filter(deck => deck.active.some(({card}) => seen.has(card.id))));
	const reviewsLeft = new Allowance('reviewsPerDay', active, today, isExtra);
	const reviews: Known[] = [];
	const poolsBehind = new Set<string>();
	for (const batch of batches) {
		const {pool} = batch.deck.study.reviewsPerDay;
		// None of these can be asked, so a long backlog is not fetched.
		if (poolsBehind.has(pool) && !begun.has(batch.deck)) continue;
		for (const card of dueIn(batch)) {
			if (seen.has(card.id) || reviewsLeft.take(card)) reviews.push(card);
			else if (takesReviews(card)) poolsBehind.add(pool);
		}
	}

	const teaching = decks.filter(({study}) => study.newPerDay.count > 0);
	const [behind, caughtUp] = partition(teaching, ({study}) => poolsBehind.has(study.reviewsPerDay.pool));
	const newLeft = new Allowance('newPerDay', active, today, isExtra);
	const introduced: Known[] = [];
	for (const card of newCardsInOrder(caughtUp, ({study}) => newLeft.hasRoom(study)))
		if (mayCome(card) && newLeft.take(card)) introduced.push(card);

	const due = lazy(() => batches.flatMap(dueIn));
	const countDue = (): number => {
		const asked = new Set(reviews);
		return countOf(due(), card => !asked.has(card) && takesReviews(card));
	};
	const countNew = (): number =>
		countOf(newCardsInOrder(teaching), oneOfEachNote(active, today, [...due(), ...introduced]));
	const backlog = (): Known[] => {
		const late = batches.filter(({day}) => day <= today.day - leastBacklog.daysLate);
		return sumBy(late, ({deck, day}) => deck.dueOn(day).length) >= leastBacklog.cards ? due() : [];
	};
	return {
		queue: [...reviews, ...introduced],
		fresh: introduced,
		backlog,
		due,
		dueFetchers: () => batches.map(batch => () => dueIn(batch)),
		heldBack: {isBehind: !newCardsInOrder(behind).next().done, countDue, countNew},
	};
}

/** The due cards of some exams' decks for which their plans, which ask the `planned` ones, have no answers left. */
function dueBeyondPlans<Known extends CardOutline>(
	decks: ReadonlyArray<ReviewDeck<Known>>,
	today: ReviewDay,
	planned: readonly Known[],
): Array<() => Known[]> {
	const plannedIds = new Set(planned.map(({id}) => id));
	const active = decks.flatMap(deck => deck.active);
	const mayCome = oneOfEachNote(active, today, planned);
	const dueIn = dueCardFetcher<Known>(today.day, card => !plannedIds.has(card.id) && mayCome(card));
	return dueBatchesIn(decks, today.day).map(batch => () => dueIn(batch));
}

/** A paused deck is left out, unless the learner asks for nothing else. */
export function withoutPaused<Item>(items: readonly Item[], studyOf: (item: Item) => StudyRules): readonly Item[] {
	const active = items.filter(item => !studyOf(item).isPaused);
	return active.length === 0 ? items : active;
}

/** Starter decks that were never played wait, unless there is no other deck. */
export function withoutWaitingDecks<Known extends CardOutline>(
	decks: ReadonlyArray<ReviewDeck<Known>>,
): ReadonlyArray<ReviewDeck<Known>> {
	const others = decks.filter(({study, isPlayed}) => !study.isStarter || study.exam || isPlayed());
	return others.length === 0 ? decks : others;
}

/** Today's review: for each exam, then what is due, then new cards. `isExtra` grants one more day's allowance. */
export function planReview<Known extends CardOutline>(
	source: ReviewSource<Known>,
	today: ReviewDay,
	isExtra = false,
): ReviewPlan<Known> {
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
	const newForExams = new Set(exams.flatMap(({fresh}) => fresh));
	const fetchers = lazy(() => dueBeyondPlans([...byExam.values()].flat(), today, forExams));
	const unplanned = lazy(() => fetchers().flatMap(fetch => fetch()));
	const {heldBack} = ordinary;
	return {
		queue: onceEach([...forExams, ...ordinary.queue]),
		fresh: onceEach([...newForExams, ...ordinary.fresh]),
		due: lazy(() => onceEach([...forExams.filter(card => !newForExams.has(card)), ...unplanned(), ...ordinary.due()])),
		dueFetchers: () => [...fetchers(), ...ordinary.dueFetchers()],
		heldBack: {...heldBack, countDue: () => heldBack.countDue() + countOf(unplanned(), takesReviews)},
		backlog: ordinary.backlog,
		exams: exams.map(({outlook}) => outlook),
	};
}

/** The first day after today on which any of the cards can come. */
export function nextDueDay(decks: ReviewSource['decks'], today: Day): Day | undefined {
	const days = decks.flatMap(deck => deck.dueDays());
	const first = minBy(days, day => day);
	return first === undefined ? undefined : Math.max(first, today + 1);
}
