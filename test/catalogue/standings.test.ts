import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {Catalogue} from '../../source/catalogue/catalogue.js';
import {describeExam} from '../../source/progress/statistics.js';
import {distinct} from '../../source/schedule/card-state.js';
import {defaultScheduler} from '../../source/schedule/fsrs.js';
import {planReview} from '../../source/schedule/review-queue.js';
import {countedCatalogue, decksAt, openProfile, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

const lines = Array.from({length: 14}, (_, n) => [`q${n}::a${n}`, `q${n}:::a${n}`, `C: [x${n}] and [y${n}]`][n % 3]);
const deck = `---\nnewPerDay: 2\n---\n\n${lines.join('\n\n')}\n\n# Again\n\nq0::a0\n`;

const place = fc.nat(22);
const step = fc.oneof(
	{
		weight: 4,
		arbitrary: fc.record({
			place,
			mode: fc.constantFrom('review', 'review', 'round'),
			rating: fc.integer({min: 1, max: 4}),
		}),
	},
	fc.record({place, kind: fc.constantFrom('suspend', 'resume')}),
	fc.record({place, linkFrom: fc.constantFrom('0123456789abcdef', 'fedcba9876543210')}),
	fc.record({former: fc.constantFrom('0123456789abcdef', 'fedcba9876543210')}),
	fc.record({days: fc.integer({min: -3, max: 9})}),
);

const visits = fc.array(fc.array(step, {maxLength: 8}), {maxLength: 6});

function take(steps, cards, {progress}) {
	for (const {place = 0, mode = 'review', rating = 3, kind = 'answer', linkFrom, former, days} of steps) {
		const card = former ?? cards[place].id;
		if (days !== undefined) skipDays(days);
		else if (linkFrom) progress.record({kind: 'link', card: linkFrom, other: card});
		else progress.record({kind, card, mode, rating, correct: rating > 1});
	}
}

const idsOf = queue => queue.map(({card}) => card.id);
const queuedIn = catalogue => catalogue.queueFor('').cards.map(([id]) => id);
const examIn = days =>
	JSON.stringify({exam: new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10), reviewsPerDay: 6});

test('counts that are carried from start to start are those of a full count', () => {
	fc.assert(
		fc.property(visits, visits => {
			vi.useRealTimers();
			const folder = scratch({'a.md': deck});
			const profile = openProfile(scratch());
			const {cards} = decksAt(profile, folder)[0];
			for (const steps of visits) {
				take(steps, cards, profile);
				const catalogue = countedCatalogue(folder, profile);
				const studied = distinct(profile.progress.study(cards));
				const {queue, due} = planReview(studied, profile.reviewDay());
				const known = studied.filter(({state}) => state?.wasLastRight).length;
				expect(queuedIn(catalogue)).toEqual(idsOf(queue));
				expect(catalogue.items[0].summary).toMatchObject({cards: 23, due: due.length, categories: [{known}]});
				// Under --no-save, nothing is taken from earlier starts.
				expect(statsAt(profile, folder)).toEqual(statsAt(openProfile(profile.home, false), folder));
			}
			profile.progress.close();
		}),
		{numRuns: 60},
	);
});

test('an exam’s plan from what was carried is that from every card’s state, with a card in two decks counted once', () => {
	fc.assert(
		fc.property(visits, visits => {
			vi.useRealTimers();
			const files = {'a.md': deck, 'b.csv': 'q3,a3\nother,b\n', '.flashcards.json': examIn(12)};
			const folder = scratch(files);
			const profile = openProfile(scratch());
			const cards = decksAt(profile, folder).flatMap(each => each.cards);
			for (const steps of visits) {
				take(steps, cards, profile);
				const {queue, exams} = planReview(profile.progress.study(cards), profile.reviewDay());
				const catalogue = countedCatalogue(folder, profile);
				expect(queuedIn(catalogue)).toEqual(idsOf(queue));
				expect(catalogue.totals.get('').exam).toEqual(exams[0] && describeExam(exams[0], profile.reviewDay().day));
				expect(queuedIn(new Catalogue(folder, profile))).toEqual(idsOf(queue));
			}
			profile.progress.close();
		}),
		{numRuns: 40},
	);
});

