import type {GameSession} from '../../../play/game-session.js';
import {useBodySize, useIsLow} from '../../hooks/use-body-size.js';
import {type CardRows, type Content, useCardRows, useMeasure} from '../../hooks/use-card-rows.js';
import {drawBoard} from './boards/index.js';
import {scoreBars} from './score-bars.js';

/** A card's rows under the score and the board of its game. */
export function usePlayRows(session: GameSession, content: Content): CardRows {
	const {card, isAfterTurn = false} = content;
	const body = useBodySize();
	const {width} = useMeasure(card);
	const {player} = (isAfterTurn ? session.answers.at(-1) : session.step)?.prompt ?? {};
	const bars = scoreBars(session, {width: body.width, isLow: useIsLow()}, player);
	const board = drawBoard(session.step.board, {width, height: body.height}, isAfterTurn);
	const next = (): Content['card'] | undefined => (isAfterTurn ? session.step.prompt?.card : session.likelyNext);
	return useCardRows({bars, board, next}, content);
}
