import type {Card} from '../../model/card.js';
import type {Game, Step} from '../../model/game.js';
import {scoreOf} from '../../model/score.js';
import {gateCount, requireEnoughRiddles, sphinxReply} from './rules.js';

/** `run` is there once the player has gone on past the gates. */
export type SphinxBoard = {kind: 'sphinx'; openGates: number; fate?: 'treasure' | 'strangled'; run?: number};

type Terms = {
	/** The player has chosen to go on past the gates. */
	goesOn?: boolean;
	/** Whether the player has been let off a miss. */
	wasLetOff?(): boolean;
};

function stepOfRun(
	riddles: readonly Card[],
	solved: number,
	hasMissed: boolean,
	wasLetOff: boolean,
): Step<SphinxBoard> {
	const board = {kind: 'sphinx', openGates: gateCount, fate: 'treasure', run: solved} as const;
	const endingNow = (): Pick<Step, 'ending' | 'isWon'> => {
		if (wasLetOff) return {ending: `A run of ${solved}, but it was overturned, so it does not count.`, isWon: false};
		const end = solved === riddles.length ? 'The Sphinx has no riddle left' : 'You keep the treasure';
		return {ending: `A run of ${solved}! ${end}.`, isWon: true};
	};
	const card = hasMissed ? undefined : riddles[solved];
	return {length: riddles.length, board, ...(card ? {prompt: {card}, endingNow} : endingNow())};
}

/** One try at the gates. The riddles are asked in the order given. */
export function sphinxGame(riddles: readonly Card[], {goesOn, wasLetOff = () => false}: Terms = {}): Game<SphinxBoard> {
	requireEnoughRiddles(riddles.length);
	return {
		rules: 'Three right in a row open the gates of Thebes. One wrong answer is the end.',
		stepAfter(turns) {
			const solved = scoreOf(turns).correct;
			const hasMissed = solved < turns.length;
			if (goesOn && solved >= gateCount) return stepOfRun(riddles, solved, hasMissed, wasLetOff());
			const reply = sphinxReply(!hasMissed, solved);
			const length = gateCount;
			const board = {kind: 'sphinx', openGates: solved} as const;
			if (hasMissed) return {length, ending: reply, isWon: false, board: {...board, fate: 'strangled'}};
			if (solved < gateCount) {
				return {prompt: {card: riddles[solved] as Card}, length, news: solved > 0 ? reply : undefined, board};
			}
			if (wasLetOff()) {
				const ending = 'The gates are open, but the game was overturned, so the Sphinx keeps her treasure.';
				return {length, ending, isWon: false, board};
			}
			const offersRun = riddles.length > gateCount;
			return {length, ending: reply, isWon: true, offersRun, board: {...board, fate: 'treasure'}};
		},
	};
}
