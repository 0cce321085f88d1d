import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {renderApp} from '../support/app.js';
import {flashcards, sums} from '../support/command.js';
import {lectures} from '../support/lectures.js';
import {playThrough, skipDays, startGame, statsAt} from '../support/profile.js';

/** The map of a learner who knows the ten cards on acids. */
function openMap(options) {
	const app = renderApp({'step.md': lectures(10)}, options);
	playThrough(startGame(app.profile, app.folder, {limit: 10}));
	return app.press('m');
}

const select = (app, words) => app.press('/', words, 'enter');

test('the map shows each topic with its cards and its recall, and sorts the weakest first', () => {
	const app = openMap();
	expect(app.screen).toMatch(/step +30 +33%.*Tags.*Step.*Heart +10 +0%.*Renal +20 +50%/s);
	select(app, 'renal');
	expect(app.screen).toMatch(/Acid_base +10 +99%.*Diuretics +10 +0%/s);
	expect(app.press('w').screen).toMatch(/Diuretics.*Acid_base/s);
});

test('rows with one name are told apart by where they stand', () => {
	const tags = ['Course::Book::Kidney::Diuretics', 'Course::Videos::Kidney::Diuretics'];
	const app = select(renderApp({'a.md': lectures(1, tags).replace('0?', '1?')}).press('m'), 'diur');
	expect(app.screen).toMatch(/Diuretics ‹ Book .*Diuretics ‹ Videos /s);
});

test('Enter drills a row, and the map then shows what was learnt', () => {
	const app = select(openMap(), 'valves').press('enter');
	expect(app.screen).toMatch(/Valves · Review +Card 1 of 10/);
	app.press('v0', 'enter', 'escape', 'enter');
	expect(app.screen).toMatch(/Readiness.*Valves.* 10 +10%/s);
});

test('a partly suspended row can be resumed or suspended whole, and browsed', () => {
	const app = select(openMap(), 'diuretics').press('-', 'escape');
	const suspended = () => statsAt(app.profile, app.folder).suspended;
	expect(select(app, 'renal').screen).toMatch(/Renal.* 10 +10 +99%/);
	app.press('+');
	expect(suspended()).toBe(0);
	app.press('z', '-');
	expect(suspended()).toBe(20);
	expect(app.press('b').screen).toContain('20 of 30');
});

test('ticked rows get an exam, which resumes their cards and shows in the map and the picker', () => {
	const app = select(openMap(), 'valves').press('-', ' ', 'escape');
	select(app, 'diuretics').press(' ', 'x');
	expect(app.screen).toMatch(/20 cards.*Resume +yes +10 suspended/s);
	expect(app.press('enter').screen).toContain('Give the day');
	app.press('in 12 days', 'down', 'Block 2', 'enter', 'escape');
	expect(app.screen).toMatch(/Block 2 in 12 days · \d+ answers a day.*On the day.*Block 2 in 12 days +20 +0% +9\d%/s);
	expect(app.press('home').screen).toMatch(/Covers the search .*Valves/);
	app.press('escape').overview.work(Number.POSITIVE_INFINITY);
	expect(app.press('down', 'up').screen).toMatch(/Block 2 in 12 days.*answers a day/s);
	app.press('m', 'd');
	expect(statsAt(app.profile, app.folder)).toMatchObject({suspended: 0, exam: undefined});
});

test('the map fits the smallest screen', () => {
	expect(select(openMap({columns: 40, rows: 12}), 'acid').screen).toMatch(/Acid_base.* 10 +99%/);
});

