import type {Card} from '../../model/card.js';
import type {Game} from '../../model/game.js';
import {replay} from '../../model/game.js';
import {seededRandom, shuffled} from '../../model/random.js';
import {memoize} from '../../support/collections.js';
import {type Battle, nextBattle, pilesAfter, type Sides, takerOf} from './battle.js';
import {describeBattle, describePiles, describeResult, endingOf} from './commentary.js';
import {fullPack} from './playing-card.js';
import {PlayingDeck} from './playing-deck.js';

export type WarBoard = {
	kind: 'war';
	piles: Sides<PlayingDeck>;
	/** Of the two players, if there are two. */
	names?: Sides<string>;
	/** The battle that the next answer is for. */
	next?: Battle;
	/** The battle that the last answer was for. */
	last?: Battle;
};

/** `isFirstRight` is there while the battle waits for the second player's answer. */
type Table = Pick<WarBoard, 'piles' | 'last'> & {news?: string; isFirstRight?: boolean};

type Terms = {
	players?: readonly string[];
	/** Whether the player has been let off a miss. */
	wasLetOff?(player?: string): boolean;
};

const defaultWarLength = 20;

const rules = {
	alone:
		'Right with the higher card takes both, right with the lower is peace, wrong loses yours. The bigger pile wins.',
	forTwo:
		'Each answers for their own card. If one is right, they take both; if both are, the higher card does. The bigger pile wins.',
};

/** A duel of `limit` questions. The cards are asked in the order given, then reshuffled as often as needed. */
export function warGame(
	cards: readonly Card[],
	seed: number,
	limit = defaultWarLength,
	{players: [first, second] = [], wasLetOff = () => false}: Terms = {},
): Game<WarBoard> {
	const names = first && second ? {first, second} : undefined;
	const length = names ? limit + (limit % 2) : limit;
	const pack = shuffled(fullPack(), seededRandom(seed, 1));
	const orderIn = memoize((pass: number) => (pass === 0 ? cards : shuffled(cards, seededRandom(seed, pass + 1))));
	const cardAt = (index: number): Card => orderIn(Math.floor(index / cards.length))[index % cards.length] as Card;
	const dealt = {first: new PlayingDeck(pack.slice(0, 26)), second: new PlayingDeck(pack.slice(26))};
	const tableAfter = replay<Table>({piles: dealt}, ({piles, isFirstRight}, {isCorrect}) => {
		const last = nextBattle(piles);
		if (names && isFirstRight === undefined) return {piles, last, isFirstRight: isCorrect};
		const taker = isFirstRight === undefined ? takerOf(last, isCorrect) : takerOf(last, isFirstRight, isCorrect);
		return {piles: pilesAfter(piles, last, taker), last, news: describeResult(last, taker, names)};
	});
	return {
		rules: names ? rules.forTwo : rules.alone,
		stepAfter(turns) {
			const {piles, last, news, isFirstRight} = tableAfter(turns);
			const board = {kind: 'war', piles, names, last} as const;
			const endingNow = (): ReturnType<typeof endingOf> => endingOf(piles, names, wasLetOff);
			if (turns.length >= length || piles.first.cards.length === 0 || piles.second.cards.length === 0)
				return {length, news, ...endingNow(), board};
			const next = nextBattle(piles);
			const isOpening = isFirstRight === undefined;
			const player = names?.[isOpening ? 'first' : 'second'];
			const scene = [
				...(isOpening ? [describePiles(piles, names), describeBattle(next, names)] : []),
				...(player ? [`It is ${player}'s turn.`] : []),
			].join('\n');
			return {prompt: {card: cardAt(turns.length), player}, length, scene, news, endingNow, board: {...board, next}};
		},
	};
}
