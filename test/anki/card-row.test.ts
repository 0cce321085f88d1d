import {expect, test} from 'vitest';
import {cardRowOf} from '../../source/anki/export/card-row.js';

test('a learning card that is resumed in a filtered deck goes back to the queue of its own due time', () => {
	const learning = {type: 1, queue: -1, due: -100_000, odue: 1_700_000_000, filteredDeck: 'Cram'};
	const kept = {...learning, ord: 0, mod: 1, firstDay: 0, reps: 1, flags: 0, log: '[]'};
	const events = [{id: 'here', kind: 'resume', at: 1_700_000_000_000}];
	const {row} = cardRowOf({kept, deck: 'Home'}, {events, isFirst: true}, {guid: 'a', firstDay: 0});
	expect(row.queue).toBe(1);
});
