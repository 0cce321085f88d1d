import {expect, test} from 'vitest';
import {textOf} from '../../source/content/parts.js';
import {hintFor, isFlipCard} from '../../source/model/asking.js';
import {Card} from '../../source/model/card.js';
import {reverseCard} from '../../source/model/cards-of.js';

test.each([
	['Paris', {}, false],
	['one\ntwo', {}, true],
	['A sentence that is far too long for anyone to type', {}, true],
	['`git log --graph --oneline --decorate --all --stat`', {}, false],
	['[image: heart.png]', {}, true],
	['Paris', {flip: true}, true],
])('%j with %j flips: %s', (answer, rules, flips) => {
	expect(isFlipCard(new Card('?', answer, '', {rules}))).toBe(flips);
});

test("the hint is the card's own, else first letters that never give it all away", () => {
	expect(textOf(hintFor(new Card('?', 'red panda', '', {hint: 'Not a bear'})))).toBe('Not a bear');
	expect(textOf(hintFor(new Card('?', 'red panda', '')))).toBe('r__ p____');
	expect(textOf(hintFor(new Card('?', '7', '')))).toBe('_');
});

test('reversing swaps the sides and drops what belongs to the answer, but leaves a cloze card', () => {
	expect(reverseCard(new Card('dog', 'perro', 'Pets', {also: ['can']}))).toMatchObject({
		question: 'perro',
		answer: 'dog',
		also: [],
	});
	const cloze = new Card('A [...] barks', 'dog', 'Pets');
	expect(reverseCard(cloze)).toBe(cloze);
});
