// Due days are varied by card ids, which an edit changes. Each test has so many cards that some would move on any date.

import {writeFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {nextReviewDay} from '../../source/schedule/card-state.js';
import {ratings} from '../../source/schedule/rating.js';
import {today} from '../../source/support/day.js';
import {decksAt, openProfile, skipDays, startGame} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

const deckWith = ending => Array.from({length: 20}, (_, n) => `Word ${n}?,answer ${n}${ending}\n`).join('');

function dueDays(profile, path) {
	const day = {day: today(), scheduler: profile.progress.scheduler};
	return profile.progress.study(decksAt(profile, path)[0].cards).map(studied => nextReviewDay(studied, day));
}

/** Returns the due days that the ratings' legend promised. */
function rateAllEasy(profile, path) {
	const session = startGame(profile, path, {mode: 'round'});
	return session.request.decks()[0].cards.map(card => {
		const promised = today() + session.schedule.intervals(card).at(-1);
		profile.progress.record({kind: 'answer', card: card.id, mode: 'review', correct: true, rating: ratings.easy});
		return promised;
	});
}

test('a card is due on the day that its last answer promised, however often it is edited', () => {
	const profile = openProfile();
	const path = scratchFile('d.csv', deckWith(''));
	for (const endings of [['a', 'b'], ['c'], ['d', 'e']]) {
		const promised = rateAllEasy(profile, path);
		for (const ending of endings) {
			writeFileSync(path, deckWith(ending));
			expect(dueDays(profile, path)).toEqual(promised);
		}
		skipDays(9);
	}
});

test('a link without keepsDue varies the due day as if it had come before the answer', () => {
	const path = scratchFile('d.csv', deckWith('a'));
	const former = readDeckFile(scratchFile('d.csv', deckWith(''))).cards;
	const events = readDeckFile(path).cards.map(({id}, n) => [
		{kind: 'answer', card: former[n].id, mode: 'review', correct: true, rating: ratings.easy},
		{kind: 'link', card: former[n].id, other: id},
	]);
	const [linkedAfter, linkedBefore] = [events.flat(), events.flat().toReversed()].map(ordered => {
		const profile = openProfile(scratch());
		for (const event of ordered) profile.progress.record(event);
		return dueDays(profile, path);
	});
	expect(new Set(linkedAfter).size).toBeGreaterThan(1);
	expect(linkedAfter).toEqual(linkedBefore);
});

test("the ratings' intervals stay as they were when the answered card is edited", () => {
	const profile = openProfile();
	for (let n = 0; n < 20; n++) {
		const path = scratchFile('d.csv', `Word ${n}?,answer`);
		const session = startGame(profile, path);
		const {card} = session.takeTurn('answer');
		const before = session.schedule.intervals(card, session.answers[0]);
		writeFileSync(path, `The word ${n}?,answer`);
		session.followFiles({regradesLast: true});
		const edited = session.answers[0].graded.card;
		expect(edited.question).toBe(`The word ${n}?`);
		expect(session.schedule.intervals(edited, session.answers[0])).toEqual(before);
		session.amend(answer => answer.rate(ratings.easy));
		expect(dueDays(profile, path)).toEqual([today() + before.at(-1)]);
	}
});
