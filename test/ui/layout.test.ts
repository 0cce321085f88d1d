import fc from 'fast-check';
import {expect, test} from 'vitest';
import {parse} from '../../source/content/parse.js';
import {drawText} from '../../source/ui/layout/card-text.js';
import {fit, plainText, widthOf} from '../../source/ui/layout/line.js';
import {wrap} from '../../source/ui/layout/wrap.js';
import {applyEdit} from '../../source/ui/line-editing.js';

const text = fc
	.array(fc.constantFrom('a', 'word', ' ', '\n', '語', '👩‍🚀', 'e\u0301', '🇯🇵 '), {size: 'medium'})
	.map(pieces => pieces.join(''));
const width = fc.integer({min: 2, max: 30});

test('wrapping keeps every visible character and stays inside the width', () => {
	fc.assert(
		fc.property(text, width, (text, width) => {
			const lines = wrap([text], width);
			expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
			expect(lines.map(plainText).join('').replaceAll(' ', '')).toBe(text.replaceAll(/\s/g, ''));
		}),
	);
});

test('fitting gives exactly the width', () => {
	fc.assert(fc.property(text, width, (text, width) => void expect(widthOf(fit([text], width))).toBe(width)));
});

test('emphasis and code are drawn as such, and arithmetic is not', () => {
	expect(drawText(parse('**a** `b` 2*3*4'), 80)[0].filter(span => span.text.trim())).toEqual([
		{text: 'a', bold: true},
		{text: 'b', tone: 'accent'},
		{text: ' 2*3*4'},
	]);
});

test.each([
	['backspace', 'one t|o'],
	['left', 'one t|👩‍🚀o'],
	['delete', 'one t👩‍🚀|'],
	['right', 'one t👩‍🚀o|'],
	['ctrl+w', 'one |o'],
	['word-delete', 'one t👩‍🚀|'],
	['ctrl+u', '|o'],
	['ctrl+a', '|one t👩‍🚀o'],
	['end', 'one t👩‍🚀o|'],
])('%s edits by whole characters', (key, expected) => {
	expect(Object.values(applyEdit({before: 'one t👩‍🚀', after: 'o'}, key)).join('|')).toBe(expected);
});
