// A made-up learner whose memory works as FSRS says, studying through the real queue, game and fold.

import {reviewGame} from '../../source/games/review.js';
import {cardIdOf} from '../../source/model/card-id.js';
import {defaultStudyRules} from '../../source/model/deck-settings.js';
import {seededRandom} from '../../source/model/random.js';
import {fold} from '../../source/progress/states/fold.js';
import {defaultScheduler as scheduler} from '../../source/schedule/fsrs.js';
import {planReview} from '../../source/schedule/review-queue.js';
import {sourceOf} from '../../source/schedule/review-source.js';
import {formatDay} from '../../source/support/day.js';

const firstDay = 20_000;
const knownAtFirstSight = 0.35;

const mean = values => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A card that has been known for long, and is somewhere on the way to its next review. */
function matureCard(random) {
	const stability = 30 * 12 ** random();
	const last = firstDay - 1 - Math.floor(random() * stability);
	const days = {last: formatDay(last), due: formatDay(last + Math.round(stability))};
	return {kind: 'schedule', stability, difficulty: 3 + 4 * random(), ...days};
}

/**
 * Studies `cards` new cards and `mature` well-known ones for `days` days, and stops each day after `answers` answers.
 * `rules` change the deck's study rules.
 */
export function simulate({
	cards: count,
	mature = 0,
	days,
	answers = Number.POSITIVE_INFINITY,
	hasExam = true,
	rules,
	seed = 1,
	isAlwaysRight,
}) {
	const random = seededRandom(seed);
	const file = {
		path: 'deck',
		study: {...defaultStudyRules, ...rules, exam: hasExam ? {day: firstDay + days, pool: 'exam'} : undefined},
	};
	const cards = Array.from({length: count + mature}, (_, index) => {
		const id = cardIdOf({question: String(index), answer: ''});
		return {card: {id, family: id, file}, events: []};
	});
	const happen = (studied, event) => {
		studied.events.push(event);
		studied.state = fold({group: [studied.card.id], events: studied.events, inheritedFrom() {}}, scheduler).state;
	};
	for (const studied of cards.slice(count)) happen(studied, matureCard(random));
	const recallOf = ({state}, day) =>
		state?.schedule ? scheduler.recall(state.schedule.stability, day - state.schedule.lastDay) : 0;
	const byCard = new Map(cards.map(studied => [studied.card, studied]));
	const given = [];
	const forecasts = [];
	for (let day = firstDay; day < firstDay + days; day++) {
		const {queue, exams} = planReview(sourceOf(cards, {day, scheduler}), {day, scheduler, reviewed: []});
		const game = reviewGame(
			queue.map(card => byCard.get(card)),
			{isSetAside: () => false, hasExam: () => hasExam},
		);
		const turns = [];
		for (let {prompt} = game.stepAfter(turns); prompt && turns.length < answers; {prompt} = game.stepAfter(turns)) {
			const {card: studied} = prompt;
			const correct = isAlwaysRight || random() < (studied.state ? recallOf(studied, day) : knownAtFirstSight);
			happen(studied, {kind: 'answer', mode: 'review', day: formatDay(day), correct, rating: correct ? 3 : 1});
			turns.push({card: studied, isCorrect: correct});
		}
		given.push(turns.length);
		forecasts.push(exams[0]);
	}
	const recalls = cards.map(studied => recallOf(studied, firstDay + days));
	return {
		recalls,
		recall: mean(recalls),
		newRecall: mean(recalls.slice(0, count)),
		weakestTenth: mean(recalls.toSorted((one, other) => one - other).slice(0, Math.ceil(recalls.length / 10))),
		daysRecalled: cards
			.slice(0, count)
			.map(({events}) => new Set(events.filter(({correct}) => correct).map(({day}) => day)).size),
		unseen: cards.filter(({state}) => !state).length,
		given,
		forecasts,
	};
}
