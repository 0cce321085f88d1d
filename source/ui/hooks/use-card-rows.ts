import {useEffect} from 'react';
import type {Card} from '../../model/card.js';
import {clamp, countOf} from '../../support/collections.js';
import {useHost} from '../host.js';
import type {Below, Measure} from '../layout/card-view.js';
import {measureOf, picturesOf, viewCard} from '../layout/card-view.js';
import {fit, type Line, plainText, spansOf} from '../layout/line.js';
import {useBodySize} from './use-body-size.js';
import {type Scroll, useScroll, windowOf} from './use-scroll.js';
import {useStore} from './use-store.js';

const leastRoomyHeight = 16;

export function useMeasure(card: Card): Measure {
	return measureOf(card, useBodySize().width);
}

/** A card's screen, row for row. */
export type CardRows = {
	card: Card;
	isAfterTurn: boolean;
	isRevealed: boolean;
	bars: Line[];
	board: Line[];
	question: Line[];
	below: Line[];
	scroll: Scroll['move'];
};

/** What stands above a card, and the card that is likely to follow it. */
type Surroundings = {bars: Line[]; board?: Line[]; next?(): Card | undefined};

export type Content = {
	card: Card;
	isAfterTurn?: boolean;
	isRevealed?: boolean;
	below: Below;
	/** Lines that end those below. Unless the window is low, they are never scrolled away. */
	foot?(width: number): Line[];
	/** The rows that a text field takes. */
	fieldRows?: number;
	/** Finds the line below that must not be scrolled away. */
	isKeptInView?(line: Line): boolean;
};

/** One line of words stands in the middle of its panel. Code and lists keep their margin. */
function centredIfShort(lines: Line[], {front}: Card, width: number): Line[] {
	const isWords = (line: Line): boolean => plainText(line) !== '' && !spansOf(line).some(span => span.picture);
	const hasMargin = front.some(part => (part.kind === 'code' ? part.isBlock : /list|quote|table/.test(part.kind)));
	if (hasMargin || countOf(lines, isWords) !== 1) return lines;
	return lines.map(line => (isWords(line) && !plainText(line).startsWith(' ') ? fit(line, width, 'centre') : line));
}

/** Shares the height between the board, the question and what is below it. Whatever doesn't fit scrolls. */
export function useCardRows(
	{bars, board: drawn = [], next: nextCard}: Surroundings,
	{card, isAfterTurn = false, isRevealed = isAfterTurn, below: drawRest, foot, fieldRows = 0, isKeptInView}: Content,
): CardRows {
	const body = useBodySize();
	const {gallery} = useHost();
	useStore(gallery);
	const {textWidth} = useMeasure(card);
	const isRoomy = body.height >= leastRoomyHeight;
	const board = [...(isRoomy ? [[]] : []), ...drawn];
	const ending = foot?.(textWidth) ?? [];
	const pinned = isRoomy ? ending : [];
	// The panel's edges take two.
	const room = body.height - 2 - bars.length - board.length - fieldRows - pinned.length;
	const drawBelow: Below = (draw, inner) => [...drawRest(draw, inner), ...(isRoomy ? [] : ending)];
	const footRows = pinned.length;
	const {question, below} = viewCard({card, isRevealed, below: drawBelow, width: textWidth, room, footRows, gallery});
	const text = centredIfShort(question, card, textWidth);
	// Laying a card out asks for its pictures, so those that come next are ready when they are wanted.
	useEffect(() => {
		const fullRoom = room + fieldRows + pinned.length;
		const next = nextCard?.();
		const shared = {below: () => [], gallery};
		if (next && picturesOf(next, false).length > 0) {
			viewCard({
				...shared,
				card: next,
				isRevealed: false,
				width: measureOf(next, body.width).textWidth,
				room: fullRoom - 1,
			});
		}
		if (isRevealed || picturesOf(card, true).length === 0) return;
		viewCard({...shared, card, isRevealed: true, width: textWidth, room: fullRoom});
		for (const picture of picturesOf(card, true).slice(0, 2)) gallery.exhibit(picture, card.file);
	});
	const keepInView = isKeptInView && below.findIndex(isKeptInView);
	// A strip of a picture would pass for another picture, so one that can be whole is.
	const keepsPicture = picturesOf(card, false).length > 0 && room - text.length >= 2;
	const belowHeight = Math.min(below.length, Math.max(room - text.length, keepsPicture ? 0 : Math.ceil(room * 0.6)));
	const questionHeight = clamp(room - belowHeight, 1, text.length);
	const overflows = [text.length - questionHeight, below.length - belowHeight];
	const scrolledHeights = [questionHeight, belowHeight].filter((_, part) => overflows[part]);
	const {offset, move} = useScroll(Math.max(...overflows), Math.min(...scrolledHeights) - 1);
	// Below the card there stays room for a verdict, so that the padding is the same before it and after.
	const spare = room - text.length - Math.max(6 - pinned.length, below.length);
	const padding: Line[] = Array(!isRoomy || spare < 2 ? 0 : spare < 14 ? 1 : 3).fill([]);
	const belowOffset = keepInView === undefined ? offset : Math.max(offset, keepInView - belowHeight + 2);
	return {
		card,
		isAfterTurn,
		isRevealed,
		bars,
		board,
		question: padding.length > 0 ? [...padding, ...text, ...padding] : windowOf(text, offset, questionHeight),
		below: [...windowOf(below, Math.min(belowOffset, keepInView ?? belowOffset), belowHeight), ...pinned],
		scroll: move,
	};
}
