// How large a picture is drawn, and the blank cells that keep its place.

import {sumBy} from 'es-toolkit';
import {shortPath} from '../../catalogue/places.js';
import {describePicture} from '../../content/media-names.js';
import {mediaMarker, type PartOf} from '../../content/parts.js';
import type {Picture} from '../../media/picture.js';
import type {CardFile} from '../../model/card.js';
import {clamp, memoize} from '../../support/collections.js';
import {type Exhibit, type Gallery, mostPicturesOnCard} from '../gallery.js';
import {type Frame, type Graphics, pictureCell} from '../terminal/graphics/drawing.js';
import {bold, type Line, muted, type Span, spaces} from './line.js';
import type {Look, Piece} from './pieces.js';

type Part = PartOf<'picture'>;

/** A row of text is about this many of a picture's pixels high, on the page that the picture was made for. */
const pixelsPerRow = 20;
const tallestInSentence = 48;
const gapBetween = 2;

/** kitty can number no more. */
const mostRows = 100;

export type Room = {columns: number; rows: number; fillsRoom?: boolean};

/** The largest that fits the room, in the picture's proportions. A small one grows only so far, and further in blocks. */
export function frameFor(picture: Picture, {columns, rows, fillsRoom}: Room, {name, cell}: Graphics): Frame {
	const growth = fillsRoom || picture.isVector ? Number.POSITIVE_INFINITY : name === 'blocks' ? 4 : 1.25;
	const scale = Math.min(
		(columns * cell.width) / picture.width,
		(Math.min(rows, mostRows) * cell.height) / picture.height,
		(growth * cell.height) / pixelsPerRow,
	);
	const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
	const width = scaled(picture.width);
	const height = scaled(picture.height);
	return {
		columns: clamp(Math.ceil(width / cell.width), 1, columns),
		rows: clamp(Math.ceil(height / cell.height - 0.2), 1, rows),
		width,
		height: Math.min(height, rows * cell.height),
	};
}

function inWords(part: Part, {fault, path}: Exhibit): Span[] {
	if (!fault) return [{text: describePicture(part, path && shortPath(path))}];
	return [bold('! ', 'bad'), {text: describePicture(part)}, muted(` ${fault}`)];
}

/** Gives an `isDrawn` for one card, which lets through as many different pictures as a card may show. */
export function onlyFirstPictures(): (part: Part) => boolean {
	let count = 0;
	const placeOf = memoize((_marker: string) => ++count);
	return part => placeOf(mediaMarker(part)) <= mostPicturesOnCard;
}

/** `rows` is the height for each run of pictures. With none, they take no room, and only the text is laid out. */
type Options = {
	gallery: Gallery;
	file: CardFile;
	rows: number;
	fillsRoom?: boolean;
	isCentred?: boolean;
	isDrawn?(part: Part): boolean;
};

export function pictureDrawer({
	gallery,
	file,
	rows,
	fillsRoom,
	isCentred,
	isDrawn = () => true,
}: Options): NonNullable<Look['drawPictures']> {
	const graphics = (): Graphics | undefined => gallery.graphicsFor(file);
	const stripsOf = (exhibit: Exhibit, room: Room): Span[] => {
		const frame = frameFor(exhibit.picture as Picture, room, graphics() as Graphics);
		const drawing = gallery.drawing(exhibit, frame, graphics() as Graphics);
		return Array.from({length: frame.rows}, (_, row) => ({
			text: pictureCell.repeat(frame.columns),
			picture: {drawing, row},
		}));
	};
	const sideBySide = (exhibits: readonly Exhibit[], width: number): Line[] => {
		const columns = Math.max(1, Math.floor((width + gapBetween) / exhibits.length) - gapBetween);
		const all = exhibits.map(exhibit => stripsOf(exhibit, {columns, rows, fillsRoom}));
		const margin = isCentred
			? (width + gapBetween - sumBy(all, ([top]) => (top?.text.length ?? 0) + gapBetween)) >> 1
			: 0;
		return Array.from({length: Math.max(...all.map(strips => strips.length))}, (_, y) =>
			all.flatMap((strips, index) => [
				spaces(index > 0 ? gapBetween : margin),
				strips[y] ?? spaces(strips[0]?.text.length ?? 0),
			]),
		);
	};

	return (parts, isAmongWords): Piece[] => {
		const exhibits = parts.map(part => (isDrawn(part) ? gallery.exhibit(part, file) : {isOpening: false}));
		const ready = exhibits.filter(({picture}) => picture);
		const isWaiting = !graphics() && ready.length > 0;
		if (isWaiting || exhibits.some(({isOpening}) => isOpening))
			return [{linesFor: () => Array.from({length: rows}, () => [])}];
		const described = parts.flatMap((part, index) => {
			const exhibit = exhibits[index] as Exhibit;
			return exhibit.picture ? [] : [...(index > 0 ? [{text: ' '}] : []), ...inWords(part, exhibit)];
		});
		if (ready.length === 0) return described;
		const isSign =
			isAmongWords &&
			graphics()?.name !== 'blocks' &&
			ready.every(({picture}) => (picture as Picture).height <= tallestInSentence);
		if (isSign) return [...ready.flatMap(exhibit => stripsOf(exhibit, {columns: 20, rows: 1})), ...described];
		return [{linesFor: width => (rows > 0 ? sideBySide(ready, width) : [])}, ...described];
	};
}
