import {expect, test} from 'vitest';
import {Card, Deck, Round, Turn} from '../../source/index.js';

const alaska = new Card('What is the capital of Alaska?', 'Juneau', 'Geography');
const planet = new Card('Which planet is red?', 'Mars', 'STEM');
const sum = new Card('What is 5 + 5?', '10', 'STEM');
const newRound = () => new Round(new Deck([alaska, planet, sum]));

test('a turn knows its guess, its card and whether it is right', () => {
	expect(new Turn(' juneau ', alaska)).toMatchObject({
		guess: ' juneau ',
		card: alaska,
		isCorrect: true,
		feedback: 'Correct!',
	});
	expect(new Turn('Saturn', planet)).toMatchObject({isCorrect: false, feedback: 'Incorrect.'});
});

test('a deck finds a category however it is spelled', () => {
	const card = new Card('Who?', 'Her', 'PopCulture');
	const deck = new Deck([alaska, card]);
	expect(deck.count).toBe(2);
	for (const name of ['Pop Culture', 'pop_culture', ':PopCulture']) expect(deck.cardsInCategory(name)).toEqual([card]);
	expect(deck.cardsInCategory('Art')).toEqual([]);
});

test('a round keeps its turns and moves on', () => {
	const round = newRound();
	expect(round.currentCard).toBe(alaska);
	const turn = round.takeTurn('Juneau');
	expect(round.turns).toEqual([turn]);
	expect(round.currentCard).toBe(planet);
});

test('percentages are of the turns taken, unrounded, and 0 for none', () => {
	const round = newRound();
	expect(round.percentCorrect).toBe(0);
	expect(round.percentCorrectByCategory('STEM')).toBe(0);
	round.takeTurn('Juneau');
	round.takeTurn('Venus');
	expect(round.numberCorrect).toBe(1);
	expect(round.numberCorrectByCategory('geography')).toBe(1);
	expect(round.percentCorrect).toBe(50);
	expect(['Geography', 'STEM'].map(name => round.percentCorrectByCategory(name))).toEqual([100, 0]);
	round.takeTurn('10');
	expect(round.percentCorrect).toBeCloseTo(66.6667, 3);
});

test('a turn after the end is an error', () => {
	expect(() => new Round(new Deck([])).takeTurn('x')).toThrow('The round is over');
});

test('start plays through io, and input that ends early scores the turns taken', async () => {
	const said = [];
	const lines = ['Juneau'];
	await newRound().start({say: line => said.push(line), ask: async () => lines.shift()});
	expect(said[0]).toBe("Welcome! You're playing with 3 cards.");
	expect(said.slice(-2)).toEqual([
		'You had 1 correct guess out of 1 for a total score of 100%.',
		'Geography - 100% correct',
	]);
});
