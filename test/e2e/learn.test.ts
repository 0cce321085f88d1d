import {expect, test} from 'vitest';
import {clockMovedBy} from '../support/clock.js';
import {statsOf} from '../support/command.js';
import {scratch} from '../support/scratch.js';
import {launch} from '../support/terminal.js';

test('a newcomer learns two words, and reviews them with Space three days later', async () => {
	const folder = scratch({'numbers.csv': 'eight,ocho\none,uno\n'});
	const first = launch([folder]);
	await first.shows('n learn');
	await first.press('n').shows('0 of 2 learnt');
	await first.press('k', 'k').shows('once more');
	// The next answer is typed too early, and starts with the key that takes a turn back.
	await first.press('ocho', 'enter', 'uno').shows('Nothing is to be typed');
	await first.press('enter', 'uno', 'enter').shows('2 of 2 learnt');
	await first.press('enter').shows('Lesson done');
	await first.press('q').exited;

	const env = clockMovedBy(3);
	const later = launch([folder], {env});
	await later.shows('2 due');
	await later.press('r', ' ', ' ', ' ', ' ', ' ').shows('Done for today');
	await later.press('q').exited;
	expect(statsOf(folder, env)).toMatchObject({reviews: 4, due: 0});
});
