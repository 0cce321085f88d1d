import type {Card} from '../../model/card.js';
import type {Game} from '../../model/game.js';
import {scoreOf} from '../../model/score.js';
import {gateCount, requireEnoughRiddles, sphinxReply} from './rules.js';

export type SphinxBoard = {kind: 'sphinx'; openGates: number; fate?: 'treasure' | 'strangled'};

/** One try at the gates. The riddles are asked in the order given. */
export function sphinxGame(riddles: readonly Card[]): Game<SphinxBoard> {
	requireEnoughRiddles(riddles.length);
	return {
		rules: 'Three right in a row open the gates of Thebes. One wrong answer is the end.',
		stepAfter(turns) {
			const openGates = scoreOf(turns).correct;
			const isStrangled = openGates < turns.length;
			const reply = sphinxReply(!isStrangled, openGates);
			if (isStrangled || openGates === gateCount) {
				const fate = isStrangled ? 'strangled' : 'treasure';
				return {length: gateCount, ending: reply, isWon: !isStrangled, board: {kind: 'sphinx', openGates, fate}};
			}
			return {
				prompt: {card: riddles[turns.length] as Card},
				length: gateCount,
				news: turns.length > 0 ? reply : undefined,
				board: {kind: 'sphinx', openGates},
			};
		},
	};
}
