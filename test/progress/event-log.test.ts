import fc from 'fast-check';
import {expect, test} from 'vitest';
import {cardIdOf} from '../../source/model/card-id.js';
import {openDatabase} from '../../source/progress/log/database.js';
import {EventLog} from '../../source/progress/log/event-log.js';
import {eventAt} from '../../source/progress/log/events.js';
import {fold} from '../../source/progress/states/fold.js';
import {lineagesIn} from '../../source/progress/states/lineage.js';
import {defaultScheduler} from '../../source/schedule/fsrs.js';

const cards = ['a', 'b', 'c', 'd'].map(question => cardIdOf({question, answer: ''}));
const card = fc.constantFrom(...cards);
const judgement = fc.integer({min: 1, max: 4}).map(rating => ({rating, correct: rating > 1}));
const target = fc.nat(20).map(index => `e${index}`);
const kind = (...kinds) => fc.constantFrom(...kinds);
const answer = fc
	.tuple(card, kind('review', 'round'), judgement)
	.map(([card, mode, rest]) => ({kind: 'answer', card, mode, ...rest}));
const body = fc.oneof(
	{weight: 6, arbitrary: answer},
	fc.tuple(card, target, judgement).map(([card, target, rest]) => ({kind: 'amend', card, target, ...rest})),
	fc.record({kind: kind('undo', 'unlink', 'unlink'), card, target}),
	fc.record({kind: kind('suspend', 'resume', 'from-the-future'), card}),
	fc.record({kind: kind('link'), card, other: card}),
	fc.record({kind: kind('schedule'), card, due: kind('2025-03-01', undefined), interval: fc.nat(50)}),
);
// Few distinct times, so that ties are common.
const time = fc.nat(30).map(step => Date.UTC(2025, 0, 1) + step * 50_000_000);
const history = fc
	.array(fc.tuple(body, time), {maxLength: 25, size: 'max'})
	.map(pairs => pairs.map(([body, at], index) => eventAt(body, at, `e${index}`)));

const rowsOf = log => log.database.all('SELECT * FROM states JOIN histories USING (card) ORDER BY card');

function withLog(batches, use) {
	const log = new EventLog(openDatabase(':memory:'), defaultScheduler);
	log.bringUpToDate();
	for (const batch of batches) log.append(batch);
	const result = use(log);
	log.database.close();
	return result;
}

test('the cache equals a rebuild from the log', () => {
	fc.assert(
		fc.property(history, events =>
			withLog(
				events.map(event => [event]),
				log => {
					const rows = rowsOf(log);
					log.database.exec('DELETE FROM states');
					log.bringUpToDate();
					expect(rowsOf(log)).toEqual(rows);
				},
			),
		),
	);
});

test('merging gives one state in any order, however often it is repeated', () => {
	const withShuffle = history.chain(events =>
		fc.tuple(fc.constant(events), fc.shuffledSubarray(events, {minLength: events.length})),
	);
	fc.assert(
		fc.property(withShuffle, ([events, shuffled]) => {
			expect(withLog([...shuffled.map(event => [event]), events], rowsOf)).toEqual(withLog([events], rowsOf));
		}),
	);
});

test('undoing an answer restores the earlier state', () => {
	fc.assert(
		fc.property(history, answer, time, (events, body, at) => {
			const undone = [eventAt(body, at, 'extra'), eventAt({kind: 'undo', card: body.card, target: 'extra'}, at)];
			const folded = events => fold(lineagesIn(events)(body.card), defaultScheduler);
			expect(folded([...events, ...undone])).toEqual(folded(events));
		}),
	);
});

test('an id ignores spacing and Unicode form, and keeps case and direction', () => {
	const id = (question, answer) => cardIdOf({question, answer});
	expect(id(' cafe\u0301  au\nlait', 'x')).toBe(id('café au lait', 'x'));
	expect(new Set([id('a', 'b'), id('A', 'b'), id('b', 'a'), id('a b', '')]).size).toBe(4);
});
