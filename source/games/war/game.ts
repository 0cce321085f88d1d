import type {Card} from '../../model/card.js';
import type {Game} from '../../model/game.js';
import {replay} from '../../model/game.js';
import {seededRandom, shuffled} from '../../model/random.js';
import {memoize} from '../../support/collections.js';
import {plural} from '../../support/text.js';
import {type Battle, type BattleResult, nextBattle, resultOf, type Sides, settle} from './battle.js';
import {fullPack, type PlayingCard} from './playing-card.js';
import {PlayingDeck} from './playing-deck.js';

export type WarBoard = {
	kind: 'war';
	piles: Sides<PlayingDeck>;
	/** The battle that the next answer decides. */
	next?: Battle;
	/** The battle that the last answer decided. */
	last?: Battle;
};

const defaultWarLength = 20;

function describeBattle({learner, computer, isWar}: Battle): string {
	const name = (card?: PlayingCard): string => `the ${card?.value} of ${card?.suit}s`;
	const opening = `You turn up ${name(learner[0])}, the computer ${name(computer[0])}.`;
	if (!isWar) return opening;
	return `${opening} War! It is decided by ${name(learner.at(-1))} against ${name(computer.at(-1))}.`;
}

function describeResult(battle: Battle, result: BattleResult): string {
	const stake = plural(battle.learner.length + battle.computer.length, 'card');
	return {won: `You take ${stake}.`, lost: `The computer takes ${stake}.`, peace: 'Peace: you each keep your own.'}[
		result
	];
}

function describePiles({learner, computer}: Sides<PlayingDeck>): string {
	const pile = (deck: PlayingDeck): string => `${deck.cards.length} (${Math.round(deck.percentHighRanking)}% high)`;
	return `You hold ${pile(learner)}, the computer ${pile(computer)}.`;
}

function describeEnding({learner, computer}: Sides<PlayingDeck>): string {
	const mine = learner.cards.length;
	const theirs = computer.cards.length;
	if (mine === theirs) return `It is a draw, at ${mine} cards each.`;
	return mine > theirs ? `You win, ${mine} cards to ${theirs}!` : `The computer wins, ${theirs} cards to ${mine}.`;
}

/** A duel of `length` questions. The cards are asked in the order given, then reshuffled as often as needed. */
export function warGame(cards: readonly Card[], seed: number, length = defaultWarLength): Game<WarBoard> {
	const pack = shuffled(fullPack(), seededRandom(seed, 1));
	const orderIn = memoize((pass: number) => (pass === 0 ? cards : shuffled(cards, seededRandom(seed, pass + 1))));
	const cardAt = (index: number): Card => orderIn(Math.floor(index / cards.length))[index % cards.length] as Card;
	const dealt = {learner: new PlayingDeck(pack.slice(0, 26)), computer: new PlayingDeck(pack.slice(26))};
	const tableAfter = replay<Pick<WarBoard, 'piles' | 'last'> & {news?: string}>({piles: dealt}, (before, turn) => {
		const piles = {
			learner: new PlayingDeck(before.piles.learner.cards),
			computer: new PlayingDeck(before.piles.computer.cards),
		};
		const last = nextBattle(piles);
		const result = resultOf(last, turn.isCorrect);
		settle(piles, last, result);
		return {piles, last, news: describeResult(last, result)};
	});
	return {
		rules:
			'Right with the higher card takes both, right with the lower is peace, wrong loses yours. The bigger pile wins.',
		stepAfter(turns) {
			const {piles, last, news} = tableAfter(turns);
			if (turns.length >= length || piles.learner.cards.length === 0 || piles.computer.cards.length === 0) {
				const isWon = piles.learner.cards.length > piles.computer.cards.length;
				return {length, news, ending: describeEnding(piles), isWon, board: {kind: 'war', piles, last}};
			}
			const next = nextBattle(piles);
			const scene = `${describePiles(piles)}\n${describeBattle(next)}`;
			return {prompt: {card: cardAt(turns.length)}, length, scene, news, board: {kind: 'war', piles, last, next}};
		},
	};
}
