// Recall on the day of an exam, for a simulated learner. Each figure is the mean of three seeds.

import {simulate} from '../test/support/learner.js';

const seeds = [1, 2, 3];

const runsOf = course => seeds.map(seed => simulate({...course, seed}));
const meanOf = (runs, figureOf) => runs.reduce((sum, run) => sum + figureOf(run), 0) / runs.length;
const percent = (runs, figureOf = run => run.recall) => `${(100 * meanOf(runs, figureOf)).toFixed(1)}%`;

const courses = [
	{cards: 200, mature: 2000, days: 14, answers: 200},
	{cards: 600, days: 21, answers: 100},
	{cards: 1500, days: 60, answers: 120},
	{cards: 200, days: 7, answers: 120},
	{cards: 300, days: 90, answers: 200},
];

const belowGoal = ({recalls}) => recalls.filter(recall => recall < 0.9).length / recalls.length;

console.table(
	Object.fromEntries(
		courses.map(course => {
			const ordinary = runsOf({...course, hasExam: false});
			const planned = runsOf({...course, rules: {reviewsPerDay: {count: course.answers, pool: ''}}});
			const both = figureOf => `${percent(ordinary, figureOf)} → ${percent(planned, figureOf)}`;
			const row = {
				'recall, no exam → plan': both(),
				'new cards': both(run => run.newRecall),
				'weakest tenth': both(run => run.weakestTenth),
				'first forecast': percent(planned, run => run.forecasts[0].planned),
				'below the goal': percent(planned, belowGoal),
				'as forecast': percent(planned, run => run.forecasts[0].belowGoal),
				'answers a day': Math.round(
					meanOf(planned, ({given}) => given.reduce((sum, count) => sum + count) / course.days),
				),
			};
			const cards = course.mature ? `${course.cards} + ${course.mature} known` : course.cards;
			return [`${cards}, ${course.days} days, ${course.answers} a day`, row];
		}),
	),
);
