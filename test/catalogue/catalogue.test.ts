import {appendFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {Catalogue} from '../../source/catalogue/catalogue.js';
import {openDeck} from '../../source/catalogue/open-deck.js';
import {countedCatalogue, openProfile, playThrough, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

vi.mock('../../source/catalogue/open-deck.js', {spy: true});

test.each([
	['nothing', () => {}, ['a', 'b']],
	['a file', folder => appendFileSync(join(folder, 'a.csv'), 'c,3'), [undefined, 'b']],
	['the log', folder => startGame(openProfile(), join(folder, 'a.csv')).takeTurn('1'), [undefined, undefined]],
	['the day', () => skipDays(2), [undefined, undefined]],
])('after a change to %s, only summaries that still hold are recalled', (_, change, names) => {
	const folder = scratch({'a.csv': 'a,1\n', 'b.csv': 'b,2\n'});
	countedCatalogue(folder, openProfile());
	change(folder);
	expect(new Catalogue(folder, openProfile()).items.map(item => item.summary?.name)).toEqual(names);
});

test('a new day is counted as statistics count it, and only a deck that changed is read', () => {
	const folder = scratch({'a.md': 'one:::uno\n\nC: [Lima] is in [Peru]\n', 'b.csv': 'b,2,X\nc,3,Y\nb,2,X\n'});
	const count = () => {
		const catalogue = countedCatalogue(folder, openProfile());
		return catalogue;
	};
	count();
	for (let day = 0; day < 2; day++) {
		for (const name of ['a.md', 'b.csv']) playThrough(startGame(openProfile(), join(folder, name)));
		skipDays(1);
	}
	skipDays(60);
	appendFileSync(join(folder, 'b.csv'), 'd,4,Y\n');
	openDeck.mockClear();
	const {totals, items} = count();
	expect(openDeck.mock.calls.map(([found]) => found.relativePath)).toEqual(['b.csv']);
	for (const counts of [totals.get(''), statsAt(openProfile(), folder)])
		expect(counts).toMatchObject({cards: 7, due: 4});
	expect(items[0].summary.categories).toEqual([{category: 'a', cards: 4, known: 4}]);
});

test('a deck is read again when the settings around it change', () => {
	const folder = scratch({'d.csv': 'dog,perro\n'});
	const profile = openProfile();
	const catalogue = countedCatalogue(folder, profile);
	writeFileSync(join(folder, '.flashcards.json'), '{"reverse": true}');
	catalogue.refresh();
	expect(catalogue.openAll()[0].cards.map(card => card.question)).toEqual(['dog', 'perro']);
});