test('in the browser, Tab completes a tag, and a mistake is explained where it is typed', () => {
	const app = renderApp({'step.md': lectures(2)}).press('b', '/', '#diu');
	expect(app.press('tab').screen).toMatch(/2 of 6.*\/ #Step::Renal::Diuretics/s);
	expect(app.press(' is:late').screen).toMatch(/2 of 6.*There is no is:late/s);
});

test('all that a search found is tagged in its file, and z leaves the file as it was', () => {
	const app = select(renderApp({'step.md': lectures(2)}).press('b'), '#Renal');
	const text = () => readFileSync(join(app.folder, 'step.md'), 'utf8');
	app.press('m', 'end', 'up', 'enter', 'block1', 'enter');
	expect(app.screen).toContain('Added "block1" to 4 cards.');
	expect(text().match(/block1/g)).toHaveLength(4);
	app.press('z');
	expect(text()).toBe(lectures(2));
	app.press('m', 'end', 'enter', 'acid', 'tab', 'enter');
	expect(text()).not.toContain('Acid_base');
	app.press('z');
	expect(text()).toBe(lectures(2));
});

test('all that a search found can be put off for the day', () => {
	const app = select(renderApp({'step.md': lectures(2)}).press('b'), '#Renal').press('m', 'enter');
	expect(app.screen.match(/not today/g)).toHaveLength(4);
	expect(playThrough(startGame(app.profile, app.folder))).toEqual(['Valves 0?', 'Valves 1?']);
});

test('in a review, a missed card that is put off does not come back, and a marked one is found later', () => {
	const app = renderApp({'a.csv': sums(2)}).press('r', '9', 'enter', '*', '=', 'enter', '3', 'enter', 'enter');
	expect(app.screen).toContain('1 correct guess out of 2');
	expect(select(app.press('enter', 'b'), 'is:marked').screen).toMatch(/1 of 2.*❯\*1 \+ 1\?/s);
});

test('a card is forgotten on its verdict, and z takes that back', () => {
	const app = renderApp({'a.csv': sums(2)}).press('r', '2', 'enter', '<');
	expect(statsAt(app.profile, app.folder).new).toBe(2);
	app.press('z');
	expect(statsAt(app.profile, app.folder).new).toBe(1);
});

test('after days away the picker offers to spread what has piled up', () => {
	const app = renderApp({'a.csv': `# newPerDay: 60\n${sums(60)}`});
	const recount = () => {
		app.overview.work(Number.POSITIVE_INFINITY);
		return app.press('down', 'up').screen;
	};
	playThrough(startGame(app.profile, app.folder));
	skipDays(12);
	expect(app.press('t', 'escape') && recount()).toContain('60 cards have piled up. S spreads them over 2 days.');
	expect(app.press('S') && recount()).toContain('Today: 30 due');
	expect(app.press('z') && recount()).toContain('Today: 60 due');
});

test('a card that was just missed counts as not recalled, in the map and in a list', () => {
	const app = renderApp({'a.csv': sums(2)}).press('r', '2', 'enter', 'enter', 'x', 'enter', 'escape', 'enter');
	expect(app.press('m').screen).toMatch(/ 2 +50%/);
	expect(JSON.parse(flashcards(['list', app.folder, '--json']).stdout).map(({recall}) => recall)).toEqual([100, 0]);
});

test('a row whose word starts as the search does comes before one that only holds it', () => {
	const app = renderApp({'a.md': lectures(1, ['Adverbs', 'Verbs']).replace('0?', '1?')}).press('m');
	expect(select(app, 'verbs').screen).toMatch(/❯ +Verbs/);
});

test('a day that is not understood is answered with both ways to give one', () => {
	expect(openMap().press('x', 'soon', 'enter').screen).toMatch(/! The day must be a date.*or a number of days\./);
});

test('the categories of many decks stay folded, so that each deck is on the first screen', () => {
	const deckOf = name => Array.from({length: 8}, (_, n) => `${name}${n}?,a${n},Part ${name}${n}\n`).join('');
	const files = Object.fromEntries(
		['first', 'second', 'third'].map(name => [`${name}.csv`, `question,answer,category\n${deckOf(name)}`]),
	);
	expect(renderApp(files).press('m').screen).toMatch(/▸ first.*\n.*▸ second.*\n.*▸ third/);
});
