import {appendFileSync, readdirSync, readFileSync, renameSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {importPackage} from '../../source/anki/import/import.js';
import {describeImport} from '../../source/anki/import/summary.js';
import {soundsOf} from '../../source/media/sounds.js';
import {ankiPackage, cloze, reversed} from '../support/anki-package.js';
import {flashcards, projectFile, statsOf} from '../support/command.js';
import {decksAt, openProfile, statsAt} from '../support/profile.js';
import {rewrite, scratch} from '../support/scratch.js';

function importer() {
	const profile = openProfile();
	const folder = scratch();
	return {
		profile,
		folder,
		path: join(folder, 'Default.md'),
		run: async notes => describeImport(await importPackage(ankiPackage(notes), folder, profile.progress, () => {})),
		cards: () => decksAt(profile, folder).flatMap(deck => deck.cards),
	};
}

test('tags stay whole', async () => {
	const {run, cards} = importer();
	await run([{fields: ['a', 'b'], tags: '#A::Drugs,_more plain "q" [x]'}]);
	expect(cards()[0].tags).toEqual(['#A::Drugs,_more', 'plain', '"q"', '[x]']);
});

test('colons that a comment keeps apart are part of the gap', async () => {
	const {run, cards} = importer();
	await run([{type: cloze, fields: ['Use {{c1::std:<!-- -->:vector}} here', '']}]);
	expect(cards().map(({answer, hint}) => [answer, hint])).toEqual([['std::vector', undefined]]);
});

test.each(['a.webm', 'a.mp4'])('%s is a sound', async name => {
	const {run, cards} = importer();
	await run([{fields: [`word [sound:${name}]`, 'b']}]);
	expect(soundsOf(cards()[0], 'question')).toMatchObject([{source: name}]);
});

test('a large deck is one row with one set of settings, and later cards join it', async () => {
	const {profile, folder, path, run, cards} = importer();
	const notes = Array.from({length: 13}, (_, n) => ({fields: [`${n} ${'long '.repeat(8000)}`, 'a']}));
	expect(await run(notes.slice(0, 12))).toEqual([
		'Imported 12 cards and 0 reviews.',
		`  ${path}: 12 cards`,
		expect.stringContaining('Name.anki.jsonl holds the notes'),
	]);
	rewrite(path, 'import-version: 3', 'import-version: 3\nnewPerDay: 7');
	expect((await run(notes)).join('\n')).toContain('Default.md: changed, 1 card more');
	expect(readdirSync(folder)).toEqual(['Default.anki.jsonl', 'Default.md', 'Default.parts']);
	expect(cards().map(card => card.file.study.newPerDay.count)).toEqual(Array(13).fill(7));
	expect(statsAt(profile, folder).cards).toBe(13);
	expect(JSON.parse(flashcards(['check', folder, '--json']).stdout)).toMatchObject({cards: 13, decks: 1});
});

test('a conflict keeps both texts, and the summary names it', async () => {
	const {path, run, cards} = importer();
	await run([{fields: ['Dose?', 'give 50 mg'], mod: 1}]);
	rewrite(path, '50 mg', '5 mg');
	const summary = await run([{fields: ['Dose?', 'give 25 mg daily'], mod: 2}]);
	expect(cards()[0].answer).toBe('give 5 (conflict, Anki has: 25) mg daily');
	expect(summary).toEqual(expect.arrayContaining([`  ${path}: changed`, `  ${path}: Dose?`]));
});

test('an older package never wins', async () => {
	const {run, cards} = importer();
	for (const [answer, mod] of [
		['50 mg', 1],
		['5 mg', 2],
		['50 mg', 1],
	])
		await run([{fields: ['Dose?', answer], mod}]);
	expect(cards().map(card => card.answer)).toEqual(['5 mg']);
});

test('a card that was deleted here stays deleted, until Anki changes it', async () => {
	const {path, run, cards} = importer();
	const notes = answer => [{fields: ['kept', 'a']}, {fields: ['gone', answer], mod: answer.length}];
	await run(notes('b'));
	rewrite(path, /Q: gone.*/s, '');
	await run(notes('b'));
	expect(cards()).toHaveLength(1);
	await run(notes('better'));
	expect(cards().map(card => card.answer)).toEqual(['a', 'better']);
});

test('an entry follows its note after its file is renamed and all its words are changed', async () => {
	const {profile, folder, path, run, cards} = importer();
	const note = {cards: [{dueIn: 2, log: [{daysAgo: 1, ease: 3}]}]};
	await run([{...note, fields: ['old', 'text']}]);
	rewrite(path, 'Q: old\nA: text', 'Q: something else\nA: entirely');
	renameSync(path, join(folder, 'Mine.md'));
	await run([{...note, fields: ['old', 'text'], tags: 'exam', mod: 2}]);
	expect(cards().map(({question, tags}) => [question, tags])).toEqual([['something else', ['exam']]]);
	expect(statsAt(profile, folder)).toMatchObject({new: 0, reviews: 1});
});

test.each([
	['is damaged', path => appendFileSync(path, 'oops\n'), 'Default.anki.jsonl:3: damaged'],
	['is newer', path => rewrite(path, '"version":1', '"version":2'), 'from a newer version'],
])('a file of kept notes that %s is named, and left as it is', async (_, spoil, message) => {
	const {folder, run} = importer();
	await run([{fields: ['a', 'b']}]);
	const path = join(folder, 'Default.anki.jsonl');
	spoil(path);
	const before = readFileSync(path);
	await expect(run([{fields: ['a', 'c'], mod: 2}])).rejects.toThrow(message);
	expect(readFileSync(path)).toEqual(before);
});

const exportAs = (format, folder, ...flags) =>
	flashcards(['export', folder, '--format', format, '--output', join(scratch(), `out.${format}`), ...flags]);

test('a second collection export needs an import in between, or --force', async () => {
	const {folder, run} = importer();
	await run([{fields: ['a', 'b']}]);
	expect(exportAs('colpkg', folder).status).toBe(0);
	expect(exportAs('colpkg', folder)).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('would replace any answers'),
	});
	expect(exportAs('apkg', folder).status).toBe(0);
	expect(exportAs('colpkg', folder, '--force').status).toBe(0);
	await run([{fields: ['a', 'b']}]);
	expect(exportAs('colpkg', folder).status).toBe(0);
});

