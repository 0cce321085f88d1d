import sharp from 'sharp';
import {decode} from 'sixel';
import {expect, test} from 'vitest';
import {drawSixel} from '../../source/ui/terminal/graphics/sixel.js';

const width = 120;
const height = 120;

/** How many colours the terminal is sent, and each pixel's red, green and blue as they were and as it draws them. */
async function drawn(colourAt) {
	const wanted = Array.from({length: width * height}, (_, at) => colourAt(at % width, Math.floor(at / width)));
	const at = async (across, down) =>
		sharp(Buffer.from(wanted.flat()), {raw: {width, height, channels: 3}}).resize(across, down, {fit: 'fill'});
	const {whole} = await drawSixel({width, height, at}, {columns: 12, rows: 6, width, height});
	const {data8} = decode(whole.slice(whole.indexOf('q') + 1, -2));
	const errors = wanted.map((colour, at) => Math.max(...colour.map((part, k) => Math.abs(part - data8[at * 4 + k]))));
	return {colours: whole.match(/#\d+;2;/g).length, worstError: Math.max(...errors)};
}

test('a picture of many colours is sent in no more than 96, each near its own', async () => {
	const {colours, worstError} = await drawn((x, y) => [x * 2, y * 2, 128]);
	expect(colours).toBeLessThanOrEqual(96);
	expect(worstError).toBeLessThan(32);
});

test('a grey picture stays smooth, and keeps a small red mark', async () => {
	const {worstError} = await drawn((x, y) => (x < 2 && y < 2 ? [255, 0, 0] : Array(3).fill(x + y)));
	expect(worstError).toBeLessThan(8);
});
