import {sumBy} from 'es-toolkit';
import type {CardOutline} from '../../model/card.js';
import {countOf, meanOf} from '../../support/collections.js';
import type {Day} from '../../support/day.js';
import {distinct, type ReviewDay} from '../card-state.js';
import {newCardsInOrder} from '../new-cards.js';
import type {ReviewDeck, Syllabus} from '../review-source.js';
import {oneOfEachNote} from '../siblings.js';
import {type Course, type Forecast, forecastOf} from './forecast.js';
import {needOn, paceOf} from './needs.js';
import {byWorth} from './ranking.js';
import {chanceOf, costOf, recallsOn, worthOf} from './worth.js';

/** Shares are from 0 to 1. `recall` is with no more study, and `planned` on the plan. */
export type ExamOutlook = {
	day: Day;
	name?: string;
	recall: number;
	planned: number;
	goal: number;
	/** The cards that will miss the goal even on the plan. */
	belowGoal: number;
	answersPerDay: number;
	cards: number;
};

export type ExamPlan = ExamOutlook & Pick<Forecast, 'work' | 'recallFrom'> & {pool: string};

/** A full day's work is done once this share of it is. The plan is made afresh each time, and would else find a few more. */
const nearlyAll = 0.9;

/** This near the exam, a card no longer waits a day for its sibling. */
const daysForSiblings = 5;

function* only<Item>(items: Iterable<Item>, passes: (item: Item) => boolean): Generator<Item> {
	for (const item of items) if (passes(item)) yield item;
}

/** Up to `count` of the cards, in order. Siblings come on one day only if there are not enough others, and they can't wait. */
function siblingsLast<Item>(
	cards: Iterable<Item>,
	mayCome: (card: Item) => boolean,
	count: number,
	canWait = false,
): Item[] {
	if (count <= 0) return [];
	const first: Item[] = [];
	const last: Item[] = [];
	for (const card of cards) {
		(mayCome(card) ? first : last).push(card);
		if (first.length >= count) break;
	}
	return [...first, ...(canWait ? [] : last)].slice(0, count);
}

/** Today's cards for one exam, the most valuable first. */
export function planExam<Known extends CardOutline>(
	decks: ReadonlyArray<ReviewDeck<Known>>,
	{memories, newCount, cardAt}: Syllabus<Known>,
	today: ReviewDay,
	isExtra: boolean,
): {queue: Known[]; fresh: Known[]; outlook: ExamPlan} {
	const {day, scheduler} = today;
	const {study} = decks[0] as ReviewDeck<Known>;
	const cards = decks.flatMap(deck => deck.active);
	const {retention: goal, newPerDay, reviewsPerDay} = study;
	const exam = study.exam?.day ?? day;
	const newToday = new Set(today.reviewed.filter(({wasNew}) => wasNew).map(({id}) => id));
	const seenToday = distinct(cards.filter(({state}) => state?.schedule?.lastDay === day && !state.isSuspended));
	const spent = {
		answers: sumBy(seenToday, ({state}) => state?.lastDayAnswers ?? 1),
		new: countOf(seenToday, ({card}) => newToday.has(card.id)),
	};
	const recalls = recallsOn(exam, memories, scheduler);
	const recall = meanOf(recalls);
	const course: Course = {
		memories,
		today: day,
		exam,
		goal,
		spent,
		ordinaryPace: newPerDay.count,
		mostAnswers: reviewsPerDay.count,
		scheduler,
	};
	const forecast = forecastOf(course);

	const mayCome = oneOfEachNote(cards, today);
	const pace = Math.ceil(paceOf(newCount + spent.new, exam - day, newPerDay.count));
	const isInPlay = (card: Known | undefined): card is Known => !!card && !today.buried?.has(card.id);
	const introduced = siblingsLast(only(newCardsInOrder(decks), isInPlay), mayCome, isExtra ? pace : pace - spent.new);
	const newCost = costOf(chanceOf(undefined, day, scheduler));
	const answersLeft = isExtra ? Math.max(forecast.answersPerDay, newPerDay.count) : reviewsPerDay.count - spent.answers;
	const isDone = !isExtra && forecast.isPressed && spent.answers >= reviewsPerDay.count * nearlyAll;
	let answers = isDone ? 0 : answersLeft - introduced.length * newCost;

	const need = isExtra ? () => true : needOn(day, {exam, goal, isPressed: forecast.isPressed});
	const ranked = byWorth({memories, recalls, exam, scheduler}, day, need, answers);
	const siblingsCanWait = !isExtra && !forecast.isPressed && exam - day > daysForSiblings;
	const inPlay = only(ranked, index => isInPlay(cardAt(index)));
	const wanted = siblingsLast(inPlay, index => mayCome(cardAt(index) as Known), Math.ceil(answers), siblingsCanWait);
	const reviews: Array<{item: Known | undefined; worth: number}> = [];
	for (const index of wanted) {
		if (answers <= 0) break;
		const memory = memories.at(index);
		answers -= costOf(chanceOf(memory, day, scheduler));
		reviews.push({item: cardAt(index), worth: worthOf(memory, day, exam, scheduler)});
	}
	const newWorth = worthOf(undefined, day, exam, scheduler);
	const valued = [...introduced.map(item => ({item, worth: newWorth})), ...reviews].sort(
		(one, other) => other.worth - one.worth,
	);
	const missed = seenToday.filter(({state}) => state?.wasLastRight === false);
	return {
		queue: [...missed.map(({card}) => card).filter(isInPlay), ...valued.flatMap(({item}) => item ?? [])],
		fresh: introduced,
		outlook: {
			day: exam,
			name: study.exam?.name,
			pool: study.exam?.pool ?? '',
			work: forecast.work,
			recallFrom: forecast.recallFrom,
			recall,
			planned: Math.max(recall, forecast.recall),
			goal,
			belowGoal: forecast.belowGoal,
			answersPerDay: Math.max(Math.min(forecast.answersPerDay, reviewsPerDay.count), Math.round(pace * newCost)),
			cards: memories.length,
		},
	};
}

/** The exams on the nearest day, as one. They are given in order. */
export function nearestOf(exams: readonly ExamOutlook[]): ExamOutlook | undefined {
	const outlooks = exams.filter(({day}) => day === exams[0]?.day);
	if (outlooks.length === 0) return undefined;
	const cards = sumBy(outlooks, outlook => outlook.cards);
	const mean = (name: 'recall' | 'planned' | 'goal' | 'belowGoal'): number =>
		sumBy(outlooks, outlook => outlook[name] * outlook.cards) / cards;
	const answersPerDay = sumBy(outlooks, outlook => outlook.answersPerDay);
	return {
		day: outlooks[0]?.day ?? 0,
		name: outlooks.flatMap(({name}) => name ?? []).join(' and ') || undefined,
		recall: mean('recall'),
		planned: mean('planned'),
		goal: mean('goal'),
		belowGoal: mean('belowGoal'),
		answersPerDay,
		cards,
	};
}
