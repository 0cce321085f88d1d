import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {cardIdOf} from '../../source/model/card-id.js';
import {seededRandom} from '../../source/model/random.js';
import {eventAt} from '../../source/progress/log/events.js';
import {defaultScheduler, schedulerWith} from '../../source/schedule/fsrs.js';
import {flashcards, statsOf, sums} from '../support/command.js';
import {openProfile} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {launch} from '../support/terminal.js';

const forgetful = schedulerWith(defaultScheduler.parameters.with(2, 0.3).with(8, 0.6).with(20, 0.6));

/** The log of a learner whose memory is `memory` until the last weeks, and `lately` in those. */
function study(cardCount, memory, lately = memory) {
	const random = seededRandom(1);
	const events = Array.from({length: cardCount}, (_, n) => {
		const card = cardIdOf({question: `${n + 1} + 1?`, answer: `${n + 2}`});
		let schedule = null;
		return [0, 1, 3, 7, 14, 25].map(offset => {
			const day = (n % 100) + offset;
			const actual = day > 82 ? lately : memory;
			const correct = !schedule || random() < actual.recall(schedule.stability, day - schedule.lastDay);
			schedule = actual.afterAnswer(schedule, correct ? 3 : 1, day);
			return eventAt(
				{kind: 'answer', card, mode: 'review', correct, rating: correct ? 3 : 1},
				Date.now() - (126 - day) * 86_400_000 + n,
			);
		});
	});
	const {progress} = openProfile();
	progress.add(events.flat());
	progress.close();
	return scratchFile('sums.csv', sums(cardCount));
}

const fit = () => JSON.parse(flashcards(['fit', '--json']).stdout);

test('a fit that predicts better is adopted once, moves the schedule, and reaches another machine', () => {
	const deck = study(500, forgetful);
	const before = statsOf(deck);
	const result = fit();
	expect(result.reviews).toBe(3000);
	expect(result.adopted).toBe(true);
	expect(result.after < result.before).toBe(true);
	const after = statsOf(deck);
	expect(after.due).toBeGreaterThan(before.due);
	expect(after.fit.interval).toBeLessThan(after.fit.defaultInterval);
	expect(fit().adopted).toBe(false);
	const folder = scratch();
	const other = {FLASHCARDS_HOME: scratch()};
	for (const env of [{}, other]) flashcards(['sync', folder], {env});
	expect(statsOf(deck, other)).toEqual(after);
});

test('a fit that would predict worse is not adopted', () => {
	study(500, forgetful, defaultScheduler);
	const {before, after, adopted} = fit();
	expect(after > before).toBe(true);
	expect(adopted).toBe(false);
});

test('with too few reviews it says so, and exits 0', () => {
	study(10, forgetful);
	expect(flashcards(['fit'])).toMatchObject({status: 0, stdout: expect.stringContaining('there are 60')});
});

test('the full-screen app fits in the background', async () => {
	const deck = study(500, forgetful);
	await launch([join(deck, '..')]).shows('Today');
	await vi.waitUntil(() => statsOf(deck).fit, {timeout: 50_000, interval: 1000});
	expect(flashcards(['stats', deck]).stdout).toContain('fitted to you');
});
