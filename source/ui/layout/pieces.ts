// Card text on its way to lines: spans that wrap, and blocks that take lines of their own.

import type {PartOf} from '../../content/parts.js';
import type {Line, Span} from './line.js';
import {wrap} from './wrap.js';

export type Style = Omit<Span, 'text'>;

export type Block = {linesFor(width: number): Line[]};

export type Piece = Span | Block;

export type Look = {
	style?: Style;
	/** Each gap shows what it hid, marked. */
	fillsGaps?: boolean;
	/** The words that have these stems are marked. */
	stems?: readonly string[];
	/** The most lines that a formula may take. */
	height?: number;
	/** For pictures that stand together. Without it, they are described. */
	drawPictures?(pictures: ReadonlyArray<PartOf<'picture'>>, isAmongWords: boolean): Piece[];
};

const gapStyle: Style = {tone: 'accent', bold: true};

export function filledGapStyle({fillsGaps}: Look): Style {
	return {...gapStyle, underline: fillsGaps};
}

export function isBlock(piece: Piece | undefined): piece is Block {
	return !!piece && 'linesFor' in piece;
}

/** A block brings its own line breaks, so those beside it go. */
function trimmed(spans: readonly Span[], isAfterBlock: boolean, isBeforeBlock: boolean): Span[] {
	const kept = spans.filter(({text}) => text !== '');
	const edit = (index: number, pattern: RegExp): void => {
		const span = kept[index];
		if (span) kept[index] = {...span, text: span.text.replace(pattern, '')};
	};
	if (isAfterBlock) edit(0, /^ *\n?/);
	if (isBeforeBlock) edit(kept.length - 1, /\n {0,8}$/);
	return kept.filter(({text}) => text !== '');
}

export function layOut(pieces: readonly Piece[], width: number): Line[] {
	const lines: Line[][] = [];
	let run: Span[] = [];
	for (const piece of [...pieces, undefined]) {
		if (piece && !isBlock(piece)) {
			run.push(piece);
			continue;
		}
		const text = trimmed(run, lines.length > 0, !!piece);
		const isBlankLine = lines.length > 0 && piece && /^\n\s*\n$/.test(run.map(span => span.text).join(''));
		if (isBlankLine) lines.push([[]]);
		else if (text.length > 0 || (!piece && lines.length === 0)) lines.push(wrap(text, width));
		if (piece) lines.push(piece.linesFor(width));
		run = [];
	}
	return lines.flat();
}
