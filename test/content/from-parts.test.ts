import {expect, test} from 'vitest';
import {toHtml} from '../../source/content/html/from-parts.js';
import {parse} from '../../source/content/parse.js';

test('a macro with deeply nested braces has no two together, which would end a gap in Anki', () => {
	const parts = parse('$\\norm$', {macros: {'\\norm': '\\frac{1}{\\sqrt{x^{2}}}'}});
	expect(toHtml(parts, {nameOf: ({source}) => source})).toBe('\\(\\def\\norm{ \\frac{1}{\\sqrt{x^{2} } } }\\norm\\)');
});

test('text that Anki would take for a sound or for speech stays text', () => {
	const html = toHtml([{kind: 'text', text: '[sound:a] [anki:tts lang=en]b[/anki:tts]'}], {});
	expect(html).toBe('&#91;sound:a] &#91;anki:tts lang=en]b[/anki:tts]');
});
