import {countOf, sumOf} from '../../support/collections.js';
import type {Day} from '../../support/day.js';
import type {Countable, ReviewDay} from '../card-state.js';
import {newCardsInOrder} from '../new-cards.js';
import {oneOfEachNote} from '../siblings.js';
import {type Course, effortFor, paceOf} from './forecast.js';
import {chanceOf, costOf, recallOn, worthOf} from './worth.js';

/** Shares are from 0 to 1. `recall` is with no more study, and `planned` on the plan. */
export type ExamOutlook = {
	day: Day;
	recall: number;
	planned: number;
	goal: number;
	answersPerDay: number;
	cards: number;
};

/** The day's work is done once this share of it is. The plan is made afresh each time, and would else find a few more. */
const nearlyAll = 0.9;

/** Up to `count` of the cards, in order. Siblings come on one day only if there are not enough others. */
function siblingsLast<Item extends Countable>(
	cards: readonly Item[],
	mayCome: (card: Item) => boolean,
	count: number,
): Item[] {
	const [first, last] = [[] as Item[], [] as Item[]];
	for (const card of cards) {
		if (first.length >= count) break;
		(mayCome(card) ? first : last).push(card);
	}
	return [...first, ...last].slice(0, count);
}

/** Today's cards for one exam, the most valuable first. The cards are distinct, and none is suspended. */
export function planExam<Item extends Countable>(
	cards: readonly Item[],
	exam: Day,
	today: ReviewDay,
	isExtra: boolean,
): {queue: Item[]; outlook: ExamOutlook} {
	const {day, scheduler} = today;
	const {retention: goal, newPerDay, reviewsPerDay} = (cards[0] as Item).card.file.study;
	const newToday = new Set(today.reviewed.filter(({wasNew}) => wasNew).map(({id}) => id));
	const seenToday = cards.filter(({state}) => state?.schedule?.lastDay === day);
	const spent = {
		answers: sumOf(seenToday, ({state}) => state?.lastDayAnswers ?? 1),
		new: countOf(seenToday, ({card}) => newToday.has(card.id)),
	};
	const memories = cards.map(({state}) => state?.schedule);
	const recall = sumOf(memories, memory => recallOn(exam, memory, scheduler)) / cards.length;
	const fresh = newCardsInOrder(cards);
	const course: Course = {memories, today: day, exam, spent, leastPace: newPerDay.count, scheduler};
	const effort =
		fresh.length === 0 && recall >= goal ? {answersPerDay: 0, recall} : effortFor(course, goal, reviewsPerDay.count);

	const mayCome = oneOfEachNote(cards, today);
	const pace = Math.ceil(paceOf(fresh.length + spent.new, exam - day, newPerDay.count));
	const introduced = siblingsLast(fresh, mayCome, Math.max(0, isExtra ? pace : pace - spent.new));
	const newCost = costOf(chanceOf(undefined, day, scheduler));
	const isDone = spent.answers >= effort.answersPerDay * nearlyAll;
	let answers = isExtra
		? Math.max(effort.answersPerDay, newPerDay.count)
		: isDone
			? 0
			: effort.answersPerDay - spent.answers;
	answers -= introduced.length * newCost;

	const valued = (items: readonly Item[]): Array<{item: Item; worth: number}> =>
		items
			.map(item => ({item, worth: worthOf(item.state?.schedule, day, exam, scheduler)}))
			.sort((one, other) => other.worth - one.worth);
	const known = answers > 0 ? cards.filter(({state}) => state?.schedule && state.schedule.lastDay !== day) : [];
	const reviews = siblingsLast(
		valued(known).map(({item}) => item),
		mayCome,
		Math.ceil(answers),
	).filter(({state}) => {
		const hasRoom = answers > 0;
		answers -= costOf(chanceOf(state?.schedule, day, scheduler));
		return hasRoom;
	});
	const missed = seenToday.filter(({state}) => state?.wasLastRight === false);
	const answersPerDay = Math.max(effort.answersPerDay, Math.round(pace * newCost));
	return {
		queue: [...missed, ...valued([...introduced, ...reviews]).map(({item}) => item)],
		outlook: {day: exam, recall, planned: Math.max(recall, effort.recall), goal, answersPerDay, cards: cards.length},
	};
}

/** Exams on one day, as one. */
export function together(outlooks: readonly ExamOutlook[]): ExamOutlook {
	const cards = sumOf(outlooks, outlook => outlook.cards);
	const mean = (name: 'recall' | 'planned' | 'goal'): number =>
		sumOf(outlooks, outlook => outlook[name] * outlook.cards) / cards;
	const answersPerDay = sumOf(outlooks, outlook => outlook.answersPerDay);
	return {
		day: outlooks[0]?.day ?? 0,
		recall: mean('recall'),
		planned: mean('planned'),
		goal: mean('goal'),
		answersPerDay,
		cards,
	};
}
