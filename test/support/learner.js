// A made-up learner whose memory works as FSRS says, studying through the real queue, game and fold.

import {reviewGame} from '../../source/games/review.js';
import {cardIdOf} from '../../source/model/card-id.js';
import {defaultStudyRules} from '../../source/model/deck-settings.js';
import {seededRandom} from '../../source/model/random.js';
import {fold} from '../../source/progress/fold.js';
import {defaultScheduler as scheduler} from '../../source/schedule/fsrs.js';
import {planReview} from '../../source/schedule/review-queue.js';
import {formatDay} from '../../source/support/day.js';

const firstDay = 20_000;
const knownAtFirstSight = 0.35;

/** Studies for `days` days, and stops each day after `answers` answers. `rules` change the deck's study rules. */
export function simulate({
	cards: count,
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
	const cards = Array.from({length: count}, (_, index) => {
		const id = cardIdOf({question: String(index), answer: ''});
		return {card: {id, family: id, file}, events: []};
	});
	const recallOf = ({state}, day) =>
		state?.schedule ? scheduler.recall(state.schedule.stability, day - state.schedule.lastDay) : 0;
	const [given, forecasts] = [[], []];
	for (let day = firstDay; day < firstDay + days; day++) {
		const {queue, exams} = planReview(cards, {day, scheduler, reviewed: []});
		const [game, turns] = [reviewGame(queue, () => false), []];
		for (let {prompt} = game.stepAfter(turns); prompt && turns.length < answers; {prompt} = game.stepAfter(turns)) {
			const {card: studied} = prompt;
			const correct = isAlwaysRight || random() < (studied.state ? recallOf(studied, day) : knownAtFirstSight);
			studied.events.push({kind: 'answer', mode: 'review', day: formatDay(day), correct, rating: correct ? 3 : 1});
			studied.state = fold({group: [studied.card.id], events: studied.events, inheritedFrom() {}}, scheduler).state;
			turns.push({card: studied, isCorrect: correct});
		}
		given.push(turns.length);
		forecasts.push(exams[0]);
	}
	return {
		recall: cards.reduce((sum, studied) => sum + recallOf(studied, firstDay + days), 0) / count,
		unseen: cards.filter(({state}) => !state).length,
		given,
		forecasts,
	};
}