/** The answers that another machine gets from an export, with their numbers of reviews. */
function exported(folder) {
	const output = join(scratch(), 'a.apkg');
	const into = scratch();
	const env = {FLASHCARDS_HOME: scratch()};
	const {stdout} = flashcards(['export', folder, '--format', 'apkg', '--output', output]);
	flashcards(['import', output, '--into', into], {env});
	return {stdout, output, text: readFileSync(join(into, 'Default.md'), 'utf8')};
}

const studied = {dueIn: 2, log: [{daysAgo: 1, ease: 3}]};

test('the field that answers goes on doing so when another gets words', async () => {
	const {folder, path, run, cards} = importer();
	const type = {
		name: 'T',
		fields: ['Front', 'Word', 'Extra'],
		templates: [['{{Front}}', '<p hidden>{{Word}}</p>{{Extra}}']],
	};
	await run([{type, fields: ['dog', 'perro', '<img src="a.png">']}]);
	rewrite(path, '[image: a.png]', '[image: a.png] see this');
	flashcards(['import', exported(folder).output, '--into', folder]);
	expect(cards().map(({answer, note}) => [answer, note])).toEqual([['perro', '[image: a.png] see this']]);
});

test.each([
	['between an entry and its ID line', /(?=<!--ID)/, '\nQ: Ratte\nA: rat\n'],
	['as a copy above it', /(?=Q: Maus)/, 'Q: Ratte\nA: rat\n<!--ID: anki-bad5c3a4d682 card 1-->\n\n'],
])('a card that is added %s takes nothing from its note', async (_, place, added) => {
	const {folder, path, run} = importer();
	await run([{fields: ['Maus', 'mouse'], cards: [studied]}]);
	rewrite(path, place, added);
	const {stdout, text} = exported(folder);
	expect(stdout).toContain('Wrote 2 cards, 1 review');
	expect(text).toContain('A: mouse\n<!--ID: anki-bad5c3a4d682');
});

test('an entry that has lost its ID line is still its note', async () => {
	const {folder, path, run} = importer();
	await run([{fields: ['Maus', 'mouse'], cards: [studied]}]);
	rewrite(path, /<!--ID.*/, '');
	expect(exported(folder).text).toContain('A: mouse\n<!--ID: anki-bad5c3a4d682');
});

test('two cards that change one field in two ways are named as that', async () => {
	const {folder, path, run} = importer();
	await run([{type: reversed, fields: ['Katze', 'cat'], cards: [{}, {}]}]);
	rewrite(path, 'A: cat', 'A: kitty');
	rewrite(path, 'Q: cat', 'Q: feline');
	expect(exported(folder)).toMatchObject({
		stdout: expect.stringMatching(/two cards changed the same words.+\n.+Default\.md:\d+: Katze\n/),
		text: expect.stringContaining('kitty (conflict, another card has: feline)'),
	});
});

