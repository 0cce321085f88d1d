// A card's two sides in the room that the play screen has for them.

import {uniqBy} from 'es-toolkit';
import {mediaMarker, type PartOf, type Parts, partsOfKind, shownParts} from '../../content/parts.js';
import {backAndNotes} from '../../model/asking.js';
import type {Card} from '../../model/card.js';
import {clamp, memoizeWeakly} from '../../support/collections.js';
import {innerWidth} from '../components/panel.js';
import {type Gallery, mostPicturesOnCard} from '../gallery.js';
import {drawText} from './card-text.js';
import {type Line, widthOf} from './line.js';
import {onlyFirstPictures, pictureDrawer} from './pictures.js';
import {isBlock, type Look} from './pieces.js';

type Picture = PartOf<'picture'>;

/** Lays out one of the card's texts. */
export type Draw = (parts: Parts, look?: Look) => (width: number) => Line[];

/** What a stage puts under the question. */
export type Below = (draw: Draw, width: number) => Line[];

export type Measure = {width: number; padding: number; textWidth: number};

/** A question keeps a readable measure on a wide terminal. */
const usualWidth = 68;
const widestForWords = 90;
const widthForPictures = 114;

/** The answer stands beside a label this wide. */
export const labelWidth = 11;

/** A question's pictures leave this many rows for the verdict, so that they need not move when it comes. */
const rowsForVerdict = 5;
const leastPictureRows = 2;

type Facts = {front: Picture[]; back: Picture[]; wanted: number};

/** The width that code, tables and displayed formulas take if they are not wrapped. */
function widthOfBlocks(parts: Parts): number {
	const blocks = partsOfKind(parts, 'code', 'table', 'maths').filter(part => part.kind !== 'code' || part.isBlock);
	return blocks
		.flatMap(block => drawText([block], 300, {fillsGaps: true}))
		.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
}

const factsOf = memoizeWeakly((card: Card): Facts => {
	const rest = backAndNotes(card);
	const front = partsOfKind(card.front, 'picture');
	const back = partsOfKind(rest, 'picture');
	const wanted = Math.max(
		widthOfBlocks(card.front),
		widthOfBlocks(rest) + labelWidth,
		front.length + back.length > 0 ? widthForPictures : 0,
	);
	return {front, back, wanted};
});

/** The card grows for its code, tables and pictures, before any of them is wrapped. */
export function measureOf(card: Card, bodyWidth: number): Measure {
	const width = Math.min(
		bodyWidth,
		Math.max(clamp(Math.round(bodyWidth * 0.72), usualWidth, widestForWords), factsOf(card).wanted + 6),
	);
	const padding = width < 56 ? 1 : 2;
	return {width, padding, textWidth: innerWidth(width, padding)};
}

/** The revealed picture of an occlusion card takes the place of the masked one. */
function inPlaceOf(picture: Picture, card: Card): Picture | undefined {
	return picture.layers && factsOf(card).back.find(({source}) => source === picture.source);
}

/** Those that show now, the newest first. */
export function picturesOf(card: Card, isRevealed: boolean): Picture[] {
	const {front, back} = factsOf(card);
	const all = isRevealed
		? [...back, ...front.filter(picture => !inPlaceOf(picture, card))]
		: shownParts(card.front, 'picture');
	return uniqBy(all, mediaMarker).slice(0, mostPicturesOnCard);
}

/** Typing redraws the screen, and a long text or a formula takes too long to lay out for each key. */
const layoutsOf = memoizeWeakly((_: Parts) => new Map<string, Line[]>());

/** `footRows` are those of a verdict that stand outside the room. */
type Setting = {
	card: Card;
	isRevealed: boolean;
	below: Below;
	width: number;
	room: number;
	footRows?: number;
	gallery: Gallery;
};

/** Pictures share the rows that the text leaves. */
export function viewCard({card, isRevealed, below, width, room, footRows = 0, gallery}: Setting): {
	question: Line[];
	below: Line[];
} {
	const facts = factsOf(card);
	const isDrawn = onlyFirstPictures();
	const shownAbove = facts.front.map(picture => (isRevealed && inPlaceOf(picture, card)) || picture).map(mediaMarker);
	const layOut = (frontRows: number, backRows: number): {question: Line[]; below: Line[]; runs: [number, number]} => {
		const runs: [number, number] = [0, 0];
		const drawFor =
			(side: 0 | 1): Draw =>
			(parts, look) =>
			textWidth => {
				const drawRun = pictureDrawer({
					gallery,
					file: card.file,
					rows: side === 0 ? frontRows : backRows,
					isCentred: side === 0,
					isDrawn,
				});
				const layouts = layoutsOf(parts);
				const key = JSON.stringify([textWidth, room, look]);
				const drawPictures: Look['drawPictures'] = (pictures, isAmongWords) => {
					const own =
						side === 0
							? pictures.map(picture => (isRevealed && inPlaceOf(picture, card)) || picture)
							: pictures.filter(picture => !shownAbove.includes(mediaMarker(picture)));
					const pieces = own.length > 0 ? drawRun(own, isAmongWords) : [];
					runs[side] += Number(pieces.some(isBlock));
					return pieces;
				};
				const lines =
					layouts.get(key) ?? drawText(parts, textWidth, {...look, height: room - rowsForVerdict, drawPictures});
				if (partsOfKind(parts, 'picture').length === 0) layouts.set(key, lines);
				return lines;
			};
		return {question: drawFor(0)(card.front, {fillsGaps: isRevealed})(width), below: below(drawFor(1), width), runs};
	};

	const bare = layOut(0, 0);
	const [frontRuns, backRuns] = bare.runs;
	if (frontRuns + backRuns === 0) return bare;
	const reserved = frontRuns > 0 ? rowsForVerdict - (isRevealed ? footRows : 1) : 0;
	const spare = room - bare.question.length - Math.max(bare.below.length, reserved);
	const forFront =
		backRuns === 0
			? spare
			: frontRuns &&
				Math.max(
					leastPictureRows,
					Math.floor(spare / (isRevealed && partsOfKind(card.back, 'picture').length > 0 ? 3 : 1.6)),
				);
	const each = (rows: number, runs: number): number =>
		clamp(Math.floor(rows / (runs || 1)), Math.min(leastPictureRows, room), room);
	return layOut(each(forFront, frontRuns), each(spare - forFront, backRuns));
}
