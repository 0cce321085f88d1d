import fc from 'fast-check';
import {expect, test} from 'vitest';
import {choiceGame} from '../../source/games/choice.js';
import {Card, createGrader, Turn} from '../../source/index.js';

const deckOf = answers => answers.map((answer, index) => new Card(`Question ${index}`, answer, 'Any'));
const optionsFor = (cards, seed = 1) =>
	choiceGame(cards, () => cards, createGrader(cards), seed).stepAfter([]).prompt.options;

test("a card's own distractors come before other cards' answers", () => {
	const cards = [new Card('?', 'Mars', 'Any', {wrong: ['Venus', 'mars', 'Pluto']}), ...deckOf(['Rome'])];
	expect(optionsFor(cards).toSorted()).toEqual(['Mars', 'Pluto', 'Venus']);
});

test('a year stands among years, and True beside False', () => {
	expect(optionsFor(deckOf(['1066', 'Rome', '1492', '7', '1789', 'Nile', '1914'])).toSorted()).toEqual([
		'1066',
		'1492',
		'1789',
		'1914',
	]);
	expect(optionsFor(deckOf(['True', 'Rome'])).toSorted()).toEqual(['False', 'True']);
});

test('the same category comes first', () => {
	const rivers = ['Nile', 'Rhine', 'Volga', 'Ganges'].map(answer => new Card(answer[0], answer, 'Rivers'));
	expect(optionsFor([...rivers, ...deckOf(['Rome', 'Oslo', 'Lima'])]).toSorted()).toEqual([
		'Ganges',
		'Nile',
		'Rhine',
		'Volga',
	]);
});

test('no option repeats, only one is right, and a seed gives the same ones', () => {
	const answers = fc.array(fc.constantFrom('10', 'ten', 'colour', 'color', 'The Nile', 'Nile', 'Rome', 'Oslo'), {
		minLength: 1,
	});
	fc.assert(
		fc.property(answers, fc.nat(), (answers, seed) => {
			const cards = deckOf([...answers, 'Lima']);
			const options = optionsFor(cards, seed);
			expect(new Set(options).size).toBe(options.length);
			expect(options.filter(option => new Turn(option, cards[0]).isCorrect)).toEqual([answers[0]]);
			expect(optionsFor(cards, seed)).toEqual(options);
		}),
	);
});

test('a deck with one answer is too small', () => {
	expect(() => optionsFor(deckOf(['Rome', 'Rome']))).toThrow('at least two cards with different answers');
});

test('an option that is a digit stands under that number', () => {
	expect(optionsFor(deckOf(['3', '1', '7', '4']))).toEqual(['1', '7', '3', '4']);
});