test('an export names the notes with text that no field can take', async () => {
	const {folder, path, run} = importer();
	await run([{fields: ['Baum', 'tree']}, {fields: ['Haus', 'house']}]);
	rewrite(path, 'A: house', 'A: house\nNote: neuter');
	expect(exportAs('apkg', folder).stdout).toMatch(/1 note has text that no field.+\n.+Default\.md:\d+: Haus\nIn Anki/);
});

test('a note goes to an empty field that the back shows', async () => {
	const {folder, path, run} = importer();
	const type = {
		name: 'T',
		fields: ['Word', 'Meaning', 'Example'],
		templates: [['{{Word}}', '{{Meaning}}<br>{{Example}}']],
	};
	await run([{type, fields: ['Baum', 'tree', '']}]);
	rewrite(path, 'A: tree', 'A: tree\nNote: masculine');
	expect(exported(folder).text).toContain('A: tree\nNote: masculine');
});

test('the reviews of a gap or a note that was removed here still go back', async () => {
	const {folder, path, run} = importer();
	await run([
		{type: cloze, fields: ['{{c1::a}} {{c2::b}}', ''], cards: [studied, studied]},
		{fields: ['gone', 'x'], cards: [studied]},
	]);
	rewrite(path, '{{c2::b}}', 'b');
	rewrite(path, /Q: gone.*/s, '');
	expect(exported(folder).stdout).toContain('3 reviews');
});

test('one deck of several is not exported as the whole collection', async () => {
	const {path, run} = importer();
	await run([{fields: ['a', 'b']}, {deck: 'Other', fields: ['c', 'd']}]);
	expect(exportAs('colpkg', path)).toMatchObject({status: 1, stderr: expect.stringContaining('lacks Other')});
});

test('a starter deck stays at home until it is played', () => {
	const [name] = readdirSync(projectFile('decks')).filter(name => name.endsWith('.md'));
	const folder = scratch({'Mine.md': 'a::b', [name]: readFileSync(projectFile(`decks/${name}`))});
	expect(exportAs('apkg', folder).stdout).toMatch(/ 1 card,.+\nLeft out 1 starter deck that you have not played/);
	flashcards([join(folder, name), '--plain'], {input: 'x\nn\n'});
	expect(exportAs('apkg', folder).stdout).toContain(` ${statsOf(folder).cards} cards,`);
});

test('a package that is imported again names no file, as none changes', async () => {
	const {run} = importer();
	const notes = [{fields: ['a', 'b']}];
	await run(notes);
	expect(await run(notes)).toEqual(['Imported 0 cards and 0 reviews.', '1 card was here already.']);
});

test('the summary names the note of each skipped card, as Anki can search for it', async () => {
	const notes = [
		{fields: ['a', 'b']},
		{fields: ['<b>Loop</b> of<br>Henle', '']},
		{type: cloze, fields: ['No gap', ''], cards: [{}, {}]},
		{fields: ['', '']},
	];
	expect((await importer().run(notes)).slice(3)).toEqual([
		'Skipped 1 card: nothing to read on the back.',
		'  nid:2  Loop of Henle',
		'Skipped 2 cards: empty cloze (its gap is gone from the note).',
		'  nid:3  No gap',
		'Skipped 1 card: nothing to read on the front.',
		'  nid:4',
	]);
});

test('a long list of skipped notes is cut short, and says so', async () => {
	const skipped = Array.from({length: 23}, (_, n) => ({fields: [`q${n}`, '']}));
	const summary = await importer().run([{fields: ['a', 'b']}, ...skipped]);
	expect(summary.slice(-2)).toEqual(['  nid:21  q19', '  and 3 more']);
});

test('a collection names the notes that were deleted in Anki and stay here, and a deck package does not', async () => {
	const {profile, folder, path, run} = importer();
	const notes = [{fields: ['a', 'b']}, {fields: ['Gone?', 'yes']}];
	await run(notes);
	expect((await run(notes.slice(0, 1))).join()).not.toContain('Gone?');
	const collection = join(scratch(), 'all.colpkg');
	renameSync(ankiPackage(notes.slice(0, 1)), collection);
	const summary = describeImport(await importPackage(collection, folder, profile.progress, () => {}));
	expect(summary.slice(-2)).toEqual([
		expect.stringContaining('1 note from Anki is not in this collection'),
		`  ${path}:${readFileSync(path, 'utf8').split('\n').indexOf('Q: Gone?') + 1}: Gone?`,
	]);
});
