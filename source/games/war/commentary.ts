// A game of War in words. Without `names`, the learner plays the computer.

import {plural} from '../../support/text.js';
import type {Battle, Side, Sides} from './battle.js';
import type {PlayingCard} from './playing-card.js';
import type {PlayingDeck} from './playing-deck.js';

type Names = Sides<string> | undefined;

/** `You take`, `The computer takes`, or a player's name with the verb. */
function doing(side: Side, verb: string, names: Names): string {
	if (names) return `${names[side]} ${verb}s`;
	return side === 'first' ? `You ${verb}` : `The computer ${verb}s`;
}

const secondOf = (names: Names): string => names?.second ?? 'the computer';

export function describeBattle({first, second, isWar}: Battle, names: Names): string {
	const name = (card?: PlayingCard): string => `the ${card?.value} of ${card?.suit}s`;
	const opening = `${doing('first', 'turn', names)} up ${name(first[0])}, ${secondOf(names)} ${name(second[0])}.`;
	if (!isWar) return opening;
	return `${opening} War! It is decided by ${name(first.at(-1))} against ${name(second.at(-1))}.`;
}

export function describeResult({first, second}: Battle, taker: Side | undefined, names: Names): string {
	if (!taker) return 'Peace: you each keep your own.';
	return `${doing(taker, 'take', names)} ${plural(first.length + second.length, 'card')}.`;
}

export function describePiles({first, second}: Sides<PlayingDeck>, names: Names): string {
	const pile = (deck: PlayingDeck): string => `${deck.cards.length} (${Math.round(deck.percentHighRanking)}% high)`;
	return `${doing('first', 'hold', names)} ${pile(first)}, ${secondOf(names)} ${pile(second)}.`;
}

/** A player who `wasLetOff` a miss can't win. */
export function endingOf(
	piles: Sides<PlayingDeck>,
	names: Names,
	wasLetOff: (player?: string) => boolean,
): {ending: string; isWon: boolean} {
	const first = piles.first.cards.length;
	const second = piles.second.cards.length;
	if (first === second) return {ending: `It is a draw, at ${first} cards each.`, isWon: false};
	const leader = first > second ? 'first' : 'second';
	const tally = `${Math.max(first, second)} cards to ${Math.min(first, second)}`;
	if (!names && leader === 'second') return {ending: `The computer wins, ${tally}.`, isWon: false};
	if (wasLetOff(names?.[leader]))
		return {
			ending: `${doing(leader, 'hold', names)} ${tally}, but the game was overturned, so it is no win.`,
			isWon: false,
		};
	return {ending: `${doing(leader, 'win', names)}, ${tally}!`, isWon: !names};
}
