import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {trueDays} from '../../source/progress/states/answer-days.js';
import {sync} from '../../source/progress/sync/sync.js';
import {today} from '../../source/support/day.js';
import {decksAt, openProfile, playThrough, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

function withClockOff(days, act) {
	skipDays(days);
	act();
	skipDays(-days);
}

const stateAt = (profile, deck) => profile.progress.study(decksAt(profile, deck)[0].cards)[0];

test('an answer under a clock five years ahead hides no card, and leaves no mark on its schedule', () => {
	const profile = openProfile();
	const deck = scratchFile('d.csv', 'a,1');
	playThrough(startGame(profile, deck));
	withClockOff(5 * 365, () => playThrough(startGame(profile, deck)));
	const session = startGame(profile, deck);
	const {card} = session.takeTurn('wrong');
	expect(statsAt(profile, deck).due).toBe(1);
	playThrough(session);
	expect(statsAt(profile, deck).due).toBe(0);
	expect(session.schedule.nextReview(card) - today()).toBe(1);
});

test('an answer under a clock five years behind does no lasting harm', () => {
	const stabilityAfter = offset => {
		const profile = openProfile(scratch());
		const deck = scratchFile('d.csv', 'a,1');
		const answer = () => playThrough(startGame(profile, deck, {mode: 'round'}));
		playThrough(startGame(profile, deck));
		skipDays(3);
		answer();
		withClockOff(offset, answer);
		skipDays(10);
		answer();
		return stateAt(profile, deck).state.schedule.stability;
	};
	expect(stabilityAfter(-5 * 365)).toBe(stabilityAfter(0));
});

test('what is done after seeing a state wins over it, and machines agree, whatever their clocks say', () => {
	const skew = fc.constantFrom(0, 7 * 60_000, -7 * 60_000, 5 * 365 * 86_400_000, -400 * 86_400_000);
	const step = fc.record({machine: fc.nat(1), skew, action: fc.constantFrom('toggle', 'right', 'wrong', 'sync')});
	const start = Date.now();
	vi.useFakeTimers({toFake: ['Date']});
	fc.assert(
		fc.property(fc.array(step, {maxLength: 10}), steps => {
			const machines = [openProfile(scratch()), openProfile(scratch())];
			const folder = scratch();
			const deck = scratchFile('d.csv', 'a,1');
			const exchange = ({progress}) => progress.require(log => sync(log, folder));
			for (const {machine, skew, action} of steps) {
				vi.setSystemTime(start + skew);
				const profile = machines[machine];
				const before = stateAt(profile, deck);
				if (action === 'sync') {
					exchange(profile);
				} else if (action === 'toggle') {
					profile.progress.record({kind: before.state?.isSuspended ? 'resume' : 'suspend', card: before.card.id});
					expect(!!stateAt(profile, deck).state.isSuspended).toBe(!before.state?.isSuspended);
				} else {
					const correct = action === 'right';
					profile.progress.record({
						kind: 'answer',
						card: before.card.id,
						mode: 'review',
						correct,
						rating: correct ? 3 : 1,
					});
					expect(stateAt(profile, deck).state.wasLastRight).toBe(correct);
				}
			}
			for (const machine of [0, 1, 0]) exchange(machines[machine]);
			expect(stateAt(machines[0], deck).state).toEqual(stateAt(machines[1], deck).state);
			for (const {progress} of machines) progress.close();
		}),
		{numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 5)},
	);
});

test.each([
	['in order, with a flight west', [5, 9, 8, 20], [5, 9, 8, 20]],
	['ahead at first', [1825, 0, 2, 13], [0, 0, 2, 13]],
	['ahead for some days', [0, 1825, 1825, 1827, 3], [0, 0, 0, 0, 3]],
	['ahead by a month that has since passed', [0, 30, 2, 13, 60], [0, 0, 2, 13, 60]],
	['behind at last', [100, 102, 115, 1], [100, 102, 115, 115]],
	['behind in between', [100, 102, 1, 115], [100, 102, 102, 115]],
])('answers dated %s', (_, written, days) => {
	expect(trueDays(written)).toEqual(days);
});
