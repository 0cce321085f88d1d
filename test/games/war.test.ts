import fc from 'fast-check';
import {expect, test} from 'vitest';
import {nextBattle, pilesAfter, takerOf} from '../../source/games/war/battle.js';
import {warGame} from '../../source/games/war/game.js';
import {Card, PlayingCard, PlayingDeck} from '../../source/index.js';
import {JudgedTurn} from '../../source/model/turn.js';

test('a playing deck knows its ranks and its share of high cards', () => {
	const queen = new PlayingCard('diamond', 'Queen', 12);
	const three = new PlayingCard('spade', '3', 3);
	const ace = new PlayingCard('heart', 'Ace', 14);
	const deck = new PlayingDeck([queen, three, ace]);
	expect(deck.rankOfCardAt(0)).toBe(12);
	expect(deck.rankOfCardAt(2)).toBe(14);
	expect(deck.percentHighRanking).toBe(66.67);
	expect(deck.highRankingCards).toEqual([queen, ace]);
	expect(deck.removeCard()).toEqual(queen);
	expect(deck.percentHighRanking).toBe(50);
	deck.addCard(new PlayingCard('club', '5', 5));
	expect(deck.rankOfCardAt(2)).toBe(5);
	expect(deck.percentHighRanking).toBe(33.33);
	expect(new PlayingDeck([]).percentHighRanking).toBe(0);
});

test.each([
	['wrong loses', [9, 2], [5, 3], false, [2], [3, 9, 5]],
	['right and higher takes', [9, 2], [5, 3], true, [2, 9, 5], [3]],
	['right and lower is peace', [5, 2], [9, 3], true, [2, 5], [3, 9]],
	['a war goes by the third card', [7, 2, 9, 4], [7, 14, 8, 5], true, [4, 7, 2, 9, 7, 14, 8], [5]],
	['a war can end in peace', [7, 2, 3, 4], [7, 2, 8, 5], true, [4, 7, 2, 3], [5, 7, 2, 8]],
	['a level war goes to a right answer', [7, 2, 8], [7, 3, 8], true, [7, 2, 8, 7, 3, 8], []],
	['for two, the one who is right takes both, with any card', [9, 2], [5, 3], [false, true], [2], [3, 9, 5]],
	['for two who are right, the higher card takes both', [5, 2], [9, 3], [true, true], [2], [3, 5, 9]],
	['for two who are wrong, it is peace', [9, 2], [5, 3], [false, false], [2, 9], [3, 5]],
	['for two who are right, a level war is peace', [7, 2, 8], [7, 3, 8], [true, true], [7, 2, 8], [7, 3, 8]],
	['a short pile shows its last card', [7, 10], [7, 14, 9, 2], true, [7, 10, 7, 14, 9], [2]],
])('%s', (_, mine, theirs, isCorrect, ...expected) => {
	const [first, second] = [mine, theirs].map(
		ranks => new PlayingDeck(ranks.map(rank => new PlayingCard('club', '', rank))),
	);
	const battle = nextBattle({first, second});
	const piles = pilesAfter({first, second}, battle, takerOf(battle, ...[isCorrect].flat()));
	expect([piles.first, piles.second].map(pile => pile.cards.map(card => card.rank))).toEqual(expected);
});

function play(seed, answers) {
	const game = warGame([new Card('a', '1', ''), new Card('b', '2', '')], seed, answers.length);
	const turns = [];
	const steps = [game.stepAfter(turns)];
	while (steps.at(-1).prompt) {
		turns.push(new JudgedTurn('', steps.at(-1).prompt.card, answers[turns.length]));
		steps.push(game.stepAfter(turns));
	}
	return steps;
}

test('there are always 52 distinct cards, and the bigger pile wins', () => {
	fc.assert(
		fc.property(fc.nat(), fc.array(fc.boolean(), {minLength: 1, maxLength: 60, size: 'max'}), (seed, answers) => {
			const steps = play(seed, answers);
			for (const {first, second} of steps.map(step => step.board.piles)) {
				const names = [...first.cards, ...second.cards].map(card => card.value + card.suit);
				expect(names.length).toBe(52);
				expect(new Set(names).size).toBe(52);
			}
			const lead = Math.sign(steps.at(-1).board.piles.first.cards.length - 26);
			expect(steps.at(-1).ending).toMatch([/^The computer wins/, /draw/, /^You win/][lead + 1]);
		}),
	);
});

test('a first who is always right never loses a card', () => {
	fc.assert(
		fc.property(fc.nat(), seed => {
			const piles = play(seed, Array(20).fill(true)).map(step => step.board.piles.first.cards);
			for (const [index, pile] of piles.slice(1).entries())
				expect(piles[index].every(card => pile.includes(card))).toBe(true);
		}),
	);
});

test('it ends early when a pile is empty', () => {
	const steps = play(1, Array(100).fill(false));
	expect(steps.length).toBeLessThanOrEqual(27);
	expect(steps.at(-1).ending).toBe('The computer wins, 52 cards to 0.');
});
