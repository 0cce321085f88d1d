import fc from 'fast-check';
import {expect, test} from 'vitest';
import {sphinxGame} from '../../source/games/sphinx/game.js';
import {Card, Riddle, Sphinx, Turn} from '../../source/index.js';
import {seededRandom} from '../../source/model/random.js';

const riddles = ['human', 'teapot', 'teeth', 'echo'].map(answer => new Riddle(`Riddle of the ${answer}`, answer));
const solve = sphinx => sphinx.answer(sphinx.askQuestion().split(' ').at(-1));

test('a riddle ignores case', () => {
	expect(['HUMAN', 'tadpole'].map(guess => riddles[0].isSolvedBy(guess))).toEqual([true, false]);
});

test('three in a row win the treasure and start a new round', () => {
	const sphinx = new Sphinx(riddles);
	expect(solve(sphinx)).toBe('Correct! Next question....');
	expect(solve(sphinx)).toBe('Correct! Next question....');
	expect(sphinx.riddleCount).toBe(2);
	expect(solve(sphinx)).toBe('Welcome! The ancient treasure of Thebes is yours!');
	expect(sphinx.riddleCount).toBe(0);
	expect(sphinx.riddles).toEqual(riddles);
});

test('a wrong answer strangles', () => {
	const sphinx = new Sphinx(riddles);
	solve(sphinx);
	expect(sphinx.answer('tadpole')).toBe("You've been strangled by a sphinx!");
	expect(sphinx.riddleCount).toBe(0);
});

test('a question stays until it is answered, and never comes twice in a round', () => {
	fc.assert(
		fc.property(fc.nat(), seed => {
			const sphinx = new Sphinx(riddles, seededRandom(seed));
			for (const _round of [1, 2]) {
				const asked = [1, 2, 3].map(() => [sphinx.askQuestion(), sphinx.askQuestion(), solve(sphinx)]);
				expect(asked.map(([first]) => first)).toEqual(asked.map(([, second]) => second));
				expect(new Set(asked.map(([first]) => first)).size).toBe(3);
			}
		}),
	);
});

test('fewer than three riddles is an error', () => {
	expect(() => new Sphinx(riddles.slice(0, 2))).toThrow('at least three riddles');
});

test('in the game, gates open with each right answer until one of the two endings', () => {
	const cards = riddles.map(({question, answer}) => new Card(question, answer, ''));
	const after = (...guesses) =>
		sphinxGame(cards).stepAfter(guesses.map((guess, index) => new Turn(guess, cards[index])));
	expect(after('human')).toMatchObject({prompt: {card: cards[1]}, board: {openGates: 1}});
	expect(after('human', 'x').board).toMatchObject({openGates: 1, fate: 'strangled'});
	expect(after('human', 'teapot', 'teeth').board).toMatchObject({openGates: 3, fate: 'treasure'});
	expect(after('x').prompt).toBeUndefined();
});