test('a new day before an exam is planned without reading any card’s state', () => {
	const rows = Array.from({length: 300}, (_, n) => `q${n},a\n`).join('');
	const folder = scratch({'a.csv': rows, '.flashcards.json': examIn(60)});
	const profile = openProfile();
	for (const {id} of decksAt(profile, folder)[0].cards)
		profile.progress.record({kind: 'answer', card: id, mode: 'review', rating: 3, correct: true});
	countedCatalogue(folder, profile);
	skipDays(5);
	const study = vi.spyOn(profile.progress, 'study');
	expect(countedCatalogue(folder, profile).totals.get('').exam).toMatchObject({answersPerDay: 6});
	expect(study.mock.calls.flat(2)).toEqual([]);
});

test('today’s review does not wait for each deck’s own exam plan, and the selected deck is planned first', () => {
	const folder = scratch({'a.csv': 'a,1\n', 'b.csv': 'b,2\n', 'c.csv': 'c,3\n', '.flashcards.json': examIn(9)});
	const profile = openProfile();
	const catalogue = new Catalogue(folder, profile);
	const plannedIn = ({items}) => items.map(({summary}) => summary.today?.new);
	catalogue.work(Number.POSITIVE_INFINITY);
	expect(catalogue.totals.get('').today.new).toBe(3);
	expect(plannedIn(catalogue)).toEqual([undefined, undefined, undefined]);
	const announced = vi.fn();
	catalogue.subscribe(announced);
	catalogue.work(-1, catalogue.items[1]);
	expect(plannedIn(catalogue)).toEqual([undefined, 1, undefined]);
	expect(announced.mock.calls.length).toBe(1);
	while (catalogue.isBusy) catalogue.work(1000);
	expect(plannedIn(new Catalogue(folder, profile))).toEqual([1, 1, 1]);
});

test('what was read is kept for the next start before any deck’s exam plan is made', () => {
	const folder = scratch({'a.csv': 'a,1\n', 'b.csv': 'b,2\n', '.flashcards.json': examIn(9)});
	const profile = openProfile();
	const catalogue = new Catalogue(folder, profile);
	for (const time of [Number.POSITIVE_INFINITY, -1]) catalogue.work(time);
	const next = new Catalogue(folder, profile);
	expect(next.queueFor('').cards.length).toBe(2);
	expect(next.items.filter(item => item.deck)).toEqual([]);
});

test('a deck shows its last exam plan until the next is made', () => {
	const folder = scratch({'a.csv': 'a,1\n', '.flashcards.json': examIn(9)});
	const profile = openProfile();
	const catalogue = countedCatalogue(folder, profile);
	const [{id}] = decksAt(profile, folder)[0].cards;
	profile.progress.record({kind: 'answer', card: id, mode: 'review', rating: 3, correct: true});
	const shown = [1, 2].map(() => {
		catalogue.work(Number.POSITIVE_INFINITY);
		return catalogue.items[0].summary.today.new;
	});
	expect(shown).toEqual([1, 0]);
});

test('a new day reads the states of only the cards that it may ask', () => {
	const folder = scratch({'a.csv': Array.from({length: 500}, (_, n) => `q${n},a\n`).join('')});
	const profile = openProfile();
	countedCatalogue(folder, profile);
	startGame(profile, folder).takeTurn('a');
	skipDays(1);
	const study = vi.spyOn(profile.progress, 'study');
	expect(countedCatalogue(folder, profile).totals.get('').today.new).toBe(20);
	expect(study.mock.calls.flat(2).length).toBeLessThan(30);
});

test('a right pick among options does not make a card known, and a wrong one makes it unknown', () => {
	const folder = scratch({'a.csv': 'one,1a\ntwo,2b\n'});
	const profile = openProfile();
	const knownAfter = (mode, guess) => {
		startGame(profile, folder, {mode}).takeTurn(guess);
		return countedCatalogue(folder, profile).items[0].summary.categories[0].known;
	};
	expect(knownAfter('choice', '1a')).toBe(0);
	expect(knownAfter('round', '1a')).toBe(1);
	expect(knownAfter('choice', '1a')).toBe(1);
	expect(knownAfter('choice', '2b')).toBe(0);
});

test('new parameters change the counts that were carried', () => {
	const folder = scratch({'a.csv': 'one,1a\n'});
	const profile = openProfile();
	startGame(profile, folder).takeTurn('1a');
	skipDays(10);
	expect(countedCatalogue(folder, profile).totals.get('').due).toBe(1);
	const weights = defaultScheduler.parameters.with(2, 60).with(3, 90);
	profile.progress.record({kind: 'parameters', weights, reviews: 0, before: 0, after: 0});
	profile.progress.require(log => log.cache.bringUpToDate(() => {}));
	expect(countedCatalogue(folder, profile).totals.get('').due).toBe(0);
});
