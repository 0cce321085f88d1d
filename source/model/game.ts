import type {Card} from './card.js';
import type {Turn} from './turn.js';

/** A card to ask. With `options` it is multiple choice, and the card's answer is one of them. */
export type Prompt = {
	card: Card;
	options?: readonly string[];
	/** Which of the game's cards it is, from 1, in a game that asks some more than once. */
	number?: number;
	/** The card is only shown. Its turn is right if the learner says that they know it. */
	isShowing?: boolean;
	/** The learner has had help, so the answer doesn't show that the card was recalled. */
	isPractice?: boolean;
	/** In a game that takes each card through steps, the one that it is at. */
	step?: number;
	/** Whose turn it is, in a game for several. */
	player?: string;
	/** The player before has missed this card. */
	isSteal?: boolean;
};

/** How far a card has come, from 0 to 1. */
export type Standing = {card: Card; share: number};

/** Where a game stands. It has ended when there is no prompt. */
export type Step<Board = unknown> = {
	prompt?: Prompt;
	/** How many cards the game has. */
	length: number;
	/** How many of them are finished with, if that is not one for each turn. */
	done?: number;
	/** Of each card, in a game that takes them through steps. */
	standings?: readonly Standing[];
	/** The board in words, said before the prompt in plain text. */
	scene?: string;
	/** What the last turn did. */
	news?: string;
	/** How the game came out. */
	ending?: string;
	isWon?: boolean;
	/** How it would come out if time ran out now. */
	endingNow?(): Pick<Step, 'ending' | 'isWon'>;
	/** It has been won, and the player may go on for a run. */
	offersRun?: boolean;
	board?: Board;
};

/**
 * A mode of play. It keeps no state: everything follows from the turns so far, so dropping
 * the last turn is an undo and replacing it overturns a verdict.
 */
export type Game<Board = unknown> = {
	rules?: string;
	stepAfter(turns: readonly Turn[]): Step<Board>;
};

/** The plain round: each card once, in order. */
export function roundGame(cards: readonly Card[]): Game<never> {
	return {
		stepAfter(turns) {
			const card = cards[turns.length];
			return {prompt: card && {card}, length: cards.length};
		},
	};
}

/**
 * Gives the state after some turns, like a `reduce`, but goes on from the states that it has worked out before. So a turn
 * of a long game costs no more than the first. It takes the turns to change only at their end, as a game's do.
 */
export function replay<State>(
	start: State,
	next: (state: State, turn: Turn, index: number) => State,
): (turns: readonly Turn[]) => State {
	const known: Array<{turn: Turn; state: State}> = [];
	return turns => {
		known.length = Math.min(known.length, turns.length);
		while (known.length > 0 && known.at(-1)?.turn !== turns[known.length - 1]) known.pop();
		for (const turn of turns.slice(known.length)) {
			known.push({turn, state: next(known.at(-1)?.state ?? start, turn, known.length)});
		}
		return known.at(-1)?.state ?? start;
	};
}
