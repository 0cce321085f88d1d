import {symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {partsOfKind} from '../../source/content/parts.js';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {createGrader} from '../../source/grading/grader.js';
import {openPicture, pixelsOf} from '../../source/media/picture.js';
import {isFlipCard} from '../../source/model/asking.js';
import {flashcards} from '../support/command.js';
import {picture} from '../support/media.js';
import {decksAt, openProfile} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

const huge = await picture('red', {width: 8000, height: 7000});
const red = await picture('red');
const blue = await picture('blue');

async function colourOf(card, [x, y] = [5, 5], side = 'front') {
	const opened = await openPicture(partsOfKind(card[side], 'picture')[0], card.file);
	const pixels = await pixelsOf(await opened.at(10, 10));
	return [...pixels.subarray((y * 10 + x) * 4).subarray(0, 3)].map(value => Math.round(value / 255)).join('');
}

const firstCard = files => decksAt(openProfile(), scratch(files))[0].cards[0];

test.each([
	['![](pics/a b.png)', 'notes/pics/a b.png'],
	['![](pics/a%20b.png "title")', 'notes/pics/a b.png'],
	['![](../assets/a.png){:height 1, :width 2}', 'assets/a.png'],
	['![](@/a.png)', 'a.png'],
	['![[A.png|200]]', 'far/away/a.png'],
	['what <img alt="x" src=\'a.png\'> is', 'notes/a.png'],
	['[image: a.png]', 'notes/deck.media/a.png'],
])('%s is found at %s', async (written, path) => {
	expect(await colourOf(firstCard({'notes/deck.md': `Q: ${written}\nA: red`, [path]: red}))).toBe('100');
});

test.each(['jpeg', 'gif', 'webp'])('a %s is read, whatever it is called', async format => {
	expect(await colourOf(firstCard({'a.csv': '![](a.png),red', 'a.png': await picture('red', {format})}))).toBe('100');
});

test('what is transparent is white, and an SVG reaches no other file', async () => {
	const svg =
		'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="r.png" width="9" height="9"/></svg>';
	expect(await colourOf(firstCard({'a.md': 'Q: ![](a.svg)\nA: 1', 'a.svg': svg, 'r.png': red}))).toBe('111');
});

test.each([
	['an address in a leading comment', '<!-- Drawn by <a@b>, <svg> and all -->\n', '0 0 9 9'],
	['a large viewBox', '', '0 0 90000 90000'],
])('an SVG with %s is drawn', async (_, start, viewBox) => {
	const svg = `${start}<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}"><rect width="100%" height="100%" fill="red"/></svg>`;
	expect(await colourOf(firstCard({'a.md': 'Q: ![](a.svg)\nA: 1', 'a.svg': svg}))).toBe('100');
});

test('a mask covers its part until the answer', async () => {
	const card = firstCard({
		'a.md': 'Q: [image: a.png | ask rect 0 0 0.5 1]\nA: [image: a.png | show rect -1 -1 1.5 3]',
		'a.png': blue,
	});
	expect(await colourOf(card, [2, 5])).toBe('100');
	expect(await colourOf(card, [8, 5])).toBe('001');
	expect(await colourOf(card, [1, 5], 'back')).toBe('001');
});

test.skipIf(process.platform === 'win32')('check names each picture that cannot be shown, and why', async () => {
	const outer = scratch({'secret.png': red});
	const names = [
		'gone.png',
		'text.png',
		'cut.png',
		'huge.png',
		'https://example.org/a.png',
		join(outer, 'secret.png'),
		'link.png',
		'other.png',
		'ok.png',
	];
	const folder = scratch({
		'a.md': `${names.map(name => `Q: ![](${name})\nA: 1\n`).join('')}Q: [image: ok.png | over mask.svg]\nA: [sound:text.png]`,
		'text.png': 'hello',
		'cut.png': red.subarray(0, 90),
		'huge.png': huge,
		'ok.png': red,
		'b.md': 'Q: b\nA: 2',
		'b.media/other.png': red,
	});
	symlinkSync(join(outer, 'secret.png'), join(folder, 'link.png'));
	const {stdout, status} = flashcards(['check', '.'], {cwd: folder});
	const causes = ['not found', 'damaged', 'damaged', '50 megapixels', 'network', 'outside', 'outside', 'not found'];
	const wanted = [
		...causes.map((cause, index) => `^a.md:${index * 2 + 1}: warning: .*${cause}`),
		'mask.svg that was not found',
		'sound "text.png" is damaged',
	];
	expect(stdout.trim().split('\n')).toEqual(wanted.map(pattern => expect.stringMatching(pattern)));
	expect(status).toBe(0);
});

test('a short answer is typed, unless it leans on a picture', () => {
	const {cards} = readDeckFile(
		scratchFile('a.csv', '![](a.png),heart\nb,heart ![](a.png)\nc,d ![](a.png) t\nd,![](a.png)\n'),
	);
	expect(cards.map(isFlipCard)).toEqual([false, false, true, true]);
});

test('questions that differ only in an embedded picture have their own answers', async () => {
	const row = (bytes, answer) => `<img src="data:image/png;base64,${bytes.toString('base64')}">\t${answer}\n`;
	const {cards} = readDeckFile(
		scratchFile('a.txt', `#separator:tab\n#html:true\n${row(red, 'red')}${row(blue, 'blue')}`),
	);
	expect(await colourOf(cards[1])).toBe('001');
	expect(createGrader(cards)('red', cards[1]).outcome).toBe('wrong');
	const old = readDeckFile(scratchFile('b.csv', '[image: embedded],red\n[image: embedded],blue\n')).cards;
	expect(createGrader(old)('red', old[1]).outcome).toBe('wrong');
});

test('in a deck about HTML, an <img> is an answer', () => {
	const {cards} = readDeckFile(scratchFile('a.csv', 'A link,<a href=x>\nA picture,<img src=x.png>\n'));
	expect(isFlipCard(cards[1])).toBe(false);
});

test('plain play gives the description and the path, draws maths on one line, and leaves a sound out of the answer', () => {
	const folder = scratch({'a.md': 'Q: ![a dot](p.png) $x^2$\nA: café[sound:c.mp3]', 'p.png': red});
	const {stdout} = flashcards([folder], {input: 'café\n'});
	expect(stdout).toContain(`Question: [image: a dot (${join(folder, 'p.png')})] x²\nCorrect!`);
});

test('a mask that is not understood fails the picture, which would give its answer away', async () => {
	const card = firstCard({'a.md': 'Q: [image: a.png | ask star 0 0 1 1]\nA: red', 'a.png': red});
	await expect(colourOf(card)).rejects.toThrow('not understood');
});
