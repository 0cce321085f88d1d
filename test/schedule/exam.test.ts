import {expect, test} from 'vitest';
import {simulate} from '../support/learner.js';

const limit = count => ({reviewsPerDay: {count, pool: ''}});
const matureDeck = {cards: 200, mature: 2000, days: 14};

test('with enough answers, no card is worse prepared than with no exam, and each reaches the goal', () => {
	const course = {...matureDeck, isAlwaysRight: true, rules: limit(400)};
	const ordinary = simulate({...course, hasExam: false});
	const {recalls} = simulate(course);
	expect(recalls.filter((recall, index) => recall < ordinary.recalls[index])).toEqual([]);
	expect(Math.min(...recalls)).toBeGreaterThanOrEqual(0.9);
});

test('well-known cards do not hide the new ones from the plan', () => {
	const ordinary = simulate({...matureDeck, hasExam: false});
	const planned = simulate(matureDeck);
	expect(planned.newRecall).toBeGreaterThan(ordinary.newRecall);
	expect(planned.weakestTenth).toBeGreaterThan(ordinary.weakestTenth);
	expect(Math.min(...planned.daysRecalled)).toBeGreaterThanOrEqual(2);
});

test('until its last days, a plan with time to spare is the ordinary schedule', () => {
	const course = {cards: 100, mature: 500, days: 30, isAlwaysRight: true};
	expect(simulate(course).given.slice(0, 25)).toEqual(simulate({...course, hasExam: false}).given.slice(0, 25));
});

test('a new card that would reach a low goal by one answer is still recalled on two days', () => {
	const rules = {retention: 0.8, newPerDay: {count: 30, pool: ''}};
	expect(simulate({cards: 30, days: 3, isAlwaysRight: true, rules}).given).toEqual([30, 0, 30]);
});

test('with 600 cards, 21 days and 100 answers a day, recall reaches 83%, and the shortfall is foretold', () => {
	const {recall, recalls, unseen, forecasts} = simulate({cards: 600, days: 21, answers: 100, rules: limit(100)});
	expect(unseen).toBe(0);
	expect(recall).toBeGreaterThan(0.83);
	expect(forecasts[0].planned).toBeCloseTo(recall, 1);
	expect(forecasts[0].belowGoal).toBeCloseTo(recalls.filter(one => one < 0.9).length / 600, 1);
});
