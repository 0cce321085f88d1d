// Image occlusion notes, of Anki's own type and of the add-on that came before it, as pictures with layers.

import {htmlToText} from './html/to-text.js';
import {parse} from './parse.js';
import {mediaMarker, partsOfKind} from './parts.js';

type Sides = {question: string; answer: string; note: string};

type Shape = {numbers: number[]; kind: string; values: Record<string, string | undefined>};

function pictureIn(html: string | undefined): string | undefined {
	return partsOfKind(parse(htmlToText(html ?? '')), 'picture')[0]?.source;
}

function sidesOf(
	source: string,
	[asked, shown]: string[][],
	header: string | undefined,
	notes: Array<string | undefined>,
): Sides {
	const lines = (htmls: Array<string | undefined>): string[] =>
		htmls.map(html => htmlToText(html ?? '')).filter(Boolean);
	return {
		question: [...lines([header]), mediaMarker({kind: 'picture', source, layers: asked})].join('\n'),
		answer: mediaMarker({kind: 'picture', source, layers: shown}),
		note: lines(notes).join('\n'),
	};
}

function shapesIn(field: string): Shape[] {
	return Array.from(
		field.matchAll(/\{\{c([\d,]+)::image-occlusion:(\w+):((?:(?!\}\}|\{\{).)*)\}\}/g),
		([, numbers = '', kind = '', rest = '']) => ({
			numbers: numbers.split(',').map(Number),
			kind,
			values: Object.fromEntries(rest.split(/(?<!\\):/).map(pair => pair.replaceAll('\\:', ':').split(/=(.*)/, 2))),
		}),
	);
}

function layerOf({kind, values}: Shape, role: string): string {
	const numberAt = (name: string): number => Number(values[name]) || 0;
	const left = numberAt('left');
	const top = numberAt('top');
	const width = numberAt('width');
	const height = numberAt('height');
	const angle = numberAt('angle');
	const write = (...lengths: number[]): string => lengths.map(length => Number(length.toFixed(4))).join(' ');
	if (kind === 'text') {
		const words =
			htmlToText(values.text ?? '')
				.replaceAll(/[[\]|\s]+/g, ' ')
				.trim() || '.';
		return `text ${write(left, top, (numberAt('fs') || 0.05) * (numberAt('scale') || 1))} ${words}`;
	}
	// Anki counts a full turn as 10,000.
	const turn = angle ? ` turn ${write(angle / 10_000)}` : '';
	if (kind === 'ellipse')
		return `${role} ellipse ${write(left, top, numberAt('rx') * 2 || width, numberAt('ry') * 2 || height)}${turn}`;
	if (kind !== 'polygon') return `${role} rect ${write(left, top, width, height)}${turn}`;
	// A polygon that was moved keeps its points, and has a new corner.
	const points = (values.points ?? '').split(/[ ,]+/, 400).map(Number);
	const least = [0, 1].map(axis => Math.min(...points.filter((_, index) => index % 2 === axis)));
	const moved = points.map((point, index) => point - (least[index % 2] ?? 0) + (index % 2 === 0 ? left : top));
	return `${role} polygon ${write(...moved)}`;
}

function renderStock([occlusion = '', ...others]: readonly string[], number: number): Sides | undefined {
	const shapes = shapesIn(occlusion);
	const [image, header, backExtra] = others;
	const source = pictureIn(image);
	const isAsked = (shape: Shape): boolean => shape.kind !== 'text' && shape.numbers.includes(number);
	if (!source || !shapes.some(isAsked)) return undefined;
	const standing = shapes.filter(shape => !isAsked(shape) && (shape.kind === 'text' || shape.values.oi === '1'));
	const layers = (role: string): string[] => [
		...standing.map(shape => layerOf(shape, 'hide')),
		...shapes.filter(isAsked).map(shape => layerOf(shape, role)),
	];
	return sidesOf(source, [layers('ask'), layers('show')], header, [backExtra]);
}

function renderEnhanced(fields: ReadonlyMap<string, string>): Sides | undefined {
	const source = pictureIn(fields.get('Image'));
	const asked = pictureIn(fields.get('Question Mask'));
	const shown = pictureIn(fields.get('Answer Mask'));
	if (!source || !asked) return undefined;
	const notes = ['Footer', 'Remarks', 'Sources', 'Extra 1', 'Extra 2'].map(name => fields.get(name));
	return sidesOf(source, [[`over ${asked}`], shown ? [`over ${shown}`] : []], fields.get('Header'), notes);
}

export function isOcclusion(values: readonly string[], fields: ReadonlyMap<string, string>): boolean {
	return !!values[0]?.includes('::image-occlusion:') || (fields.has('Question Mask') && fields.has('Image'));
}

/** Nothing if the picture or the card's mask is gone. Anki's own type has its fields in a fixed order, under translated names. */
export function renderOcclusion(
	values: readonly string[],
	fields: ReadonlyMap<string, string>,
	number: number,
): Sides | undefined {
	return fields.has('Question Mask') ? renderEnhanced(fields) : renderStock(values, number);
}

/** The numbers of the cards that a note of Anki's own type makes. */
export function maskNumbers(field: string): number[] {
	return [...new Set(shapesIn(field).flatMap(({kind, numbers}) => (kind === 'text' ? [] : numbers)))].sort(
		(one, other) => one - other,
	);
}
