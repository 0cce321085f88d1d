import type {Card} from './card.js';
import type {Turn} from './turn.js';

/** A card to ask. With `options` it is multiple choice, and the card's answer is one of them. */
export type Prompt = {card: Card; options?: readonly string[]};

/** Where a game stands. It has ended when there is no prompt. */
export type Step<Board = unknown> = {
	prompt?: Prompt;
	/** How many turns the game is now expected to take. */
	length: number;
	/** The board in words, said before the prompt in plain text. */
	scene?: string;
	/** What the last turn did. */
	news?: string;
	/** How the game came out. */
	ending?: string;
	isWon?: boolean;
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
