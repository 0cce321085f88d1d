import {appendFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Shelf} from '../../source/session/shelf.js';
import {scratch} from '../support/scratch.js';
import {openWorkspace, sit, skipDays} from '../support/workspace.js';

test.each([
	['nothing', () => {}, ['a', 'b']],
	['a file', folder => appendFileSync(join(folder, 'a.csv'), 'c,3'), [undefined, 'b']],
	['the log', folder => sit(openWorkspace(), join(folder, 'a.csv')).takeTurn('1'), [undefined, undefined]],
	['the day', () => skipDays(2), [undefined, undefined]],
])('after a change to %s, only summaries that still hold are recalled', (_, change, names) => {
	const folder = scratch({'a.csv': 'a,1\n', 'b.csv': 'b,2\n'});
	new Shelf(folder, openWorkspace()).work(Number.POSITIVE_INFINITY);
	change(folder);
	expect(new Shelf(folder, openWorkspace()).items.map(item => item.summary?.name)).toEqual(names);
});
