import {appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {zipSync} from 'fflate';
import {describe, expect, onTestFinished, test} from 'vitest';
import {importPackage} from '../../source/anki/import/import.js';
import {AnkiPackage} from '../../source/anki/package/package.js';
import {ankiPackage, basic, cloze, endlessCards, reversed, zstd} from '../support/anki-package.js';
import {decksAt, openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

function importer() {
	const profile = openProfile();
	const folder = join(scratch(), 'decks');
	return {
		profile,
		folder,
		run: path => importPackage(path, folder, profile.progress, () => {}),
		cards: () => decksAt(profile, folder).flatMap(deck => deck.cards),
	};
}

const decksIn = folder => readdirSync(folder).filter(name => name.endsWith('.md'));

const studiedNotes = [
	{
		deck: 'Spanish::Pets',
		type: reversed,
		fields: ['dog', 'perro'],
		cards: [
			{
				dueIn: 0,
				interval: 4,
				log: [
					{daysAgo: 9, ease: 1},
					{daysAgo: 4, ease: 3},
					{daysAgo: 2, ease: 0, type: 4},
				],
			},
			{},
		],
	},
	{deck: 'Spanish::Food', fields: ['bread', 'pan'], cards: [{dueIn: 5, interval: 30}]},
	{
		deck: 'Spanish',
		fields: ['hello', 'hola'],
		cards: [{dueIn: -3, interval: 2, isSuspended: true, log: [{daysAgo: 5, ease: 3}]}],
	},
	{deck: 'Maps', type: cloze, fields: ['{{c1::Lima}} is a capital', '']},
];

describe.each(['anki2', 'anki21', 'anki21b'])('a package of generation %s', generation => {
	test('becomes a file per top deck, with the queue that Anki had', async () => {
		const {profile, folder, run, cards} = importer();
		expect(await run(ankiPackage(studiedNotes, {generation}))).toMatchObject({reviews: 3, alreadyThere: 0});
		expect(readdirSync(folder)).toEqual(['Maps.anki.jsonl', 'Maps.md', 'Spanish.anki.jsonl', 'Spanish.md']);
		expect(cards().map(({question, answer, category}) => `${question}|${answer}|${category}`)).toEqual([
			'[...] is a capital|Lima|Maps',
			'bread|pan|Food',
			'dog|perro|Pets',
			'perro|dog|Pets',
			'hello|hola|Spanish',
		]);
		const stats = statsAt(profile, folder);
		expect(stats).toMatchObject({cards: 5, new: 2, due: 1, suspended: 1, reviews: 3});
		expect(stats.forecast[5].due).toBe(1);
		expect(playThrough(startGame(profile, folder))).toEqual(['dog', '[...] is a capital']);
	});
});

const custom = (front, back, fields = ['A', 'B', 'C']) => ({...basic, fields, templates: [[front, back]]});

test.each([
	[
		'conditionals',
		custom('{{#C}}{{C}}: {{/C}}{{^C}}Plain: {{/C}}{{A}}', '{{FrontSide}}<br>{{B}}'),
		['a', 'b', ''],
		{question: 'Plain: a', answer: 'b'},
	],
	[
		'a back that repeats the front',
		custom('Say {{A}}', 'Say {{A}}<br>{{B}}<br>{{C}}'),
		['a', 'b', 'c'],
		{question: 'Say a', answer: 'b', note: 'c'},
	],
	[
		'type:',
		custom('{{A}}{{type:B}}', '{{A}}<hr id=answer>{{type:B}}<br>{{C}}'),
		['a', 'b', 'c'],
		{answer: 'b', note: 'c'},
	],
	[
		'hint:, text: and tts',
		custom('{{text:A}}{{hint:C}}{{tts en_US:A}}', '{{B}}'),
		['<b>a</b>', 'b', 'c'],
		{question: 'a', answer: 'b', hint: 'c'},
	],
	[
		'furigana',
		custom('{{A}}', '{{FrontSide}}<hr id=answer>{{furigana:B}}'),
		['Japan', '日本[にほん]', ''],
		{answer: '日本', also: ['にほん']},
	],
	[
		'a reading card',
		custom('{{kanji:A}}', '{{furigana:A}}'),
		['日本[にほん]', '', ''],
		{question: '日本', answer: 'にほん'},
	],
	[
		'a sentence around the front',
		custom('{{A}}', 'The capital of {{A}} is {{B}}'),
		['Peru', 'Lima', ''],
		{answer: 'Lima'},
	],
	[
		'an answer that the front hides',
		custom('{{Subdeck}}: {{A}}<script>{{B}}</script>', '{{B}}'),
		['a', 'b', ''],
		{question: 'Default: a', answer: 'b'},
	],
	['an answer that the front lists', custom('{{A}}<br>True<br>False', '{{B}}'), ['a', 'True', ''], {answer: 'True'}],
	[
		'tags nested without end',
		basic,
		[`${'<b>'.repeat(5000)}a<br><img src="x.png">`, 'b'],
		{question: 'a\n[image: x.png]'},
	],
	['media', basic, ['<img src="heart.png">', 'heart'], {question: '[image: heart.png]'}],
	[
		'text that looks like our markers',
		basic,
		['a<br>Q: b<br>---', '# c<br><br>d::e'],
		{question: 'a\nQ: b\n---', answer: '# c\n\nd::e'},
	],
	[
		'a cloze with a hint',
		cloze,
		['{{c1::Lima::city}} and {{c2::Peru}}', 'More'],
		{question: '[...] and Peru', answer: 'Lima', hint: 'city', note: 'More'},
	],
	[
		'a nested cloze',
		cloze,
		['{{c1::big {{c2::red}} dog}} barks', ''],
		{question: '[...] barks', answer: 'big red dog'},
	],
])('renders %s', async (_, type, fields, card) => {
	const {run, cards} = importer();
	await run(ankiPackage([{type, fields}]));
	expect(cards()[0]).toMatchObject(card);
});

test('the summary counts media and says why cards were skipped', async () => {
	const notes = [
		{fields: ['[sound:a.mp3]', 'a']},
		{fields: ['b', '']},
		{type: cloze, fields: ['{{c1::image-occlusion:rect}}', '']},
	];
	const {media, skipped} = await importer().run(ankiPackage(notes));
	expect(media.missing).toBe(1);
	expect(skipped.map(({reason}) => reason)).toEqual([
		'nothing to read on the back',
		'image occlusion whose picture or mask is gone',
	]);
});

test("the first scheduler's learning buttons are read as Anki reads them", async () => {
	const {profile, run, folder} = importer();
	await run(
		ankiPackage([{fields: ['a', 'b'], cards: [{dueIn: 1, log: [{daysAgo: 1, ease: 2, type: 0}]}]}], {
			schedulerVersion: 1,
		}),
	);
	const events = profile.progress.lineageOf(decksAt(profile, folder)[0].cards[0].id).events;
	expect(events.find(event => event.kind === 'answer').rating).toBe(3);
});

test('importing again adds only what is new, to the deck that is there', async () => {
	const {profile, folder, run, cards} = importer();
	await run(ankiPackage(studiedNotes));
	const path = join(folder, 'Spanish.md');
	writeFileSync(path, readFileSync(path, 'utf8').replace('A: pan', 'A: el pan'));
	appendFileSync(path, '\nQ: mine\nA: mío\n');
	const changed = readFileSync(path, 'utf8');
	expect(await run(ankiPackage(studiedNotes))).toMatchObject({files: [], reviews: 0, alreadyThere: 5});
	await run(ankiPackage([...studiedNotes, {deck: 'Spanish', fields: ['cat', 'gato']}]));
	expect(readFileSync(path, 'utf8').split(changed)).toEqual(['', expect.stringContaining('Q: cat')]);
	expect(cards().length).toBe(7);
	expect(statsAt(profile, folder).reviews).toBe(3);
});

test("a deck's name cannot place a file outside the folder, or hide it", async () => {
	const {folder, run} = importer();
	await run(
		ankiPackage(['../../evil', '/etc/x', '.hidden', 'CON', 'a/b', 'A\\b'].map(deck => ({deck, fields: [deck, 'x']}))),
	);
	expect(decksIn(folder).sort()).toEqual(['A b 2.md', 'a b.md', 'deck CON.md', 'etc x.md', 'evil.md', 'hidden.md']);
});

test.each([
	['is empty', () => readFileSync(ankiPackage([])), 'no cards'],
	['is cut short', () => readFileSync(ankiPackage(studiedNotes)).subarray(0, 500), 'cut short'],
	['is no zip', () => 'hello', 'not an Anki package'],
	['is another zip', () => zipSync({'a.txt': Buffer.from('a')}), 'no Anki collection'],
	['has an endless view', () => readFileSync(ankiPackage(studiedNotes, {sql: endlessCards})), 'not a plain table'],
	['holds no database', () => zipSync({'collection.anki2': Buffer.alloc(5000, 1)}), 'damaged'],
])('a file that %s is refused, and nothing is written', async (_, content, message) => {
	const {folder, run} = importer();
	await expect(run(scratchFile('x.apkg', content()))).rejects.toThrow(message);
	expect(existsSync(folder)).toBe(false);
});

test('a collection is stopped as it unpacks past the limit', async () => {
	// Twenty blocks that each say "repeat one byte 131,072 times".
	const bomb = Buffer.concat([zstd(Buffer.alloc(0)), ...Array(20).fill(Buffer.from([2, 0, 16, 0]))]);
	const path = scratchFile('x.apkg', zipSync({'collection.anki21b': bomb}));
	const source = await AnkiPackage.open(path);
	onTestFinished(() => source.close());
	await expect(source.unpackCollection(join(scratch(), 'out'), () => {}, 1_000_000)).rejects.toThrow(
		'more than the limit',
	);
});

test('an import that fails part-way leaves no file, and a second try brings every card', async () => {
	const {profile, folder, run, cards} = importer();
	await run(ankiPackage(studiedNotes.slice(0, 1)));
	const failAfterHistory = ({task}) => {
		if (task === 'Adding history') throw new Error('stopped');
	};
	await expect(importPackage(ankiPackage(studiedNotes), folder, profile.progress, failAfterHistory)).rejects.toThrow(
		'stopped',
	);
	expect(readdirSync(folder)).toEqual(['Spanish.anki.jsonl', 'Spanish.md']);
	await run(ankiPackage(studiedNotes));
	expect(cards()).toHaveLength(5);
});

test('an import whose history cannot be written says why, and leaves no file', async () => {
	const {profile, folder, run} = importer();
	// SQLite takes this for a file that is too large, as it would a full disk.
	const refuse = 'CREATE TRIGGER refuse BEFORE INSERT ON events BEGIN SELECT zeroblob(9999999999); END';
	profile.progress.require(log => log.database.exec(refuse));
	await expect(run(ankiPackage(studiedNotes))).rejects.toThrow(
		/^Cannot import .*: Cannot write .*progress\.db: .*too big/,
	);
	expect(readdirSync(folder)).toEqual([]);
});

test("an earlier import elsewhere, and the learner's own deck of that name, hold no card back", async () => {
	const {profile, run} = importer();
	await run(ankiPackage(studiedNotes));
	const folder = scratch({'Spanish.md': 'dog::perro'});
	await importPackage(ankiPackage(studiedNotes), folder, profile.progress, () => {});
	expect(statsAt(profile, folder).cards).toBe(5);
});

test('a suspended duplicate leaves its live twin due', async () => {
	const {profile, folder, run} = importer();
	await run(
		ankiPackage([{dueIn: 0, interval: 3}, {isSuspended: true}].map(card => ({fields: ['a', 'b'], cards: [card]}))),
	);
	expect(statsAt(profile, folder)).toMatchObject({due: 1, suspended: 0});
});

test('a cloze note stays one note with its hints, and tags come along', async () => {
	const {folder, run, cards} = importer();
	await run(
		ankiPackage([
			{type: cloze, fields: ['{{c1::Lima::city}} in {{c2::Peru}}', 'More'], tags: 'geo::peru exam', cards: [{}, {}]},
		]),
	);
	expect(readFileSync(join(folder, 'Default.md'), 'utf8')).toContain(
		'C: {{c1::Lima::city}} in {{c2::Peru}}\nNote: More\nTags: geo::peru exam\n',
	);
	expect(cards()).toMatchObject([{answer: 'Lima', tags: ['geo::peru', 'exam']}, {answer: 'Peru'}]);
});

test('the cards of a note are siblings, whatever their templates ask', async () => {
	const {profile, folder, run} = importer();
	const type = {
		...basic,
		fields: ['A', 'B', 'C'],
		templates: [
			['{{A}}', '{{B}}'],
			['Sound of {{A}}', '{{C}}'],
		],
	};
	await run(ankiPackage([{type, fields: ['dog', 'perro', 'woof'], cards: [{}, {}]}, {fields: ['cat', 'gato']}]));
	expect(playThrough(startGame(profile, folder))).toEqual(['dog', 'cat']);
});

test("Anki's FSRS memory is taken over", async () => {
	const {profile, run, cards} = importer();
	await run(ankiPackage([{fields: ['a', 'b'], cards: [{dueIn: 1, interval: 3, data: '{"s":41.5,"d":7.25}'}]}]));
	expect(profile.progress.study(cards())[0].state.schedule).toMatchObject({stability: 41.5, difficulty: 7.25});
});

test('a card in a filtered deck comes with its own deck and due day', async () => {
	const {profile, folder, run} = importer();
	await run(
		ankiPackage([{deck: 'Home', fields: ['a', 'b'], cards: [{dueIn: 5, interval: 9, filteredDeck: 'Filtered'}]}]),
	);
	expect(decksIn(folder)).toEqual(['Home.md']);
	expect(statsAt(profile, folder).forecast[5].due).toBe(1);
});

test('a card whose text changed in Anki changes here, and keeps its history', async () => {
	const {profile, folder, run, cards} = importer();
	const worded = question =>
		ankiPackage([{fields: [question, 'b'], cards: [{dueIn: 2, log: [{daysAgo: 1, ease: 3}]}]}]);
	await run(worded('Old wording'));
	await run(worded('Something else entirely'));
	expect(statsAt(profile, folder)).toMatchObject({cards: 1, new: 0, reviews: 1});
	expect(cards()).toMatchObject([{question: 'Something else entirely'}]);
});

test.each(['anki21', 'anki21b'])("a NUL in a deck's name does not spoil its file, in %s", async generation => {
	const {run, cards} = importer();
	await run(ankiPackage([{deck: 'A\0B::C\0D', fields: ['a', 'b']}], {generation}));
	expect(cards()).toHaveLength(1);
});

test('a template that repeats a field past the limit is skipped', async () => {
	const notes = [
		{type: custom('{{A}}'.repeat(20_000), '{{B}}'), fields: ['a'.repeat(90_000), 'b', '']},
		{fields: ['a', 'b']},
	];
	expect((await importer().run(ankiPackage(notes))).skipped).toMatchObject([
		{reason: 'a field is over the length limit'},
	]);
});

test('history follows an edit that is made before the new deck is first opened', async () => {
	const {profile, folder, run} = importer();
	await run(ankiPackage(studiedNotes));
	const path = join(folder, 'Spanish.md');
	writeFileSync(path, readFileSync(path, 'utf8').replace('A: hola', 'A: buenos días'));
	expect(statsAt(profile, folder)).toMatchObject({reviews: 3, suspended: 1});
});

test('a table with no heads only lays a card out', async () => {
	const {run, cards} = importer();
	await run(ankiPackage([{fields: ['Go?', '<table><tr><td>ich<td>gehe<tr><td>du<td>gehst</table>']}]));
	expect(cards()[0].answer).toBe('ich gehe\ndu gehst');
});

test('an edit in Anki finds a card that was edited here and never studied', async () => {
	const {folder, run, cards} = importer();
	await run(ankiPackage([{fields: ['Capital of Peru?', 'Lima']}]));
	const path = join(folder, 'Default.md');
	writeFileSync(path, readFileSync(path, 'utf8').replace('Capital of', 'What is the capital of'));
	await run(ankiPackage([{fields: ['Capital of Peru?', 'Ciudad de Lima']}]));
	expect(cards()).toMatchObject([{question: 'What is the capital of Peru?', answer: 'Ciudad de Lima'}]);
});
