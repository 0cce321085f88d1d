import {drawBlocks} from './blocks.js';
import {asPng, clearScreen, type Encoder} from './drawing.js';

const largestPng = 60_000;

/** iTerm2's inline images. */
export const drawIterm2: Encoder = async (picture, frame) => {
	// The data is sent when the card shows, and a photograph is a tenth as large as a JPEG.
	const png = await asPng(picture, frame);
	const pipeline = await picture.at(frame.width, frame.height);
	const data =
		png.length < largestPng
			? png
			: (await pipeline.jpeg({quality: 88, chromaSubsampling: '4:4:4'}).toBuffer()).toString('base64');
	const options = `inline=1;size=${Buffer.byteLength(data, 'base64')};width=${frame.columns};height=${frame.rows};preserveAspectRatio=1`;
	return {...(await drawBlocks(picture, frame)), whole: `\x1b]1337;File=${options}:${data}\x07`, erase: clearScreen};
};
