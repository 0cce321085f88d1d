import {expect, test} from 'vitest';
import {reviewGame} from '../../source/games/review.js';
import {Card} from '../../source/model/card.js';
import {decidedTurn} from '../../source/model/turn.js';

function order(questions, missedTurns, isSetAside = () => false) {
	const game = reviewGame(
		[...questions].map(question => new Card(question, '', '')),
		isSetAside,
	);
	const turns = [];
	for (let step = game.stepAfter(turns); step.prompt; step = game.stepAfter(turns)) {
		turns.push(decidedTurn('', step.prompt.card, !missedTurns.includes(turns.length)));
	}
	return turns.map(turn => turn.card.question).join('');
}

test('a miss comes back after four other cards, and again until it is right', () => {
	expect(order('abcdefg', [0, 5])).toBe('abcdeafga');
});

test('a missed card that is set aside stays away', () => {
	expect(order('abc', [0, 1], card => card.question === 'a')).toBe('abcb');
});
