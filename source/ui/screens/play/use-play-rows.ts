import {useMemo} from 'react';
import type {Card} from '../../../model/card.js';
import type {GameSession} from '../../../play/game-session.js';
import {clamp} from '../../../support/collections.js';
import {innerWidth} from '../../components/panel.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {type Scroll, useScroll, windowOf} from '../../hooks/use-scroll.js';
import {drawText} from '../../layout/card-text.js';
import type {Line} from '../../layout/line.js';
import {wrap} from '../../layout/wrap.js';
import {drawBoard} from './boards/index.js';

/** A question keeps a readable measure on a wide terminal. */
const widestCard = 68;
const leastRoomyHeight = 16;

export type Measure = {width: number; padding: number; textWidth: number};

export function useMeasure(): Measure {
	const width = Math.min(useBodySize().width, widestCard);
	const padding = width < 56 ? 1 : 2;
	return {width, padding, textWidth: innerWidth(width, padding)};
}

/** The play screen, row for row. */
export type PlayRows = {
	card: Card;
	isAfterTurn: boolean;
	board: Line[];
	question: Line[];
	below: Line[];
	scroll: Scroll['move'];
};

type Content = {
	card: Card;
	isAfterTurn?: boolean;
	isRevealed?: boolean;
	below: readonly Line[];
	hasField?: boolean;
	keepInView?: number;
};

/** Shares the height between the board, the question and what is below it. Whatever doesn't fit scrolls. */
export function usePlayRows(
	session: GameSession,
	{card, isAfterTurn = false, isRevealed = isAfterTurn, below, hasField, keepInView}: Content,
): PlayRows {
	const body = useBodySize();
	const {width, textWidth} = useMeasure();
	const text = useMemo(
		() => wrap(drawText(card.front, {fillsGaps: isRevealed}), textWidth),
		[card, isRevealed, textWidth],
	);
	const isRoomy = body.height >= leastRoomyHeight;
	const board = [...(isRoomy ? [[]] : []), ...drawBoard(session.step.board, {width, height: body.height}, isAfterTurn)];
	// The score bar and the panel's two edges.
	const room = body.height - 3 - board.length - Number(!!hasField);
	const belowHeight = Math.min(below.length, Math.max(room - text.length, Math.ceil(room * 0.6)));
	const questionHeight = clamp(room - belowHeight, 1, text.length);
	const {offset, move} = useScroll(
		Math.max(text.length - questionHeight, below.length - belowHeight),
		Math.min(questionHeight, belowHeight || room) - 1,
	);
	const isPadded = isRoomy && room - text.length >= Math.max(8, below.length + 2);
	const belowOffset = keepInView === undefined ? offset : Math.max(offset, keepInView - belowHeight + 2);
	return {
		card,
		isAfterTurn,
		board,
		question: isPadded ? [[], ...text, []] : windowOf(text, offset, questionHeight),
		below: windowOf(below, Math.min(belowOffset, keepInView ?? belowOffset), belowHeight),
		scroll: move,
	};
}
