import {expect, test} from 'vitest';
import {modes} from '../../source/games/modes.js';
import {reviewGame} from '../../source/games/review.js';
import {Card} from '../../source/model/card.js';
import {JudgedTurn} from '../../source/model/turn.js';

function order(questions, missedTurns, isSetAside = () => false, hasExam = () => false) {
	const game = reviewGame(
		[...questions].map(question => new Card(question, '', '')),
		{isSetAside, hasExam},
	);
	const turns = [];
	for (let step = game.stepAfter(turns); step.prompt; step = game.stepAfter(turns)) {
		turns.push(new JudgedTurn('', step.prompt.card, !missedTurns.includes(turns.length)));
	}
	return turns.map(turn => turn.card.question).join('');
}

test('a miss comes back after four other cards, and after eight more, until it is right twice running', () => {
	expect(order('abcdefghijklmn', [0])).toBe('abcdeafghijklman');
	expect(order('ab', [0, 1, 4])).toBe('abababaa');
});

test('under an exam, one right answer is enough', () => {
	expect(order('abcdefg', [0, 5], undefined, () => true)).toBe('abcdeafga');
});

test('a missed card that is set aside stays away', () => {
	expect(order('abc', [0, 1], card => card.question === 'a')).toBe('abcbb');
});

test.each(['review', 'war'])('a late turn of %s looks at no earlier one', mode => {
	const deck = Array.from({length: 300}, (_, n) => new Card(`${n}`, 'a', ''));
	const game = modes[mode].create({
		hand: Object.assign(deck, {cards: deck}),
		seed: 1,
		limit: 1000,
		isSetAside: () => false,
		hasExam: () => false,
	});
	let looks = 0;
	const turns = [];
	const watched = new Proxy(turns, {
		get(target, key) {
			if (/^\d+$/.test(String(key))) looks++;
			return target[key];
		},
	});
	for (let count = 0; count < 30; count++) {
		turns.push({card: game.stepAfter(watched).prompt.card, isCorrect: count % 3 > 0});
		looks = 0;
		game.stepAfter(watched);
	}
	expect(looks).toBeLessThan(5);
});
