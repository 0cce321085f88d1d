// Enter to the next card, with photographs and without.

import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import sharp from 'sharp';
import {scratch} from '../../test/support/scratch.js';
import {launch} from '../../test/support/terminal.js';

const cardCount = 12;

/** About as long as the quickest learner takes over a card. */
const thinkingTime = 600;

/** Smooth shapes with grain, which compress about as a photograph does. */
async function photograph() {
	const noise = (width, height, sigma) =>
		sharp({create: {width, height, channels: 3, background: 'grey', noise: {type: 'gaussian', mean: 128, sigma}}});
	const grain = await noise(3000, 2000, 8).png({compressionLevel: 0}).toBuffer();
	return sharp(await noise(30, 20, 60).png().toBuffer())
		.resize(3000, 2000)
		.composite([{input: grain, blend: 'overlay'}])
		.jpeg()
		.toBuffer();
}

export async function generatePictureDecks() {
	const numbers = Array.from({length: cardCount}, (_, index) => index + 1);
	const deck = picture => numbers.map(number => `Q: What is this?${picture(number)}\nA: thing ${number}\n`).join('\n');
	const bytes = await photograph();
	const folder = scratch({
		'text.md': deck(number => ` ${number}`),
		'pictures.md': deck(number => `\n![](${number}.jpg)`),
		...Object.fromEntries(numbers.map(number => [`${number}.jpg`, bytes])),
	});
	return {text: join(folder, 'text.md'), pictures: join(folder, 'pictures.md')};
}

/** Until the last byte of the frame that has the next card and its picture. */
export async function measureNextCard(deck, protocol) {
	const env = {
		FLASHCARDS_HOME: scratch({'settings.json': JSON.stringify({pictures: protocol})}),
		COLORTERM: 'truecolor',
		TMUX: '',
	};
	const app = launch([deck], {columns: 100, rows: 30, env});
	app.pty.onData(data => {
		if (data.includes('\x1b[c')) app.pty.write('\x1b[6;20;10t\x1b[?62c');
	});
	await app.shows('Card 1');
	const times = [];
	const bytes = [];
	for (let card = 1; card < cardCount; card++) {
		await sleep(thinkingTime);
		const written = app.output.length;
		await app.press('x').shows('❯ x');
		bytes.push(app.output.length - written);
		await app.press('enter').shows('Incorrect');
		await sleep(100);
		const startedAt = performance.now();
		times.push((await app.press('enter').shows(`Card ${card + 1}`)) - startedAt);
	}
	await app.press('ctrl+c').exited;
	return {times, bytes};
}
