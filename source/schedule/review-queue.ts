import {minBy, partition, sumBy} from 'es-toolkit';
import type {CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {StudyRules} from '../model/deck-settings.js';
import {seededRandom, shuffled} from '../model/random.js';
import {addIfNew, countOf, groupBy} from '../support/collections.js';
import type {Day} from '../support/day.js';
import {Allowance} from './allowance.js';
import {comingExam, isMisdated, type ReviewDay} from './card-state.js';
import {type ExamPlan, planExam} from './exam/plan.js';
import {newCardsInOrder} from './new-cards.js';
import type {Due, ReviewDeck, ReviewSource} from './review-source.js';
import {oneOfEachNote} from './siblings.js';

export type ReviewPlan<Known> = {
	queue: Known[];
	/** Those in it that are not on the schedule yet. */
	fresh: Known[];
	/** The cards on the schedule that would be asked if there were no limit. */
	due: Known[];
	/** Kept back by the daily limits. `isBehind` says that new cards wait because due ones do. Counting those fetches them all. */
	heldBack: {due: number; isBehind: boolean; countNew(): number};
	/** The nearest first. */
	exams: ExamPlan[];
	/** The due cards with no exam, the longest overdue first, if many of them have waited for days. Else none. */
	backlog: Known[];
};

/** So many cards that are so many days late are a backlog. */
const leastBacklog = {cards: 20, daysLate: 2};

function onceEach<Known extends CardOutline>(cards: readonly Known[]): Known[] {
	const ids = new Set<CardId>();
	return cards.filter(card => addIfNew(ids, card.id));
}

/** The longest overdue first. Those of one deck and one day are shuffled, as their order would give numbers and weekdays away. */
function dueIn<Known extends CardOutline>(decks: ReadonlyArray<ReviewDeck<Known>>, today: Day): Known[] {
	const misdated = decks.flatMap(deck => deck.active.filter(({state}) => isMisdated(state, today)));
	// Sorted first, so that every source gives one order.
	const dueNow = (deck: ReviewDeck<Known>): Array<Due<Known>> =>
		deck
			.due()
			.filter(({day}) => day <= today)
			.sort((one, other) => one.day - other.day);
	const due = misdated
		.map(({card}) => ({card, day: today}))
		.concat(...decks.map(deck => shuffled(dueNow(deck), seededRandom(today))));
	const byDay = groupBy(due, ({day}) => day);
	const days = [...byDay.keys()].sort((one, other) => one - other);
	return onceEach(([] as Array<Due<Known>>).concat(...days.map(day => byDay.get(day) ?? [])).map(({card}) => card));
}

function planOrdinary<Known extends CardOutline>(
	decks: ReadonlyArray<ReviewDeck<Known>>,
	today: ReviewDay,
	isExtra: boolean,
): Omit<ReviewPlan<Known>, 'exams'> {
	const active = decks.flatMap(deck => deck.active);
	const mayCome = oneOfEachNote(active, today);
	const due = dueIn(decks, today.day).filter(mayCome);
	// A card missed earlier today has been counted already.
	const seen = new Set(today.reviewed.map(({id}) => id));
	const reviewsLeft = new Allowance('reviewsPerDay', active, today, isExtra);
	const [reviews, waiting] = partition(due, card => seen.has(card.id) || reviewsLeft.take(card));
	// A limit of 0 turns a kind of card off, and holds nothing back.
	const held = waiting.filter(card => card.file.study.reviewsPerDay.count > 0);
	const poolsBehind = new Set(held.map(card => card.file.study.reviewsPerDay.pool));

	const teaching = decks.filter(({study}) => study.newPerDay.count > 0);
	const [behind, caughtUp] = partition(teaching, ({study}) => poolsBehind.has(study.reviewsPerDay.pool));
	const newLeft = new Allowance('newPerDay', active, today, isExtra);
	const introduced: Known[] = [];
	for (const card of newCardsInOrder(caughtUp, ({study}) => newLeft.hasRoom(study)))
		if (mayCome(card) && newLeft.take(card)) introduced.push(card);

	const countNew = (): number =>
		countOf(newCardsInOrder(teaching), oneOfEachNote(active, today, [...due, ...introduced]));
	const lateCount = sumBy(decks, deck => countOf(deck.due(), ({day}) => day <= today.day - leastBacklog.daysLate));
	return {
		queue: [...reviews, ...introduced],
		fresh: introduced,
		backlog: lateCount >= leastBacklog.cards ? due : [],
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
	const outlooks = exams.map(({outlook}) => outlook);
	return {
		queue: onceEach([...forExams, ...ordinary.queue]),
		fresh: onceEach([...newForExams, ...ordinary.fresh]),
		due: onceEach([...forExams.filter(card => !newForExams.has(card)), ...ordinary.due]),
		heldBack: ordinary.heldBack,
		backlog: ordinary.backlog,
		exams: outlooks,
	};
}

/** The first day after today on which any of the cards can come. */
export function nextDueDay(decks: ReviewSource['decks'], today: Day): Day | undefined {
	const due = decks.flatMap(deck => deck.due());
	const first = minBy(due, ({day}) => day);
	return first && Math.max(first.day, today + 1);
}
