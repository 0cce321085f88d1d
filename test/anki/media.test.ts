import {existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {importPackage} from '../../source/anki/import/import.js';
import {locate} from '../../source/media/find.js';
import {soundsOf} from '../../source/media/sounds.js';
import {ankiPackage, basic} from '../support/anki-package.js';
import {flashcards} from '../support/command.js';
import {picture, tone} from '../support/media.js';
import {decksAt, openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {rewrite, scratch} from '../support/scratch.js';

const red = await picture();

async function imported(notes, options, folder = join(scratch(), 'decks'), profile = openProfile()) {
	const summary = await importPackage(ankiPackage(notes, options), folder, profile.progress, () => {});
	return {summary, folder, cards: decksAt(profile, folder).flatMap(deck => deck.cards)};
}

test.each(['anki2', 'anki21', 'anki21b'])(
	'%s: media is unpacked beside its deck, under names that are safe',
	async generation => {
		const media = {'a b.png': red, 'unused.png': red, 'c.wav': tone(), '../up.png': red, 'run.sh': Buffer.from('x')};
		const fields = [
			'<img src="a%20b.png"><img src="../up.png"><img src="run.sh"><img src="gone.png">',
			'c[sound:c.wav]',
		];
		const {summary, folder} = await imported([{fields}], {generation, media});
		expect(readdirSync(folder, {recursive: true}).sort()).toEqual([
			'Default.anki.jsonl',
			'Default.md',
			'Default.media',
			join('Default.media', 'a b.png'),
			join('Default.media', 'c.wav'),
			join('Default.media', 'run.sh.kept'),
			join('Default.media', 'unused.png'),
		]);
		expect(readFileSync(join(folder, 'Default.media', 'a b.png'))).toEqual(red);
		expect(summary.media).toEqual({unpacked: 4, missing: 1, refused: 1});
	},
);

test('a file that outgrows its stated size is refused, and a total past the limit stops the import', async () => {
	const claiming = claimedSize => Object.assign(Buffer.from(red), {claimedSize});
	expect(
		(await imported([{fields: ['<img src="a.png">', 'a']}], {media: {'a.png': claiming(10)}})).summary.media.refused,
	).toBe(1);
	const names = Array.from({length: 220}, (_, index) => `${index}.png`);
	const media = Object.fromEntries(names.map(name => [name, claiming(99 * 2 ** 20)]));
	await expect(
		imported(
			names.map(name => ({fields: [`<img src="${name}">`, 'a']})),
			{media},
		),
	).rejects.toThrow('limit of 20 GB');
});

test('importing again lights up and corrects a deck of the first release, which keeps its history', async () => {
	const folder = scratch();
	const profile = openProfile();
	const old = 'Q: [image: a.png]\nA: heart\n\nQ: 2^n+1 of H2O\nA: x\nHint: mine\n\nQ: [image: embedded]\nA: dot\n';
	writeFileSync(join(folder, 'Renamed.md'), `---\ntitle: "Default"\nanki-deck: "Default"\n---\n\n${old}`);
	playThrough(startGame(profile, folder));
	const embedded = `<img src="data:image/png;base64,${red.toString('base64')}">`;
	const notes = [
		{fields: ['<img src="a.png">', 'heart']},
		{fields: ['2<sup>n+1</sup> of H<sub>2</sub>O', 'x']},
		{fields: [embedded, 'dot']},
	];
	const {summary, cards} = await imported(notes, {media: {'a.png': red}}, folder, profile);
	expect(summary).toMatchObject({cards: 0, adopted: 3, media: {unpacked: 2}});
	expect(cards[1]).toMatchObject({question: '2ⁿ⁺¹ of H₂O', hint: 'mine'});
	expect(existsSync(join(folder, 'Renamed.media', 'a.png'))).toBe(true);
	expect(statsAt(profile, folder)).toMatchObject({cards: 3, new: 0, reviews: 3});
});

test("Anki's own image occlusion makes a card for each mask", async () => {
	const type = {
		name: 'Bildverdeckung',
		isCloze: true,
		fields: ['A', 'B', 'C', 'D'],
		templates: [['{{cloze:A}}{{B}}', '{{B}}']],
	};
	const masks =
		'{{c1::image-occlusion:rect:left=.1:top=.2:width=.3:height=.4:oi=1}}<br>{{c2::image-occlusion:ellipse:left=.5:top=.5:rx=.1:ry=.2}}';
	const {cards} = await imported([{type, fields: [masks, '<img src="a.png">', 'Heart', 'More'], cards: [{}, {}]}]);
	expect(cards.map(({question, answer, note}) => [question, answer, note])).toEqual([
		['Heart\n[image: a.png | ask rect 0.1 0.2 0.3 0.4]', '[image: a.png | show rect 0.1 0.2 0.3 0.4]', 'More'],
		[
			'Heart\n[image: a.png | hide rect 0.1 0.2 0.3 0.4 | ask ellipse 0.5 0.5 0.2 0.4]',
			expect.stringContaining('show ellipse'),
			'More',
		],
	]);
	expect(cards[0].family).toBe(cards[1].family);
});

test("the add-on's image occlusion brings its masks", async () => {
	const type = {name: 'IO', fields: ['Image', 'Question Mask', 'Answer Mask'], templates: [['{{Image}}', '{{Image}}']]};
	const names = ['a.png', 'q.svg', 'r.svg'];
	const {cards, summary} = await imported([{type, fields: names.map(name => `<img src="${name}">`)}], {
		media: Object.fromEntries(names.map(name => [name, red])),
	});
	expect(cards[0].question).toBe('[image: a.png | over q.svg]');
	expect(cards[0].answer).toBe('[image: a.png | over r.svg]');
	expect(summary.media.unpacked).toBe(3);
});

test('{{tts}} is spoken with its side, and leaves the text alone', async () => {
	const type = {
		...basic,
		templates: [
			['{{Front}}{{tts fr_FR voices=A:Front}}', '{{Back}}{{tts en_US:Back}}'],
			['{{tts fr_FR:Front}}', '{{Front}}'],
		],
	};
	const {cards} = await imported([{type, fields: ['merci', 'thanks'], cards: [{}, {}]}]);
	expect(cards.map(card => card.question)).toEqual(['merci', '[speak fr_FR: merci]']);
	expect(['question', 'answer'].flatMap(side => soundsOf(cards[0], side))).toMatchObject([
		{language: 'fr_FR', text: 'merci'},
		{language: 'en_US', text: 'thanks'},
	]);
});

test('pictures whose names differ only in case stay apart, also on a disk that ignores case', async () => {
	const media = {'Turkey.png': red, 'turkey.png': await picture('blue')};
	const notes = Object.keys(media).map(name => ({fields: [`<img src="${name}">`, name]}));
	const profile = openProfile();
	const {folder} = await imported(notes, {media}, undefined, profile);
	const {cards, summary} = await imported(notes, {media}, folder, profile);
	const names = readdirSync(join(folder, 'Default.media'));
	expect(summary.media.unpacked).toBe(0);
	expect(new Set(names.map(name => name.toLowerCase())).size).toBe(2);
	expect(cards.map(({answer, file}) => readFileSync(locate(answer, file)))).toEqual(Object.values(media));
});

test('a picture that a field names in another case is unpacked beside its own deck', async () => {
	const notes = [
		{deck: 'A', fields: ['sun', 'sol']},
		{deck: 'B', fields: ['<img src="Heart-Q.png">', 'heart']},
	];
	const {summary, folder, cards} = await imported(notes, {media: {'heart-q.png': red}});
	expect(summary.media).toMatchObject({unpacked: 1, missing: 0});
	expect(readdirSync(join(folder, 'B.media'))).toEqual(['heart-q.png']);
	expect(readFileSync(locate('Heart-Q.png', cards[1].file))).toEqual(red);
});

/** By its answer, the picture that each card shows once the folder has been exported and imported on another machine. */
async function picturesAfterExport(folder) {
	const output = join(scratch(), 'out.apkg');
	flashcards(['export', folder, '--format', 'apkg', '--output', output]);
	const [profile, other] = [openProfile(scratch()), scratch()];
	await importPackage(output, other, profile.progress, () => {});
	const cards = decksAt(profile, other).flatMap(deck => deck.cards);
	const names = cards.map(({question}) => /\[image: (.+)\]/.exec(question)[1]);
	expect(new Set(names.map(name => decodeURIComponent(name).toLowerCase())).size).toBe(cards.length);
	return Object.fromEntries(cards.map(({answer, file}, index) => [answer, readFileSync(locate(names[index], file))]));
}

test.each([
	['Turkey.png', 'turkey.png', 'turkey.png'],
	['A b.png', 'a b.png', 'a%20b.png'],
	['A&b.png', 'a&b.png', 'a&amp;b.png'],
	["It's.png", "it's.png", "it's.png"],
])('%s and %s are exported under names that differ in more than case', async (first, second, written) => {
	const blue = await picture('blue');
	const notes = [{fields: [`<img src="${first}">`, 'red']}, {fields: [`<img src="${written}">`, 'blue']}];
	const {folder} = await imported(notes, {media: {[first]: red, [second]: blue}});
	expect(await picturesAfterExport(folder)).toEqual({red, blue});
});

test.each(['Turkey.png', 'turkey.png'])(
	"%s, added here, is not exported over a later deck's turkey.png",
	async name => {
		const blue = await picture('blue');
		const notes = [
			{deck: 'A', fields: ['bird', 'blue']},
			{deck: 'B', fields: ['<img src="turkey.png">', 'red']},
		];
		const {folder} = await imported(notes, {media: {'turkey.png': red}});
		mkdirSync(join(folder, 'mine'));
		writeFileSync(join(folder, 'mine', name), blue);
		rewrite(join(folder, 'A.md'), 'bird', `bird [image: mine/${name}]`);
		expect(await picturesAfterExport(folder)).toEqual({red, blue});
	},
);
