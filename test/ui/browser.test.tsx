import {join} from 'node:path';
import {expect, test} from 'vitest';
import {renderApp} from '../support/app.js';
import {playThrough, startGame, statsAt} from '../support/profile.js';
import {workbook} from '../support/workbook.js';

const deck = `Q: aorta\nA: artery\nTags: heart/left\n\nQ: heart\nA: pump\nTags: hearts\n\nQ: #include\nA: header\n\nQ: femur\nA: bone\n`;

function browse(query) {
	const app = renderApp({'a.md': deck});
	startGame(app.profile, app.folder).takeTurn('x');
	return app.press('b', '/', query, 'enter');
}

const listed = app => [...app.screen.matchAll(/^ [❯ ] (aorta|heart|#include|femur)/gm)].map(([, question]) => question);

test.each([
	['#heart', ['aorta']],
	['tag:hea', ['aorta', 'heart']],
	['#include', ['#include']],
	['is:due', ['aorta']],
	['is:new e', ['heart', '#include', 'femur']],
	['is:new #hea', ['heart']],
	['is:mi', ['aorta']],
	['is:suspended', []],
])('a search for %s finds %j', (query, found) => {
	expect(listed(browse(query))).toEqual(found);
});

test('all that was found can be suspended and resumed, after a yes', () => {
	const app = browse('#hea');
	const suspended = () => statsAt(app.profile, app.folder).suspended;
	expect(app.press('_').screen).toContain('Suspend 2 cards?');
	expect(app.press('n') && suspended()).toBe(0);
	expect(app.press('_', 'y') && suspended()).toBe(2);
	expect(app.footer).toContain('_ resume all');
	app.press('_', 'y');
	expect(suspended()).toBe(0);
});

test.each([
	['the picker', [], 'a add'],
	['the browser', ['b'], 'e edit'],
	['the browser', ['b'], 'a add'],
	['the browser', ['b'], 'd delete'],
	['a verdict', ['enter', 'enter', 'x', 'enter'], 'e edit'],
])('%s, after %j, offers "%s" for a text file and not for a workbook', (_, keys, offer) => {
	const footerFor = files => renderApp(files, {columns: 160}).press(...keys).footer;
	expect(footerFor({'a.csv': 'dog,perro\ncat,gato\n'})).toContain(offer);
	expect(
		footerFor({
			'a.xlsx': workbook({
				Pets: [
					['dog', 'perro'],
					['cat', 'gato'],
				],
			}),
		}),
	).not.toContain(offer);
});

test('an edit that makes two cards one shows their one state in both rows', () => {
	const app = renderApp({'a.csv': 'Capital of Australi,Canberra\n', 'b.csv': 'Capital of Australia,Canberra\n'});
	playThrough(startGame(app.profile, join(app.folder, 'a.csv')));
	expect(app.press('b', 'e', 'a', 'enter').screen.match(/Canberra.* in \d days/g)).toHaveLength(2);
});

test('a narrow window gives the answer on one line, without the file name of its picture', () => {
	const app = renderApp({'a.md': 'Q: valve\nA: mitral\n[image: paste-1.png]'}, {columns: 40});
	expect(app.press('b').screen).toMatch(/→ mitral.*\[picture\]/);
});
