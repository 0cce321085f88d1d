import {gapLabel, mediaMarker, type Part, type PartOf, type Parts} from '../../content/parts.js';
import {sumOf} from '../../support/collections.js';
import {muted, type Span, spaces, widthOf} from './line.js';

type Style = Omit<Span, 'text'>;

/** With `fillsGaps`, each gap shows what it hid, marked. */
type Look = {style?: Style; fillsGaps?: boolean};

/** A table wider than this would wrap, and then aligned columns only get in the way. */
const widestAlignedTable = 60;

/** Starts every line after the first with `prefix`. */
function continued(spans: readonly Span[], prefix: Span): Span[] {
	return spans.flatMap(span =>
		span.text.split('\n').flatMap((text, index) => [...(index > 0 ? [{text: '\n'}, prefix] : []), {...span, text}]),
	);
}

function joined(lines: readonly Span[][], between: Span): Span[] {
	return lines.flatMap((line, index) => (index > 0 ? [between, ...line] : line));
}

function drawTable({rows}: PartOf<'table'>, look: Look): Span[] {
	const cells = rows.map((row, index) =>
		row.map(cell => drawText(cell, index === 0 ? {...look, style: {...look.style, bold: true}} : look)),
	);
	const widths = (cells[0] ?? []).map((_, column) =>
		cells.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? [])), 0),
	);
	const isAligned = sumOf(widths, width => width + 3) <= widestAlignedTable;
	const padded = (cell: Span[], column: number): Span[] =>
		isAligned ? [...cell, {text: spaces((widths[column] ?? 0) - widthOf(cell))}] : cell;
	return joined(
		cells.map(row => joined(row.map(padded), muted(' │ '))),
		{text: '\n'},
	);
}

function drawPart(part: Part, look: Look): Span[] {
	const span = (text: string, style?: Style): Span => ({...look.style, ...style, text});
	const inner = (parts: Parts, style?: Style): Span[] => drawText(parts, {...look, style: {...look.style, ...style}});
	switch (part.kind) {
		case 'text':
			return [span(part.text)];
		case 'bold':
		case 'italic':
			return inner(part.parts, {[part.kind]: true});
		case 'code':
			return inner(part.parts, {tone: 'accent'});
		case 'link':
			return inner(part.parts, {underline: true});
		case 'maths':
			return [span(part.opening), ...inner(part.parts), span(part.closing)];
		case 'gap':
			if (look.fillsGaps) return inner(part.parts, {tone: 'accent', bold: true, underline: true});
			return [span(gapLabel(part.hint), {tone: 'accent', bold: true})];
		case 'picture':
		case 'sound':
			return [span(mediaMarker(part.kind, part.source))];
		case 'quote':
			return [muted('│ '), ...continued(inner(part.parts), muted('│ '))];
		case 'list': {
			const items = part.items.map(({marker, parts}) => [
				muted(marker.length === 1 ? '• ' : `${marker} `),
				...continued(inner(parts), {text: spaces(marker.length + 1)}),
			]);
			return joined(items, {text: '\n'});
		}
		case 'table':
			return drawTable(part, look);
	}
}

/** Card text as styled spans, ready to be wrapped. */
export function drawText(parts: Parts, look: Look = {}): Span[] {
	return parts.flatMap(part => drawPart(part, look));
}
