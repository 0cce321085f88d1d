import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {seededRandom} from '../../source/model/random.js';
import {byWorth} from '../../source/schedule/exam/ranking.js';
import {recallsOn, worthOf} from '../../source/schedule/exam/worth.js';
import {defaultScheduler as scheduler} from '../../source/schedule/fsrs.js';

const today = 1000;

/** Some are new, some were seen today, and some are alike. */
function prospectsOf(count, daysLeft, seed) {
	const random = seededRandom(seed);
	const memories = Array.from({length: count}, () => {
		const kind = random();
		const lastDay = today - Math.floor(random() * 40);
		if (kind < 0.3) return kind < 0.1 ? undefined : {stability: 3, difficulty: 5, lastDay: today - 4};
		return {stability: 500 ** random(), difficulty: 1 + random() * 9, lastDay};
	});
	const exam = today + daysLeft;
	return {memories, recalls: recallsOn(exam, memories, scheduler), exam, scheduler};
}

test('cards come as a sort of all of them by worth would give, however many were wanted', () => {
	const count = fc.oneof(fc.integer({min: 1, max: 30}), fc.integer({min: 900, max: 2500}));
	fc.assert(
		fc.property(count, fc.nat(90), fc.nat(50), fc.nat(), (count, daysLeft, wanted, seed) => {
			const prospects = prospectsOf(count, daysLeft, seed);
			const {memories, exam} = prospects;
			const worths = memories.map(memory => worthOf(memory, today, exam, scheduler));
			const sorted = [...memories.keys()]
				.filter(index => memories[index] && memories[index].lastDay !== today)
				.sort((one, other) => worths[other] - worths[one]);
			expect([...byWorth(prospects, today, () => true, wanted)]).toEqual(sorted);
		}),
		{numRuns: 40},
	);
});

test('the best few are found without weighing the cards that are nearly sure', () => {
	const memories = Array.from({length: 5000}, (_, n) => ({stability: 1 + n, difficulty: 5, lastDay: today - 9}));
	const exam = today + 20;
	const prospects = {memories, recalls: recallsOn(exam, memories, scheduler), exam, scheduler};
	const at = vi.spyOn(memories, 'at');
	expect(byWorth(prospects, today, () => true, 10).next().value).toBeLessThan(10);
	expect(at.mock.calls.length).toBeLessThan(500);
});
