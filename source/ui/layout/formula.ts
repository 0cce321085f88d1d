import {drawOnOneLine, drawStacked} from '../../content/maths/draw.js';
import {markEnd, markStart} from '../../content/maths/mathml.js';
import type {PartOf} from '../../content/parts.js';
import type {Span} from './line.js';
import {filledGapStyle, type Look, layOut, type Piece} from './pieces.js';

/** Few terminal fonts have the bold letters of mathematics, and every terminal has bold. */
const boldLetters =
	/([\u{1d400}-\u{1d433}\u{1d468}-\u{1d49b}\u{1d6a8}-\u{1d6e1}\u{1d71c}-\u{1d755}\u{1d7ce}-\u{1d7d7}]\p{M}*)/u;

function spansOfDrawn(drawn: string, look: Look): Span[] {
	return drawn.split(new RegExp(`[${markStart}${markEnd}]`)).flatMap((text, index) => {
		const style = index % 2 === 1 ? {...look.style, ...filledGapStyle(look)} : look.style;
		return text
			.split(boldLetters)
			.map((piece, at) =>
				at % 2 === 1 ? {...style, text: piece.normalize('NFKD'), bold: true} : {...style, text: piece},
			);
	});
}

/** Nothing if it can't be drawn. */
export function formulaSpans(formula: PartOf<'maths'>, look: Look): Span[] | undefined {
	const drawn = drawOnOneLine(formula, look.fillsGaps);
	return drawn === undefined ? undefined : spansOfDrawn(drawn, look);
}

/** On lines of its own: stacked if there is room, and else as it would be in a sentence. */
export function displayedFormula(formula: PartOf<'maths'>, look: Look, inSentence: Span[]): Piece {
	const box = drawStacked(formula, look.fillsGaps);
	return {
		linesFor: width =>
			box && box.width <= width && box.lines.length <= (look.height ?? Number.POSITIVE_INFINITY)
				? box.lines.map(line => spansOfDrawn(line.trimEnd(), look))
				: layOut(inSentence, width),
	};
}
