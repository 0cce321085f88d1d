import {expect, test} from 'vitest';
import {parse} from '../../source/content/parse.js';
import {drawText} from '../../source/ui/layout/card-text.js';
import {plainText} from '../../source/ui/layout/line.js';
import {renderApp} from '../support/app.js';

const lines = (text, width, look) => drawText(parse(text, {isMarkdown: true}), width, look);
const drawn = (...args) => lines(...args).map(plainText);

test('code is coloured, and a line that must wrap goes on under its indentation', () => {
	const code = 'Run:\n```py\nif x:\n\treturn "a long string" # why\n```\nDone';
	expect(drawn(code, 24)).toEqual(['Run:', 'if x:', '    return "a long', '    ↳ string" # why', 'Done']);
	const toneOf = word =>
		lines(code, 80)
			.flat()
			.find(span => span.text.includes(word)).tone;
	expect(['return', 'long', 'why', 'x'].map(toneOf)).toEqual(['accent', 'good', 'muted', undefined]);
});

test('the card widens for its code', () => {
	const long = `print(${'x, '.repeat(28)}x)`;
	expect(renderApp({'a.md': `Q:\n\`\`\`py\n${long}\n\`\`\`\nA: 1`}, {game: {}, columns: 120}).screen).toContain(long);
});

test('lists and quotes keep their margin when they wrap, and a link names its site', () => {
	expect(drawn('- one two three\n- four\n\n> five six seven', 10)).toEqual([
		'• one two',
		'  three',
		'• four',
		'',
		'│ five six',
		'│ seven',
	]);
	expect(drawn('[docs](https://www.example.org/a)', 40)).toEqual(['docs (example.org)']);
});

test('a table wraps inside its widest column', () => {
	expect(drawn('| A | Use |\n|---|---|\n| 1 | for a long time |', 14)).toEqual([
		'A │ Use',
		'──┼───────────',
		'1 │ for a long',
		'  │ time',
	]);
});

test('a displayed formula is stacked only when there is room', () => {
	const formula = String.raw`$$\frac{a+b}{c}$$`;
	expect(drawn(formula, 20)).toEqual(['a + b', '─────', '  c']);
	expect(drawn(formula, 20, {height: 2})).toEqual(['(a+b)/c']);
});

test('a picture or a sound in a gap stays hidden until the answer', () => {
	const app = renderApp({'a.md': 'C: This is {{c1::![](a.png)[sound:a.mp3]}}'}, {game: {}, columns: 120});
	expect(app.footer).not.toMatch(/enlarge|replay/);
	expect(app.press('enter').footer).toMatch(/enlarge.*replay/);
});

test('a table that would break its words is drawn row after row', () => {
	const table = '| Drug | Monitoring | Reversal |\n| - | - | - |\n| heparin | aPTT | protamine sulfate |';
	expect(drawn(table, 34).slice(2)).toEqual(['heparin │ aPTT       │ protamine', '        │            │ sulfate']);
	expect(drawn(table, 28)).toEqual(['Drug: heparin', 'Monitoring: aPTT', 'Reversal: protamine sulfate']);
});
