import type {PlayingCard} from './playing-card.js';
import type {PlayingDeck} from './playing-deck.js';

export type Sides<Value> = {learner: Value; computer: Value};

/** The cards that each side has at stake. The last of each decides. */
export type Battle = Sides<readonly PlayingCard[]> & {isWar: boolean};

export type BattleResult = 'won' | 'lost' | 'peace';

const stakeInWar = 3;

/** The battle that two piles, neither of them empty, would fight next. */
export function nextBattle({learner, computer}: Sides<PlayingDeck>): Battle {
	const isWar = learner.rankOfCardAt(0) === computer.rankOfCardAt(0);
	const stake = isWar ? stakeInWar : 1;
	return {isWar, learner: learner.cards.slice(0, stake), computer: computer.cards.slice(0, stake)};
}

export function resultOf({learner, computer}: Battle, isCorrect: boolean): BattleResult {
	if (!isCorrect) return 'lost';
	return (learner.at(-1)?.rank ?? 0) >= (computer.at(-1)?.rank ?? 0) ? 'won' : 'peace';
}

/** Moves the cards at stake under the pile of whoever gets them. */
export function settle(piles: Sides<PlayingDeck>, battle: Battle, result: BattleResult): void {
	const taker = {won: piles.learner, lost: piles.computer, peace: undefined}[result];
	for (const side of ['learner', 'computer'] as const) {
		for (const card of battle[side]) {
			piles[side].removeCard();
			(taker ?? piles[side]).addCard(card);
		}
	}
}
