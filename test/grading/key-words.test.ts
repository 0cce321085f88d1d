import {expect, test} from 'vitest';
import {sharedStems} from '../../source/grading/key-words.js';
import {drawText} from '../../source/ui/layout/card-text.js';

test('the words that are marked are shared in any form, and are neither common nor the question’s', () => {
	const answer = 'The air scatters blue light more than red.';
	const stems = sharedStems('blue is scattered more by the air', answer, 'Why is the sky blue?');
	const spans = drawText([{kind: 'text', text: answer}], 80, {stems}).flat();
	expect(spans.filter(span => span.underline).map(span => span.text)).toEqual(['air', 'scatters']);
	expect(spans.some(span => span.tone === 'bad')).toBe(false);
});
