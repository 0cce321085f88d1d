import {describe, expect, test, vi} from 'vitest';
import {reviewOutlook} from '../../source/play/outlook.js';
import {playAgain, retryMissed} from '../../source/play/sequels.js';
import {EventLog} from '../../source/progress/log/event-log.js';
import {today} from '../../source/support/day.js';
import {sums} from '../support/command.js';
import {counted, openProfile, playThrough, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

function start(text, settings = {}, name = 'd.csv') {
	const profile = openProfile(scratch({'settings.json': JSON.stringify(settings)}));
	const path = scratchFile(name, text);
	return {profile, path, play: options => startGame(profile, path, options), stats: () => statsAt(profile, path)};
}

const stateOf = ({profile, play}) => profile.progress.study(play({mode: 'round'}).request.decks()[0].cards)[0].state;

describe('review', () => {
	test('asks what is due and then new cards, within the daily limits, and can go on', () => {
		const {profile, play} = start(sums(9), {newPerDay: 3, reviewsPerDay: 2});
		expect(playThrough(play())).toEqual(['1 + 1?', '2 + 1?', '3 + 1?']);
		expect(playThrough(play())).toEqual([]);
		skipDays(10);
		const session = play();
		const withinLimit = playThrough(session);
		expect(withinLimit).toHaveLength(2);
		expect(reviewOutlook(profile, session.request).remarks).toEqual([
			"Today's limits hold back 1 due card and 6 new cards.",
			'No new cards are added until the due ones are caught up.',
		]);
		const [heldBack, ...fresh] = playThrough(playAgain(profile, session, {isExtra: true}));
		expect([...withinLimit, heldBack].sort()).toEqual(['1 + 1?', '2 + 1?', '3 + 1?']);
		expect(fresh).toEqual(['4 + 1?', '5 + 1?', '6 + 1?']);
	});

	test('with nothing due it says when the next is, sooner for a higher retention', () => {
		const remarks = retention => {
			const {profile, play} = start(sums(1), {retention});
			playThrough(play());
			return reviewOutlook(profile, play().request).remarks;
		};
		expect(remarks(0.9)).toEqual(['The next review is in 2 days.']);
		expect(remarks(0.97)).toEqual(['The next review is tomorrow.']);
	});

	test('the other direction and the other gap wait for another day', () => {
		const {play} = start('---\nreverse: true\n---\nQ: dog\nA: perro\n\nC: [Lima] is in [Peru]', {}, 'd.md');
		expect(playThrough(play())).toEqual(['dog', '[...] is in Peru']);
		expect(playThrough(play())).toEqual([]);
		skipDays(1);
		expect(playThrough(play())).toEqual(['Lima is in [...]', 'perro']);
	});

	test.each([
		['a gap that holds a comma', 'C: {{c1::Lima, Peru}} and {{c1::Quito}} are {{c2::cities}}', 1],
		['entries with one id', 'Q: a\nA: 1\n<!--ID: x-->\n\nQ: b\nA: 2\n<!--ID: x-->\n\nQ: c\nA: 3', 2],
		["the first release's import", '---\nanki-deck: "D"\n---\na::1\n1::a\n[...] b::c\nc [...]::b', 2],
	])('siblings are held apart: %s', (_, text, count) => {
		expect(playThrough(start(text, {}, 'd.md').play())).toHaveLength(count);
	});

	test('the longest overdue card comes first', () => {
		const {play} = start(sums(2));
		const session = play();
		session.takeTurn('2');
		session.amend(answer => answer.rate(4));
		session.takeTurn('3');
		skipDays(20);
		expect(playThrough(play())).toEqual(['2 + 1?', '1 + 1?']);
	});

	test('a miss stays due until it is right', () => {
		const {play, stats} = start(sums(1));
		play().takeTurn('x');
		expect(stats().due).toBe(1);
		playThrough(play());
		expect(stats().due).toBe(0);
	});

	test.each([
		['Canberra', false, 3],
		['Canbera', false, 2],
		['Canberra', true, 2],
		['Sydney', false, 1],
	])('%s, hinted %s, is rated %i', (guess, wasHinted, rating) => {
		const session = start('Capital?,Canberra').play();
		session.takeTurn(guess, wasHinted);
		expect(session.answers[0].rating).toBe(rating);
	});

	test('a rating changes the interval, and Again makes it a miss', () => {
		const session = start(sums(1)).play();
		const {card} = session.takeTurn('2');
		const intervals = [4, 3, 2, 1].map(rating => {
			session.amend(answer => answer.rate(rating));
			return session.schedule.nextReview(card) - today();
		});
		expect(intervals).toEqual(session.schedule.intervals(card, session.answers[0]).toReversed());
		expect(intervals.slice(1)).toEqual([2, 1, 0]);
		expect(session.step.prompt.card).toBe(card);
	});
});

describe('other modes', () => {
	test('make no homework, but count once the card is scheduled', () => {
		const {play, stats} = start(sums(1));
		play({mode: 'round'}).takeTurn('x');
		expect(stats()).toMatchObject({new: 1, due: 0, reviews: 1});
		playThrough(play());
		play({mode: 'round'}).takeTurn('x');
		expect(stats()).toMatchObject({new: 0, due: 1, reviews: 3});
	});

	test('a retry and a choice leave the schedule alone', () => {
		const deck = start(sums(2));
		playThrough(deck.play());
		const round = deck.play({mode: 'round', limit: 1});
		round.takeTurn('x');
		const {schedule} = stateOf(deck);
		playThrough(retryMissed(deck.profile, round));
		playThrough(deck.play({mode: 'choice'}));
		expect(stateOf(deck).schedule).toEqual(schedule);
		expect(deck.stats().reviews).toBe(6);
	});

	test.each(['sphinx', 'war', 'choice'])('overturning and undoing put the %s game right', mode => {
		const {play} = start(sums(4));
		const session = play({mode});
		const right = play({mode});
		const first = session.step;
		right.takeTurn(first.prompt.card.answer);
		session.takeTurn('x');
		session.amend(answer => answer.overturn());
		const facts = ({endingNow: _endingNow, ...step}) => step;
		expect(facts(session.step)).toEqual(facts(right.step));
		expect(session.step.board?.piles?.first.cards).toEqual(right.step.board?.piles?.first.cards);
		session.undo();
		expect(facts(session.step)).toEqual(facts(first));
	});

	test('the best finished round is kept', () => {
		const {profile, path, play} = start(sums(2));
		const finish = (...guesses) => {
			const session = play({mode: 'round'});
			for (const guess of guesses) session.takeTurn(guess);
			return !!session.finish().isBest;
		};
		expect(finish('x', 'x')).toBe(false);
		expect(finish('2')).toBe(false);
		expect(finish('2', 'x')).toBe(true);
		expect(finish('x', 'x')).toBe(false);
		expect(counted(path, profile).decks[0].best).toBe(50);
	});
});

test('undo leaves no trace in the statistics', () => {
	const {play, stats} = start(sums(1));
	const before = stats();
	const session = play();
	session.change('suspend', session.takeTurn('x').card);
	session.undo();
	expect(stats()).toEqual(before);
});

test('an accepted guess is right from then on, until that is taken back', () => {
	const {play} = start('Peak?,Mount Everest');
	const session = play({mode: 'round'});
	session.takeTurn('Everest');
	const toggle = () => {
		session.amend(answer => answer.toggleAccepted());
		return [session.turns[0].isCorrect, play({mode: 'round'}).takeTurn('everest').isCorrect];
	};
	expect(toggle()).toEqual([true, true]);
	expect(toggle()).toEqual([false, false]);
});

test.each([
	['overturned', session => session.amend(answer => answer.overturn())],
	['undone', session => session.undo()],
])('an accepted guess is withdrawn when its turn is %s', (_, takeBack) => {
	const {play} = start('Peak?,Mount Everest');
	const session = play({mode: 'round'});
	session.takeTurn('Everest');
	session.amend(answer => answer.toggleAccepted());
	takeBack(session);
	expect(play({mode: 'round'}).takeTurn('Everest').isCorrect).toBe(false);
});

test('a suspended card is asked in no mode', () => {
	const {play} = start(sums(2));
	const session = play();
	session.change('suspend', session.takeTurn('x').card);
	expect(playThrough(play())).toEqual(['2 + 1?']);
	expect(playThrough(play({mode: 'round'}))).toEqual(['2 + 1?']);
});

test('answers that a full disk refused are written once there is room', () => {
	const {profile, play, stats} = start(sums(2));
	const session = play();
	vi.spyOn(EventLog.prototype, 'append').mockImplementationOnce(() => {
		throw Object.assign(new Error('database or disk is full'), {code: 'ERR_SQLITE_ERROR', sqliteCode: 13});
	});
	session.takeTurn('2');
	expect(profile.progress.failure).toContain('disk is full');
	session.takeTurn('3');
	expect(profile.progress.failure).toEqual(undefined);
	expect(stats().reviews).toBe(2);
});

test('statistics give the streak, true retention, the forecast, mastery and the hardest cards', () => {
	const {play, stats} = start(sums(2));
	playThrough(play());
	skipDays(2);
	const session = play();
	// Due cards come in another order each day.
	const {question} = session.takeTurn('x').card;
	playThrough(session);
	skipDays(1);
	expect(stats()).toMatchObject({
		reviews: 6,
		streak: 1,
		retention: {recalled: 1, total: 2, percent: 50},
		categories: [{category: 'Sums', cards: 2, known: 2}],
		hardest: [{question, misses: 1, answers: 4}],
	});
	expect(Object.values(stats().calendar)).toEqual([2, 4]);
	expect(stats().forecast[0].due).toBe(1);
});

test.each([true, false])('a retry leaves out a card that was just suspended, with saving %s', saves => {
	const profile = openProfile(undefined, saves);
	const session = startGame(profile, scratchFile('d.csv', sums(2)), {mode: 'round'});
	session.change('suspend', session.takeTurn('x').card);
	expect(session.canRetry).toBe(false);
	session.takeTurn('x');
	expect(playThrough(retryMissed(profile, session))).toEqual(['2 + 1?']);
});

test('played both ways, the options for a card all come from the side that is asked for', () => {
	const session = start('one,uno\ntwo,dos\nsix,seis\nten,diez\n').play({mode: 'choice', bothWays: true});
	const sides = new Set();
	while (session.step.prompt) {
		sides.add(session.step.prompt.options.toSorted().join());
		session.takeTurn(session.step.prompt.card.answer);
	}
	expect([...sides].sort()).toEqual(['diez,dos,seis,uno', 'one,six,ten,two']);
});
