import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {drawText} from '../../source/ui/layout/card-text.js';
import {verdictLines} from '../../source/ui/screens/play/verdict-lines.js';
import {renderApp} from '../support/app.js';
import {sums} from '../support/command.js';
import {openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

const flips = {'a.md': '---\nflip: true\n---\n\nQ: one\nA: uno\n\nQ: two\nA: dos\n'};

test('set-up shows every mode, and starts at what was last chosen for that deck', () => {
	const app = renderApp({'a.csv': sums(30), 'b.csv': sums(3)}).press('down', 'enter');
	expect(app.screen).toMatch(/‹ Round ›.*Review.*Learn.*Multiple choice.*The Sphinx.*War or Peace.*Trouble/s);
	app.press('right', 'right', 'right', 'down', 'down', 'right', 'enter', 'escape', 'enter', 'enter');
	expect(app.screen).toMatch(/‹ Multiple choice ›.*All 30/s);
	expect(app.press('escape', 'down', 'enter').screen).toContain('‹ Round ›');
});

test('both ways asks each card in each direction once', () => {
	const folder = scratch({'a.md': 'one::uno\n\ntwo:::dos\n\nC: [Lima] is big\n'});
	const asked = playThrough(startGame(openProfile(), folder, {mode: 'round', bothWays: true}));
	expect(asked.sort()).toEqual(['[...] is big', 'dos', 'one', 'two', 'uno']);
});

test('a card that is asked the other way round is edited as it is written', () => {
	const app = renderApp({'a.csv': 'one,uno\n'}, {game: {bothWays: true}}).press(
		'uno',
		'enter',
		'enter',
		'one',
		'enter',
		'e',
		'!',
		'enter',
	);
	expect(readFileSync(join(app.folder, 'a.csv'), 'utf8')).toBe('one!,uno\n');
	expect(app.screen).toMatch(/│ +uno.*Answer +one!/s);
});

test('after a miss the right answer stands out, and the guess does not', () => {
	const session = startGame(openProfile(), scratch({'a.csv': 'dog,perro\n'}));
	session.takeTurn('gato');
	const spans = verdictLines(
		session,
		session.answers[0],
		(parts, look) => width => drawText(parts, width, look),
		60,
		false,
	).flat();
	const [guess, answer] = spans.filter(({text}) => /perro|gato/.test(text));
	expect(guess.tone).toBe('muted');
	expect(answer.bold).toBe(true);
	// Green is faint on a white background.
	expect(answer.tone).toBeUndefined();
});

test('multiple choice keeps its options on the verdict', () => {
	const app = renderApp({'a.json': '[{"question":"q","answer":"1","wrong":["2","3"]}]'}, {game: {mode: 'choice'}});
	expect(app.press('3').screen).toMatch(/✓ 1 {2}1\n +2 {2}2\n +✗ 3 {2}3\n\n.*Incorrect/);
});

test('a finished review says that today is done, and what tomorrow brings', () => {
	const app = renderApp({'a.csv': `# newPerDay: 1\n${sums(3)}`}, {game: {mode: 'review'}}).press('2', 'enter', 'enter');
	expect(app.screen).toMatch(/Done for today.*Tomorrow: 0 due \+ 1 new/s);
});

test('a review that is left early is not done', () => {
	const app = renderApp({'a.csv': sums(3)}, {game: {mode: 'review'}}).press('2', 'enter', 'escape');
	expect(app.screen).not.toContain('Done');
});

test.each([
	['yes', 'You win!'],
	['no', 'Game over!'],
])('answering the Sphinx %s ends in "%s"', (guess, heading) => {
	const app = renderApp({'a.csv': 'a,yes\nb,yes\nc,yes\n'}, {game: {mode: 'sphinx'}});
	while (app.screen.includes('Card')) app.press(guess, 'enter', 'enter');
	expect(app.screen).toContain(heading);
});

test('a revealed card can be hidden again, edited and then judged', () => {
	const app = renderApp(flips, {game: {}}).press('enter', 'u');
	expect(app.screen).not.toContain('uno');
	expect(app.press('enter', 'e', 'tab', '!', 'enter').screen).toMatch(/uno!.*Did you know it/s);
	app.press('y');
	expect(statsAt(app.profile, app.folder)).toMatchObject({reviews: 1, categories: [{known: 1}]});
});

test.each(['round', 'review'])('suspending a revealed card goes on without an answer, in a %s', mode => {
	const app = renderApp(flips, {game: {mode}}).press('enter', '-');
	expect(app.screen).toMatch(/Card 1 of 1.*two/s);
	expect(app.screen).not.toContain('dos');
	expect(app.press('enter', '-').footer).toContain('decks');
	expect(statsAt(app.profile, app.folder)).toMatchObject({reviews: 0, suspended: 2});
});
