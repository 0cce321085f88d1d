import {describePicture} from '../../content/media-names.js';
import {gapLabel, isDisplayMaths, type Part, type PartOf, type Parts, textOf} from '../../content/parts.js';
import {splitAtWords, stemOf} from '../../grading/key-words.js';
import {drawCode} from './code.js';
import {displayedFormula, formulaSpans} from './formula.js';
import {type Line, muted, type Span, spaces} from './line.js';
import {type Block, filledGapStyle, type Look, layOut, type Piece, type Style} from './pieces.js';
import {drawTable} from './table.js';

const sharedStyle: Style = {bold: true, underline: true};

/** Lines after a margin, such as a list's bullet. `first` is for the first line, and `rest` for the others. */
function indented(pieces: readonly Piece[], first: Span, rest: Span): Block {
	return {
		linesFor: width =>
			layOut(pieces, width - first.text.length).map((line, index) => [index === 0 ? first : rest, ...line]),
	};
}

function drawLink({target, parts}: PartOf<'link'>, words: Piece[]): Piece[] {
	const site = /^https?:\/\/(?:www\.)?([^/?#]+)/.exec(target)?.[1];
	return site && !textOf(parts).includes(site) ? [...words, muted(` (${site})`)] : words;
}

function drawPart(part: Part, look: Look, isAmongWords: boolean): Piece[] {
	const span = (text: string, style?: Style): Span => ({...look.style, ...style, text});
	const inner = (parts: Parts, style?: Style): Piece[] =>
		piecesOf(parts, {...look, style: {...look.style, ...style}}, isAmongWords);
	switch (part.kind) {
		case 'text':
			if (!look.stems?.length) return [span(part.text)];
			return splitAtWords(part.text).map(piece =>
				span(piece, look.stems?.includes(stemOf(piece) ?? '') ? sharedStyle : {}),
			);
		case 'bold':
		case 'italic':
			return inner(part.parts, {[part.kind]: true});
		case 'code':
			return part.isBlock ? [{linesFor: width => drawCode(part, look, width)}] : inner(part.parts, {tone: 'accent'});
		case 'link':
			return drawLink(part, inner(part.parts, {underline: true}));
		case 'maths': {
			const spans = formulaSpans(part, look);
			if (!spans) return [span(part.opening), ...inner(part.parts), span(part.closing)];
			// An answer that is nothing but a matrix is seldom marked as displayed.
			const isDisplayed = isDisplayMaths(part) || (!isAmongWords && textOf(part.parts).includes('\\begin'));
			return isDisplayed ? [displayedFormula(part, look, spans)] : spans;
		}
		case 'gap':
			return look.fillsGaps
				? inner(part.parts, filledGapStyle(look))
				: [span(gapLabel(part.hint), filledGapStyle(look))];
		case 'picture':
			return [span(describePicture(part))];
		case 'sound':
		case 'speech':
			return [muted(isAmongWords ? ' ♪' : '♪')];
		case 'quote':
			return [indented(piecesOf(part.parts, look), muted('│ '), muted('│ '))];
		case 'list': {
			const margin = Math.max(...part.items.slice(-1).map(({marker}) => marker.length)) + 1;
			return part.items.map(({marker, parts}) =>
				indented(piecesOf(parts, look), muted((marker.length === 1 ? '• ' : `${marker} `).padStart(margin)), {
					text: spaces(margin),
				}),
			);
		}
		case 'table': {
			const cells = part.rows.map((row, y) =>
				row.map(cell => piecesOf(cell, y === 0 ? {...look, style: {...look.style, bold: true}} : look)),
			);
			return [{linesFor: width => drawTable(cells, width)}];
		}
	}
}

/** Whether there are words on the same line as the parts from `start` to `end`. */
function hasWordsBeside(parts: Parts, start: number, end: number): boolean {
	const textIn = (part: Parts[number] | undefined): string => (part?.kind === 'text' ? part.text : part ? 'x' : '');
	const before = textIn(parts[start - 1]);
	const after = textIn(parts[end]);
	return /[^\s.] *$/.test(before.slice(-9)) || /^ *[^\s.,]/.test(after);
}

function piecesOf(parts: Parts, look: Look, isInSentence = false): Piece[] {
	const pieces: Piece[][] = [];
	for (let index = 0; index < parts.length; ) {
		const part = parts[index] as Part;
		const pictures: Array<PartOf<'picture'>> = [];
		let end = index + 1;
		// Pictures with nothing but space between them stand side by side.
		for (let at = index; look.drawPictures && part.kind === 'picture' && at < parts.length; at++) {
			const next = parts[at] as Part;
			if (next.kind === 'text' && next.text.trim() === '') continue;
			if (next.kind !== 'picture') break;
			pictures.push(next);
			end = at + 1;
		}
		const isAmongWords = isInSentence || hasWordsBeside(parts, index, end);
		pieces.push(
			pictures.length > 0 && look.drawPictures
				? look.drawPictures(pictures, isAmongWords)
				: drawPart(part, look, isAmongWords),
		);
		index = end;
	}
	return pieces.flat();
}

/** Card text as lines of at most this width. */
export function drawText(parts: Parts, width: number, look: Look = {}): Line[] {
	return layOut(piecesOf(parts, look), width);
}
