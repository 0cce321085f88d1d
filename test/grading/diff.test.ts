import fc from 'fast-check';
import {expect, test} from 'vitest';
import {diff} from '../../source/grading/diff.js';

const marked = parts => parts.map(({text, differs}) => (differs ? `[${text}]` : text)).join('');

test.each([
	['canbera', 'Canberra', 'canbera', 'Canber[r]a'],
	['hablo', 'habló', 'habl[o]', 'habl[ó]'],
	['N', 'n', '[N]', '[n]'],
])('marks what differs between %s and %s', (guess, answer, ...expected) => {
	expect(Object.values(diff(guess, answer)).map(marked)).toEqual(expected);
});

test('loses no character of either text', () => {
	fc.assert(
		fc.property(fc.string({unit: 'grapheme'}), fc.string({unit: 'grapheme'}), (guess, answer) => {
			const joined = Object.values(diff(guess, answer)).map(parts => parts.map(part => part.text).join(''));
			expect(joined).toEqual([guess.normalize(), answer.normalize()]);
		}),
	);
});
