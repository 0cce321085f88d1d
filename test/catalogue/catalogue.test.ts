import {appendFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Catalogue} from '../../source/catalogue/catalogue.js';
import {openProfile, skipDays, startGame} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

test.each([
	['nothing', () => {}, ['a', 'b']],
	['a file', folder => appendFileSync(join(folder, 'a.csv'), 'c,3'), [undefined, 'b']],
	['the log', folder => startGame(openProfile(), join(folder, 'a.csv')).takeTurn('1'), [undefined, undefined]],
	['the day', () => skipDays(2), [undefined, undefined]],
])('after a change to %s, only summaries that still hold are recalled', (_, change, names) => {
	const folder = scratch({'a.csv': 'a,1\n', 'b.csv': 'b,2\n'});
	new Catalogue(folder, openProfile()).work(Number.POSITIVE_INFINITY);
	change(folder);
	expect(new Catalogue(folder, openProfile()).items.map(item => item.summary?.name)).toEqual(names);
});
