import {execFileSync} from 'node:child_process';
import {symlinkSync, truncateSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {readDeckFile, readFoundFile} from '../../source/decks/deck-file.js';
import {findDeckFiles} from '../../source/decks/folder.js';
import {SettingsFiles} from '../../source/decks/settings/resolve.js';
import {Card, CardGenerator} from '../../source/index.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {read} from './read.js';

const text = 'café?,it’s €5\r\n';

test.each([
	['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
	['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
	['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
	['UTF-16 without a BOM', Buffer.from(text, 'utf16le')],
	['Windows-1252', Buffer.from('caf\xe9?,it\x92s \x805\r\n', 'latin1')],
])('reads %s', (_, bytes) => {
	expect(read('d.csv', bytes).cards).toEqual(['café?|it’s €5|d']);
});

test.each([
	['another zip file', 'd.csv', Buffer.from('PK\x03\x04rest'), 'save it as .xlsx or CSV'],
	['an old workbook', 'd.xls', 'anything', 'save it as .xlsx or CSV'],
	['a damaged workbook', 'd.xlsx', 'anything', 'damaged'],
	['a binary file', 'd.txt', Buffer.from([137, 80, 0, 0, 0, 1, 7, 9]), 'binary'],
	['a sync file', 'flashcards-1.jsonl', '{}', 'not a deck'],
	['too many lines', 'd.txt', '\n'.repeat(2_000_001), '2,000,000 lines'],
	['a long field', 'd.csv', `a,${'b'.repeat(100_001)}`, '100,000 characters'],
	['a long Markdown field', 'd.md', `Q: a\nA: ${'b'.repeat(100_001)}`, '100,000 characters'],
	['a long JSON field', 'd.json', `[["a", "${'b'.repeat(100_001)}"]]`, '100,000 characters'],
	['a million quotes', 'd.csv', '"'.repeat(1_000_001), '100,000 characters'],
	['gaps that make too much text', 'd.md', `C: ${`[a] ${'b'.repeat(490)}`.repeat(200)}`, 'characters of cards'],
	['too many JSON values', 'd.json', `[${'0,'.repeat(1_000_000)}0]`, '1,000,000 values'],
	['too many gaps', 'd.md', `C: ${'[a] '.repeat(201)}`, '200 gaps'],
])('refuses %s by name', (_, name, content, message) => {
	expect(read(name, content).deck).toMatchObject({cards: [], problems: [{message: expect.stringContaining(message)}]});
});

test('refuses a file over 50 MB', () => {
	const path = scratchFile('d.csv', '');
	truncateSync(path, 51 * 1024 * 1024);
	expect(readDeckFile(path).problems[0].message).toContain('50 MB');
});

test('finds decks in subfolders in natural order, and skips what is hidden or no deck', () => {
	const names = [
		'b10.csv',
		'B2.md',
		'a/c.json',
		'.git/x.txt',
		'node_modules/x.txt',
		'photo.png',
		'sync/flashcards-1.jsonl',
	];
	const found = findDeckFiles(scratch(Object.fromEntries(names.map(name => [name, '']))));
	expect(found.map(file => file.relativePath)).toEqual(['a/c.json', 'B2.md', 'b10.csv']);
});

test.skipIf(process.platform === 'win32')('pipes and bad links are reported, and hide nothing else', () => {
	const folder = scratch({'good.csv': 'a,1'});
	execFileSync('mkfifo', [join(folder, 'pipe.txt')]);
	symlinkSync('nowhere', join(folder, 'broken.csv'));
	symlinkSync('loop.csv', join(folder, 'loop.csv'));
	symlinkSync('.', join(folder, 'self'));
	const messages = findDeckFiles(folder).map(file => readFoundFile(file, new SettingsFiles()).problems[0]?.message);
	expect(messages).toEqual([
		expect.stringContaining('leads nowhere'),
		undefined,
		expect.stringContaining('loop'),
		expect.stringContaining('pipe'),
	]);
});

test('a folder may be 16 levels deep and hold 10,000 decks, besides notes and attachments', () => {
	const [deepest, tooDeep] = findDeckFiles(
		scratch({[`${'d/'.repeat(16)}a.csv`]: 'a,1', [`${'d/'.repeat(17)}b.csv`]: 'b,2'}),
	).map(file => readFoundFile(file, new SettingsFiles()));
	expect(deepest.cards.length).toBe(1);
	expect(tooDeep.problems[0].message).toEqual(expect.stringContaining('16 levels'));
	const crowded = scratch(Object.fromEntries(Array.from({length: 10_000}, (_, index) => [`${index}.txt`, ''])));
	for (const name of ['picture.png', 'note.md']) writeFileSync(join(crowded, name), '');
	expect(findDeckFiles(crowded)).toHaveLength(10_001);
	writeFileSync(join(crowded, 'one more.txt'), '');
	expect(() => findDeckFiles(crowded)).toThrow('10,000 files');
});

test('CardGenerator gives plain cards, and throws for a file it cannot open', () => {
	expect(new CardGenerator(scratchFile('d.txt', 'a?,1,X')).cards).toEqual([new Card('a?', '1', 'X')]);
	expect(() => new CardGenerator(join(scratch(), 'none.txt'))).toThrow(/none\.txt.*no such file/);
});

test.each([
	['d.csv', text => `a, ${text} \n`],
	['d.md', text => `Q: a\nA: ${text}\n\n`],
	['d.json', text => `[["a", "${text}"]]`],
	['d.txt', text => `#html:true\na\t${text}\n`],
])('in %s a field may have exactly 100,000 characters', (name, deckWith) => {
	for (const letter of ['b', '😀']) expect(read(name, deckWith(letter.repeat(100_000))).deck.cards).toHaveLength(1);
});

test('a file may have exactly 2,000,000 lines', () => {
	expect(read('d.md', `a::1${'\n'.repeat(2_000_000)}`)).toMatchObject({cards: ['a|1|d'], problems: []});
});

test.each([
	['d.md', `# ${'x'.repeat(1001)}\na::1`],
	['d.md', `---\ntitle: ${'x'.repeat(1001)}\n---\na::1`],
	['d.csv', `# title: ${'x'.repeat(1001)}\na,1`],
])('a title or a heading past the limit in %s is named and cut, and its cards stay', (name, text) => {
	const {cards, problems} = read(name, text).deck;
	expect(cards[0].category.length <= 1000).toBe(true);
	expect(problems[0].message).toEqual(expect.stringContaining('1,000 characters'));
});

test('errors with one cause are one message, and no more than 10,000 are looked at', () => {
	const {problems} = read('d.csv', `a,1\n${'x\n'.repeat(10_500)}`).deck;
	expect(problems.filter(({severity}) => severity === 'error').map(({message}) => message)).toEqual([
		expect.stringMatching(/^no answer for "x".*9,999 more lines: 3, 4, 5/),
		expect.stringContaining('more problems'),
	]);
});
