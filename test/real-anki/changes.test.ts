import {expect, test} from 'vitest';
import {formatDay, today} from '../../source/support/day.js';
import {flashcards} from '../support/command.js';
import {Anki, nextSecond} from './anki.js';
import {Here} from './here.js';

const found = (here, search) =>
	JSON.parse(flashcards(['list', here.folder, '--search', search, '--json']).stdout).map(card => card.answer);

function studied() {
	const anki = new Anki().do('configure', {fsrs: true}).do('backdate', {days: 99, minutes_west: 0});
	for (const word of ['uno', 'dos', 'tres', 'cuatro']) anki.add([`${word}?`, word]).answer(word, 4, 30);
	return anki;
}

test('what was put off, marked, forgotten or tagged here is so in Anki, and stays so when it comes back', async () => {
	const here = new Here();
	here.import(studied().export('all.colpkg'));
	await nextSecond();
	here.record('uno', {kind: 'bury', on: formatDay(today())});
	here.record('dos', {kind: 'mark', flag: 1});
	here.record('tres', {kind: 'schedule'});
	here.rewrite('Default.md', 'A: cuatro\n', 'A: cuatro\nTags: block1\n');
	const phone = new Anki();
	expect(phone.open(here.export('colpkg'))).toEqual([]);
	expect(phone.cards()).toMatchObject([
		{isBuried: true, flag: 0},
		{isBuried: false, flag: 1},
		{dueIn: null, eases: [4]},
		{tags: ['block1']},
	]);
	here.import(phone.export('all.colpkg'));
	expect(found(here, 'is:buried')).toEqual(['uno']);
	expect(found(here, 'is:marked')).toEqual(['dos']);
	expect(found(here, 'is:new')).toEqual(['tres']);
});

test('Anki’s flags and burying come in, a flag keeps its colour, and one taken off there goes here', async () => {
	const anki = studied().do('flag', {search: 'uno or dos', flag: 4}).do('bury', {search: 'tres'});
	const here = new Here();
	here.import(anki.export('all.colpkg'));
	expect(found(here, 'is:marked')).toEqual(['uno', 'dos']);
	expect(found(here, 'is:buried')).toEqual(['tres']);
	await nextSecond();
	here.import(anki.do('flag', {search: 'uno', flag: 0}).export('all.colpkg'));
	expect(found(here, 'is:marked')).toEqual(['dos']);
	const phone = new Anki();
	phone.open(here.export('colpkg'));
	expect(phone.cards().map(({flag}) => flag)).toEqual([0, 4, 0, 0]);
});
