import {createEmptyCard, fsrs} from 'ts-fsrs';
import {expect, test} from 'vitest';
import {defaultScheduler, type Schedule} from '../../source/schedule/fsrs.js';

test("memory follows ts-fsrs's own scheduler through a run of answers", () => {
	const reference = fsrs({learning_steps: [], relearning_steps: []});
	const timeOf = day => new Date(Date.UTC(2025, 0, 1 + day, 12));
	let card = createEmptyCard(timeOf(0));
	let schedule: Schedule | undefined;
	for (const [day, rating] of [
		[0, 3],
		[2, 3],
		[15, 1],
		[15, 3],
		[18, 2],
		[40, 4],
		[200, 3],
	]) {
		card = reference.next(card, timeOf(day), rating).card;
		schedule = defaultScheduler.afterAnswer(schedule, rating, day);
		expect(schedule).toMatchObject({stability: card.stability, difficulty: card.difficulty, lastDay: day});
	}
});
