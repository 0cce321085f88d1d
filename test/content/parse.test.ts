import fc from 'fast-check';
import {expect, test} from 'vitest';
import {parse, parseGapped} from '../../source/content/parse.js';
import {partsOfKind, textOf} from '../../source/content/parts.js';

const text = text => ({kind: 'text', text});

test.each([
	'2*3*4',
	'a**2 + b**2',
	'__init__',
	'snake_case_name',
	'> 5',
	'> 5\n< 9',
	'- 3',
	'1. e4',
	'$5 or $6',
	'$5-$6',
	'$HOME/$USER',
	'*.txt and *.md',
	'*.*',
	'.*foo.*',
	'(___) or (___)',
	'handlers[name](event)',
	'C:\\Users\\new &amp; <b>',
	'if (a)\n    b\n\n\n# done',
])('%j stays as typed', typed => {
	expect(parse(typed)).toEqual([text(typed)]);
	expect(parse(typed, {isMarkdown: true})).toEqual([text(typed)]);
});

test.each([
	['**a** *b*', [{kind: 'bold', parts: [text('a')]}, text(' '), {kind: 'italic', parts: [text('b')]}]],
	['这是**重点**内容', [text('这是'), {kind: 'bold'}, text('内容')]],
	['`*a*`', [{kind: 'code', parts: [text('*a*')], isBlock: false}]],
	['```js\n  a\n```', [{kind: 'code', parts: [text('  a')], isBlock: true, language: 'js'}]],
	['~~~\na\n~~~', [{kind: 'code', parts: [text('a')], isBlock: true}]],
	['$\\bar{x}_1 + \\bar{y}_{2}$', [{kind: 'maths', parts: [text('\\bar{x}_1 + \\bar{y}_{2}')]}]],
	['\\(x\\)', [{kind: 'maths', parts: [text('x')]}]],
	['[$]x[/$]', [{kind: 'maths', parts: [text('x')]}]],
	['$$\na *b* c\n$$', [{kind: 'maths', opening: '$$', parts: [text('\na *b* c\n')]}]],
	['![A heart](heart.png)', [{kind: 'picture', source: 'heart.png', description: 'A heart'}]],
	['[image: a_b_.png][sound: c.mp3]', [{kind: 'picture', source: 'a_b_.png'}, {kind: 'sound'}]],
	['[the `docs`](https://x.test)', [{kind: 'link', target: 'https://x.test', parts: [text('the '), {kind: 'code'}]}]],
])('%j is parsed', (typed, parts) => {
	expect(parse(typed)).toMatchObject(parts);
});

test.each([
	[
		'Two:\n- a\n- **b**\n\nDone',
		[text('Two:'), text('\n'), {kind: 'list', items: [{marker: '-'}, {}]}, {}, text('\nDone')],
	],
	['3. a\n4. b', [{kind: 'list', items: [{marker: '3.'}, {marker: '4.', parts: [text('b')]}]}]],
	[
		'| a | b |\n|--|--|\n| `x|y` | 2 |',
		[
			{
				kind: 'table',
				rows: [
					[{}, {}],
					[[{kind: 'code'}], [text('2')]],
				],
			},
		],
	],
	['> To be\n> or not', [{kind: 'quote', parts: [text('To be\nor not')]}]],
	['\\*a\\* \\$5', [text('*a* $5')]],
])('%j is parsed in a Markdown deck only', (typed, parts) => {
	expect(parse(typed, {isMarkdown: true})).toMatchObject(parts);
	expect(partsOfKind(parse(typed), 'list', 'table', 'quote')).toEqual([]);
});

test('a gap stands inside emphasis, code or maths, and knows what it hides', () => {
	const gaps = [{hidden: '*a*', hint: 'letter'}, {hidden: '*b*'}, {hidden: 'c'}];
	expect(parseGapped({around: ['**', '** `x ', '` $y=', '$'], gaps})).toMatchObject([
		{kind: 'bold', parts: [{kind: 'gap', hint: 'letter', parts: [{kind: 'italic'}]}]},
		text(' '),
		{kind: 'code', parts: [text('x '), {kind: 'gap', parts: [text('*b*')]}]},
		text(' '),
		{kind: 'maths', parts: [text('y='), {kind: 'gap'}]},
	]);
});

test('no word and no gap is lost, whatever marks stand around it', () => {
	const marks = fc.constantFrom(
		...'* ** _ ` ``` $ $$ \\( \\) [ ] > - 1. \\ ~~~'.split(' '),
		' ',
		'\n',
		'\n\n',
		' word ',
	);
	const piece = fc.array(marks, {maxLength: 12}).map(pieces => pieces.join(''));
	fc.assert(
		fc.property(fc.array(piece, {minLength: 1, maxLength: 3}), fc.boolean(), (around, isMarkdown) => {
			const parts = parseGapped({around, gaps: around.slice(1).map(() => ({hidden: 'x'}))}, {isMarkdown});
			expect(partsOfKind(parts, 'gap')).toHaveLength(around.length - 1);
			expect(textOf(parts).split('word')).toHaveLength(around.join('|').split('word').length);
		}),
	);
});
