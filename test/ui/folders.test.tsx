import {expect, test} from 'vitest';
import {renderApp} from '../support/app.js';

const files = {
	'languages/french.csv': 'dog,chien\ncat,chat\n',
	'languages/spanish/nouns.csv': 'dog,perro\n',
	'languages/spanish/again.csv': 'dog,perro\nred,rojo\n',
	'languages-old.csv': 'one,uno\n',
};
const rows = app => [...app.screen.matchAll(/^ ?│ ([^│]*?\S) +(\d+) /gm)].map(([, name, cards]) => `${name} ${cards}`);
const onLanguages = () => renderApp(files).press('down', 'down');

test('folders show their decks and their totals, in which equal cards are one', () => {
	expect(rows(renderApp(files))).toEqual([
		'❯ All decks 5',
		'  languages-old 1',
		'  ▾ languages 4',
		'    french 2',
		'    ▾ spanish 2',
		'      again 2',
		'      nouns 1',
	]);
});

test('left goes up and closes, right opens, and space does either', () => {
	const app = renderApp(files).press('end', 'up', 'left');
	expect(rows(app)).toContain('❯   ▾ spanish 2');
	expect(rows(app.press('left')).at(-1)).toBe('❯   ▸ spanish 2');
	expect(rows(app.press('left', ' ')).at(-1)).toBe('❯ ▸ languages 4');
	expect(rows(app.press('right')).at(-1)).toBe('    ▸ spanish 2');
});

test('on All decks, every folder closes and opens at once', () => {
	const app = renderApp(files);
	expect(rows(app.press('left'))).toHaveLength(3);
	expect(rows(app.press('right'))).toHaveLength(7);
});

test('a filter finds decks in closed folders', () => {
	expect(rows(renderApp(files).press('left', '/', 'fren'))).toEqual(['❯ languages/french 2']);
});

test('a folder is played, browsed and counted like a deck', () => {
	expect(onLanguages().press('enter', 'enter').screen).toMatch(/languages · Round[\s\S]*Card 1 of 4/);
	const browser = onLanguages().press('b').screen;
	expect(browser).toMatch(/Cards · languages[\s\S]*chien[\s\S]*rojo/);
	expect(browser).not.toContain('uno');
	expect(onLanguages().press('t').screen).toMatch(/languages[\s\S]*4 cards/);
});

test('a folder and all decks can be reviewed', () => {
	expect(onLanguages().press('r').screen).toMatch(/languages · Review[\s\S]*dog/);
	expect(renderApp(files).press('r').screen).toMatch(/All decks · Review +Card 1 of 5/);
});
