// Recall on the day of an exam, for a simulated learner. Each figure is the mean of three seeds.

import {simulate} from '../test/support/learner.js';

const seeds = [1, 2, 3];

const runsOf = course => seeds.map(seed => simulate({...course, seed}));
const meanOf = (runs, figureOf) => runs.reduce((sum, run) => sum + figureOf(run), 0) / runs.length;
const percent = (runs, figureOf = run => run.recall) => `${(100 * meanOf(runs, figureOf)).toFixed(1)}%`;

const courses = [
	{cards: 600, days: 21, answers: 100},
	{cards: 1500, days: 60, answers: 120},
	{cards: 200, days: 7, answers: 120},
	{cards: 300, days: 90, answers: 200},
];

console.table(
	Object.fromEntries(
		courses.map(course => {
			const limited = runsOf({...course, rules: {reviewsPerDay: {count: course.answers, pool: ''}}});
			const row = {
				'no exam set': percent(runsOf({...course, hasExam: false})),
				'on the plan': percent(limited),
				'its first forecast': percent(limited, run => run.forecasts[0].planned),
				'answers a day': Math.round(
					meanOf(limited, ({given}) => given.reduce((sum, count) => sum + count) / course.days),
				),
				'stopping early': percent(runsOf(course)),
			};
			return [`${course.cards} cards, ${course.days} days, ${course.answers} a day`, row];
		}),
	),
);
