import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {draftLines, movedByLine} from '../../source/ui/layout/draft-lines.js';
import {textWidth} from '../../source/ui/layout/line.js';
import {renderApp} from '../support/app.js';
import {cardsOf} from '../support/command.js';
import {pasted} from '../support/keys.js';

const textOf = (app, name) => readFileSync(join(app.folder, name), 'utf8');

test('a field has lines, which the arrows move through before they leave it', () => {
	const app = renderApp({'a.md': 'Q: q\nA: a\n'}).press('a', 'first', 'ctrl+n', 'second', 'up', '!', 'home', '>');
	expect(app.screen).toMatch(/Question {2}>first! +│\n │ {11}second/);
	app.press('down', 'down', 'yes', 'enter');
	expect(cardsOf(app.folder)[1]).toMatchObject({question: '>first!\nsecond', answer: 'yes'});
});

test.each(['a.md', 'a.tsv', 'a.csv', 'a.json'])('a pasted block keeps its tabs in %s', name => {
	const first = {md: 'Q: q\nA: a\n', tsv: 'x\ty\n', csv: 'x,y\n', json: '[{"question":"q","answer":"a"}]'}[
		name.slice(2)
	];
	const app = renderApp({[name]: first}).press('a', pasted('all:\r\n\tcc a.c\r\n'), 'tab', 'make', 'enter');
	expect(cardsOf(app.folder)[1].question).toBe('all:\n\tcc a.c');
});

test('the preview shows the card as it is typed', () => {
	const app = renderApp({'a.md': 'Q: q\nA: a\n'}).press('a', 'Solve $x^2 = 4$', 'tab', '**two**');
	expect(app.screen).toMatch(/Preview.*Solve x² = 4.*Answer +two/s);
});

test('one key makes a gap of a word, and takes in the next', () => {
	const app = renderApp({'a.md': 'Q: q\nA: a\n'}).press(
		'a',
		'Buenos',
		'ctrl+g',
		' Aires',
		'ctrl+g',
		' is in Argentina.',
		'ctrl+g',
	);
	expect(app.screen).toMatch(/first of 2 cards.*\[\.\.\.\] is in Argentina\./s);
	app.press('enter');
	expect(textOf(app, 'a.md')).toContain('C: [Buenos Aires] is in [Argentina].');
});

test('in a table, the word of a gap moves to the answer', () => {
	const app = renderApp({'a.csv': 'x,y\n'}).press('a', 'Lima is in Peru', 'ctrl+g', 'home', 'ctrl+g', 'enter');
	expect(cardsOf(app.folder)[1]).toMatchObject({question: '[...] is in [...]', answer: 'Lima, Peru'});
});

test.each([
	['C: {{c1::Lima}} is in Peru\n', '{{c1::Lima}} is in {{c2::Peru}}'],
	['#flashcards\n\n==Lima== is in Peru\n', '==Lima== is in ==Peru=='],
])('a new gap in %j is written like the others', (text, edited) => {
	expect(textOf(renderApp({'a.md': text}).press('b', 'e', 'ctrl+g', 'enter'), 'a.md')).toContain(edited);
});

test('a question that the deck has is warned of before it is saved, also one just added', () => {
	const app = renderApp({'a.csv': 'dog,perro\n'}).press('a', 'Dog');
	expect(app.screen).toContain('Duplicate: line 1 asks this too → perro');
	expect(app.press('s', 'tab', 'perros', 'enter', 'dogs', 'tab').screen).toContain('Duplicate: line 2');
	expect(app.press('escape', 'escape', 'b', 'e').screen).not.toContain('Duplicate');
});

test('the lines of a draft hold all its text and fit, and moving among them changes none of it', () => {
	const text = fc
		.array(fc.constantFrom('a', 'word', ' ', '\n', '語', 'é'), {maxLength: 40})
		.map(parts => parts.join(''));
	fc.assert(
		fc.property(text, text, fc.integer({min: 4, max: 20}), (before, after, width) => {
			const shown = draftLines({before, after}, width);
			const lines = [...shown.above, shown.before + shown.after, ...shown.below];
			expect(lines.join('')).toBe((before + after).replaceAll('\n', ''));
			expect(Math.max(...lines.map(textWidth))).toBeLessThan(width);
			const moved = movedByLine({before, after}, -1, width);
			expect(moved ? draftLines(moved, width).above.length : -1).toBe(shown.above.length - 1);
			if (moved) expect(moved.before + moved.after).toBe(before + after);
		}),
	);
});
