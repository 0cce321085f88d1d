import type {PlayingCard} from './playing-card.js';
import {PlayingDeck} from './playing-deck.js';

/** The second side is the computer's, or another player's. */
export type Side = 'first' | 'second';

export type Sides<Value> = Record<Side, Value>;

/** The cards that each side has at stake. The last of each decides. */
export type Battle = Sides<readonly PlayingCard[]> & {isWar: boolean};

const stakeInWar = 3;

/** The battle that two piles, neither of them empty, would fight next. */
export function nextBattle({first, second}: Sides<PlayingDeck>): Battle {
	const isWar = first.rankOfCardAt(0) === second.rankOfCardAt(0);
	const stake = isWar ? stakeInWar : 1;
	return {isWar, first: first.cards.slice(0, stake), second: second.cards.slice(0, stake)};
}

/** Nothing if the deciding cards are equal. */
function higherSide({first, second}: Battle): Side | undefined {
	const lead = (first.at(-1)?.rank ?? 0) - (second.at(-1)?.rank ?? 0);
	return lead === 0 ? undefined : lead > 0 ? 'first' : 'second';
}

/** Who takes the cards at stake, given each player's answer. The computer gives none. Nothing means peace. */
export function takerOf(battle: Battle, isFirstRight: boolean, isSecondRight?: boolean): Side | undefined {
	if (isSecondRight === undefined) {
		if (!isFirstRight) return 'second';
		return higherSide(battle) === 'second' ? undefined : 'first';
	}
	if (isFirstRight !== isSecondRight) return isFirstRight ? 'first' : 'second';
	return isFirstRight ? higherSide(battle) : undefined;
}

/** The piles once the cards at stake have gone under that of whoever gets them. */
export function pilesAfter(before: Sides<PlayingDeck>, battle: Battle, taker: Side | undefined): Sides<PlayingDeck> {
	const piles = {first: new PlayingDeck(before.first.cards), second: new PlayingDeck(before.second.cards)};
	for (const side of ['first', 'second'] as const) {
		for (const card of battle[side]) {
			piles[side].removeCard();
			piles[taker ?? side].addCard(card);
		}
	}
	return piles;
}
