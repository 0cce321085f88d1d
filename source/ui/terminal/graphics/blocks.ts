// A picture in coloured quarter blocks, or in half blocks where the font has no others.

import {type Picture, pixelsOf} from '../../../media/picture.js';
import {hasFewSigns} from '../signs.js';
import type {Drawing, Frame} from './drawing.js';

type Colour = readonly [number, number, number];

/** By which quarters are filled: 1 is top left, 2 top right, 4 bottom left and 8 bottom right. */
const quarters = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

function meanOf(colours: readonly Colour[]): Colour {
	const mean = (channel: 0 | 1 | 2): number =>
		Math.round(colours.reduce((sum, colour) => sum + colour[channel], 0) / colours.length);
	return [mean(0), mean(1), mean(2)];
}

function distance(one: Colour, other: Colour): number {
	return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2;
}

/** The nearest of the 256: one of the cube of colours, or of the greys. */
function paletteIndex(colour: Colour): number {
	const [red = 0, green = 0, blue = 0] = colour.map(value =>
		value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40),
	);
	const level = (step: number): number => step && 55 + step * 40;
	const grey = Math.max(0, Math.min(23, Math.round(((colour[0] + colour[1] + colour[2]) / 3 - 8) / 10)));
	const shade = 8 + grey * 10;
	const isGrey = distance(colour, [shade, shade, shade]) < distance(colour, [level(red), level(green), level(blue)]);
	return isGrey ? 232 + grey : 16 + red * 36 + green * 6 + blue;
}

/** A cell has two colours, so its four pixels are parted between the two that differ most. */
function cellOf(pixels: readonly Colour[]): {sign: string; ink: Colour; paper: Colour} {
	let ink = pixels[0] as Colour;
	let paper = pixels[0] as Colour;
	for (const one of pixels) {
		for (const other of pixels) if (distance(one, other) > distance(ink, paper)) [ink, paper] = [one, other];
	}
	const isInk = pixels.map(pixel => distance(pixel, ink) < distance(pixel, paper));
	return {
		sign: quarters.charAt(isInk.reduce((bits, is, index) => bits + (Number(is) << index), 0)),
		ink: isInk.includes(true) ? meanOf(pixels.filter((_, index) => isInk[index])) : ink,
		paper: meanOf(pixels.filter((_, index) => !isInk[index])),
	};
}

export async function drawBlocks(picture: Picture, {columns, rows}: Frame): Promise<Drawing> {
	const hasAllColours = /truecolor|24bit/.test(process.env.COLORTERM ?? '') || !!process.env.WT_SESSION;
	const codeOf = (colour: Colour): string => (hasAllColours ? `2;${colour.join(';')}` : `5;${paletteIndex(colour)}`);
	// A cell is twice as high as it is wide. The last row may be only half filled.
	const height = Math.max(rows * 2 - 1, Math.min(rows * 2, Math.round((columns * picture.height) / picture.width)));
	const data = await pixelsOf(await picture.at(columns * 2, height));
	const pixelAt = (x: number, y: number): Colour => {
		const start = (y * columns * 2 + x) * 4;
		return [data[start] ?? 0, data[start + 1] ?? 0, data[start + 2] ?? 0];
	};
	const drawRow = (y: number): string => {
		let row = '';
		let style = '';
		for (let x = 0; x < columns * 2; x += 2) {
			const top = [pixelAt(x, y), pixelAt(x + 1, y)];
			const bottom = y + 1 < height ? [pixelAt(x, y + 1), pixelAt(x + 1, y + 1)] : undefined;
			const {sign, ink, paper} =
				bottom && !hasFewSigns
					? cellOf([...top, ...bottom])
					: {sign: '▀', ink: meanOf(top), paper: bottom && meanOf(bottom)};
			const wanted = `\x1b[38;${codeOf(ink)}${paper ? `;48;${codeOf(paper)}` : ''}m`;
			row += (wanted === style ? '' : wanted) + sign;
			style = wanted;
		}
		return `${row}\x1b[0m`;
	};
	return {rows: Array.from({length: rows}, (_, row) => drawRow(row * 2))};
}
