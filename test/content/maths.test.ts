import fc from 'fast-check';
import {expect, test} from 'vitest';
import {htmlToText} from '../../source/content/html/to-text.js';
import {drawStacked} from '../../source/content/maths/draw.js';
import {parse} from '../../source/content/parse.js';
import {readable} from '../../source/content/readable.js';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {isFlipCard} from '../../source/model/asking.js';
import {Card} from '../../source/model/card.js';
import {Turn} from '../../source/model/turn.js';
import {scratch, scratchFile} from '../support/scratch.js';

const {raw} = String;
const line = tex => readable(parse(`$$${tex}$$`));
const stack = tex => drawStacked(parse(`$$${tex}$$`)[0]).lines.map(text => text.trimEnd());

test.each([
	[raw`\frac{a+b}{2c}`, '(a+b)/(2c)'],
	[raw`\frac12(x)`, '(1/2)(x)'],
	[raw`\frac{1}{dc} + \frac{dy}{dx}`, '1/(dc) + dy/dx'],
	[raw`\sqrt2 x + \sqrt{x+1}`, '(√2)x + √(x+1)'],
	[raw`2^{n+1} x_{q+1} e^{i\pi}`, '2ⁿ⁺¹x_(q+1)e^(iπ)'],
	[raw`\sum_{i=1}^n \sin x_i \le \infty`, '∑ᵢ₌₁ⁿ sin xᵢ ≤ ∞'],
	[raw`\overline{A \cup B} \backslash \vec v`, 'bar(A∪B)∖v⃗'],
	[raw`\begin{pmatrix} a & b \\ c & d \end{pmatrix}`, '(a, b; c, d)'],
	[raw`a = 1 \\ b = 2`, 'a = 1; b = 2'],
	[raw`x\sqrt[3]{y}`, 'x(³√y)'],
	[raw`\overbrace{a+a}^{n} \binom{n}{k} {n \brace k}`, 'brace(a+a: n)(n choose k){n; k}'],
	[raw`\ce{CO2}`, 'CO₂'],
	[raw`\unheard{x}`, raw`$$\unheard{x}$$`],
])('%s is %s on one line', (tex, drawn) => {
	expect(line(tex)).toBe(drawn);
});

test('each way to mark maths is drawn, and so are the tags for scripts', () => {
	expect(readable(parse(raw`$a^2$ \(b^2\) \[c^2\] [$]d^2[/$] H<sub>2</sub>O 2<sup>q+1</sup>`))).toBe(
		'a² b² c² d² H₂O 2^(q+1)',
	);
	expect(htmlToText('2<sup>n+1</sup> and K<sub><b>eq</b></sub>')).toBe('2ⁿ⁺¹ and K_(eq)');
});

test('fractions, sums, cases and matrices are stacked', () => {
	expect(stack(raw`\sum_{k=1}^n \frac{1}{k+1}`)).toEqual([' n    1', ' ∑  ─────', 'k=1 k + 1']);
	expect(stack(raw`\begin{cases} 1 & x > 0 \\ 0 & \text{else} \end{cases}`)).toEqual(['⎧ 1  x > 0', '⎩ 0  else']);
	expect(stack(raw`\begin{bmatrix} 1 & 20 \\ -3 & 4 \end{bmatrix}`)).toEqual(['⎡ 1  20⎤', '⎣−3   4⎦']);
});

test('a formula on one line has the value of its source', () => {
	const {sum} = fc.letrec(tie => {
		const pair = (tex, value) =>
			fc.tuple(tie('sum'), tie('sum')).map(([a, b]) => ({tex: tex(a.tex, b.tex), value: value(a.value, b.value)}));
		return {
			sum: fc.oneof(
				{maxDepth: 3},
				fc.constantFrom({tex: 'a', value: 2}, {tex: 'b', value: 3}, {tex: 'ab', value: 6}),
				pair(
					(a, b) => `${a}+${b}`,
					(a, b) => a + b,
				),
				pair(
					(a, b) => raw`\frac{${a}}{${b}}`,
					(a, b) => a / b,
				),
				pair(
					(a, b) => raw`\frac{${a}}{b}(${b})`,
					(a, b) => (a / 3) * b,
				),
				pair(
					(a, b) => raw`\sqrt{${a}}\frac{a}{${b}}`,
					(a, b) => (Math.sqrt(a) * 2) / b,
				),
			),
		};
	});
	fc.assert(
		fc.property(sum, ({tex, value}) => {
			// Things side by side bind tighter than a stroke, so that a missing bracket shows.
			const code = line(tex)
				.replaceAll('ab', '(6)')
				.replaceAll(/(?<=[ab)])(?=[ab(√])/g, '*')
				.replaceAll(/√([ab])/g, '√($1)')
				.replaceAll('√', 'Math.sqrt');
			expect(code).not.toMatch(/\/[ab]\*/);
			expect(new Function('a', 'b', `return ${code}`)(2, 3)).toBeCloseTo(value);
		}),
	);
});

test('a gap in a formula is asked in its place, and what it hides is a formula', () => {
	const [card] = readDeckFile(scratchFile('a.md', raw`C: $E = \frac{ {{c1::mv^2}} }{2}$`)).cards;
	expect(readable(card.front)).toBe('E = [...]/2');
	expect(readable(card.front, {fillsGaps: true})).toBe('E = mv²/2');
	expect(readable(card.back)).toBe('mv²');
	expect(new Turn('mv^2', card).isCorrect).toBe(true);
});

test('macros.tex is read from a folder above', () => {
	const macros = [
		raw`% ours`,
		raw`\R \mathbb{R}`,
		raw`\inner \langle #1, #2 \rangle`,
		raw`\newcommand{\half}[1]{\frac{#1}{2}}`,
	].join('\n');
	const folder = scratch({'macros.tex': macros, 'a/b.md': [raw`Q: $\inner{x}{\half{y}} \in \R$`, 'A: yes'].join('\n')});
	expect(readable(readDeckFile(`${folder}/a/b.md`).cards[0].front)).toBe('⟨x, y/2⟩ ∈ ℝ');
});

test('only a simple expression is typed', () => {
	const answers = [
		raw`$\pi r^2$`,
		raw`$\frac{-b \pm \sqrt{b^2-4ac}}{2a}$`,
		raw`$\sum_i x_i$`,
		raw`$\begin{pmatrix}1\\2\end{pmatrix}$`,
	];
	expect(answers.map(answer => isFlipCard(new Card('?', answer, '')))).toEqual([false, true, true, true]);
});

test('a formula that multiplies or nests without end stays as source', () => {
	for (const tex of [raw`\def\a{\a\a}\a`, `${raw`\frac{1}{`.repeat(300)}x${'}'.repeat(300)}`])
		expect(line(tex)).toBe(`$$${tex}$$`);
});

test('a script inside a script is drawn too', () => {
	expect(readable(parse('2<sup>2<sup>n</sup></sup>'))).toBe('2^(2ⁿ)');
});
