import {expect, test} from 'vitest';
import {readingOf} from '../../source/anki/plan-files.js';
import {cardIdOf} from '../../source/model/card-id.js';

const fields = {question: 'dog', answer: 'perro'};
const planned = text => ({path: 'pets.md', title: 'Pets', text, cards: [{id: cardIdOf(fields), fields}]});

test('a planned deck must read back as just its cards', () => {
	expect(readingOf(planned('Q: dog\nA: perro\n')).cards).toMatchObject([fields]);
	for (const text of ['Q: dog\nA: gato\n', 'Q: dog\nA: perro\n\nQ: cat\nA: gato\n'])
		expect(() => readingOf(planned(text))).toThrow('the deck "Pets" would not read back');
});
