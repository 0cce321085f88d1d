// Rectangles of text, and ways to put them together.

import stringWidth from 'string-width';
import {withoutMarks} from './mathml.js';

/** All lines are equally wide. `baseline` is the one that lines up with the neighbours. */
export type Box = {lines: string[]; width: number; baseline: number};

export type Alignment = 'left' | 'centre' | 'right';

export function boxOf(...lines: string[]): Box {
	return {lines, width: stringWidth(withoutMarks(lines[0] ?? '')), baseline: (lines.length - 1) >> 1};
}

export function widened(box: Box, width: number, alignment: Alignment = 'centre'): Box {
	const room = width - box.width;
	const before = {left: 0, centre: room >> 1, right: room}[alignment];
	return {...box, width, lines: box.lines.map(line => ' '.repeat(before) + line + ' '.repeat(room - before))};
}

export function beside(boxes: readonly Box[]): Box {
	const baseline = Math.max(0, ...boxes.map(box => box.baseline));
	const height = baseline + Math.max(1, ...boxes.map(box => box.lines.length - box.baseline));
	const lineAt = (y: number): string =>
		boxes.map(box => box.lines[y - baseline + box.baseline] ?? ' '.repeat(box.width)).join('');
	const width = boxes.reduce((sum, box) => sum + box.width, 0);
	return {lines: Array.from({length: height}, (_, y) => lineAt(y)), width, baseline};
}

/** One over the other. The baseline is that of the box at `main`, or else the middle. */
export function above(boxes: readonly Box[], main?: number, alignment?: Alignment): Box {
	const width = Math.max(0, ...boxes.map(box => box.width));
	const lines = boxes.flatMap(box => widened(box, width, alignment).lines);
	const higher = boxes.slice(0, main).flatMap(box => box.lines).length;
	return {lines, width, baseline: main === undefined ? (lines.length - 1) >> 1 : higher + (boxes[main]?.baseline ?? 0)};
}

/** Top, side, bottom and middle. */
const tallSigns: Record<string, string> = {
	'(': '⎛⎜⎝⎜',
	')': '⎞⎟⎠⎟',
	'[': '⎡⎢⎣⎢',
	']': '⎤⎥⎦⎥',
	'{': '⎧⎪⎩⎨',
	'}': '⎫⎪⎭⎬',
	'⌊': '⎢⎢⎣⎢',
	'⌋': '⎥⎥⎦⎥',
	'⌈': '⎡⎢⎢⎢',
	'⌉': '⎤⎥⎥⎥',
	'|': '││││',
	'‖': '‖‖‖‖',
};

/** A bracket as tall as the box. */
export function bracketFor({lines, baseline}: Box, sign: string): Box {
	const pieces = tallSigns[withoutMarks(sign)];
	if (!pieces || lines.length === 1) return boxOf(sign);
	const pieceAt = (y: number): number => (y === 0 ? 0 : y === lines.length - 1 ? 2 : y === baseline ? 3 : 1);
	return {lines: lines.map((_, y) => pieces.charAt(pieceAt(y))), width: 1, baseline};
}
