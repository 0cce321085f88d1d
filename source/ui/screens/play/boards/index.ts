import type {Board} from '../../../../games/modes.js';
import {fit, type Line} from '../../../layout/line.js';
import {drawSphinx} from './sphinx.js';
import {drawWar} from './war.js';

type Draw<Kind> = (board: Extract<Board, {kind: Kind}>, isCompact: boolean, isAfterTurn: boolean) => Line[];

const drawings: {[Kind in Board['kind']]: Draw<Kind>} = {sphinx: drawSphinx, war: drawWar};

/** The board of a mode that has one, centred. In a small body it takes one line. */
export function drawBoard(
	board: Board | undefined,
	room: {width: number; height: number},
	isAfterTurn: boolean,
): Line[] {
	if (!board) return [];
	const draw = drawings[board.kind] as Draw<Board['kind']>;
	return draw(board, room.width < 56 || room.height < 17, isAfterTurn).map(line => fit(line, room.width, 'centre'));
}
