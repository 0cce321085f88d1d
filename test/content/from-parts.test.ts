import {expect, test} from 'vitest';
import {toHtml} from '../../source/content/html/from-parts.js';
import {parse} from '../../source/content/parse.js';

test('a macro with deeply nested braces has no two together, which would end a gap in Anki', () => {
	const parts = parse('$\\norm$', {macros: {'\\norm': '\\frac{1}{\\sqrt{x^{2}}}'}});
	expect(toHtml(parts, {nameOf: ({source}) => source})).toBe('\\(\\def\\norm{ \\frac{1}{\\sqrt{x^{2} } } }\\norm\\)');
});
