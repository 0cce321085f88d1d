import {pixelsOf} from '../../../media/picture.js';
import {loadSharp, type Sharp} from '../../../media/sharp.js';
import {loadLibrary} from '../../../support/libraries.js';
import {drawBlocks} from './blocks.js';
import {clearScreen, type Encoder} from './drawing.js';
import {mergeColours} from './palette.js';

/** Sixels come in bands of this many pixels, and a part of one would reach into the next row of text. */
const band = 6;

/** xterm shows nothing wider or higher. */
const largestSide = 1000;

/** A photograph looks much the same with 256, and takes nearly twice as long to send. */
const mostColours = 96;

export const drawSixel: Encoder = async (picture, frame) => {
	const tallest = Math.max(band, Math.floor(Math.min(frame.height, largestSide) / band) * band);
	const scale = Math.min(tallest / frame.height, largestSide / frame.width);
	const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
	const width = scaled(frame.width);
	const height = scaled(frame.height);
	// sharp chooses 256 colours, off the main thread. The next fewer that it offers is 16.
	const reduced = await (await picture.at(width, height)).png({palette: true, dither: 0, effort: 1}).toBuffer();
	// The encoder scrambles a Buffer, which may not start at the start of its memory.
	const pixels = new Uint8Array(await pixelsOf((loadSharp() as Sharp)(reduced)));
	const palette = mergeColours(new Uint32Array(pixels.buffer), mostColours);
	const data = loadLibrary('sixel/lib/SixelEncoder').sixelEncode(pixels, width, height, palette);
	return {...(await drawBlocks(picture, frame)), whole: `\x1bP0;1;q${data}\x1b\\`, erase: clearScreen};
};
