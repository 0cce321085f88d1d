import {existsSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {importPackage} from '../../source/anki/import/import.js';
import {rowIds} from '../../source/anki/review-rows.js';
import {cardIdOf} from '../../source/model/card-id.js';
import {ankiPackage} from '../support/anki-package.js';
import {flashcards, statsOf} from '../support/command.js';
import {openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

function exported(format = 'apkg') {
	const folder = scratch({'Mixed.md': 'sun::sol\n\ndog:::perro\n\nC: [Lima] is in [Peru].\n'});
	playThrough(startGame(openProfile(), folder));
	const output = join(scratch(), `out.${format}`);
	const {stdout} = flashcards(['export', folder, '--format', format, '--output', output]);
	return {folder, output, stdout};
}

test('another machine reads an exported package as the same cards, reviews and due days', () => {
	const {folder, output} = exported();
	const env = {FLASHCARDS_HOME: scratch()};
	const into = scratch();
	flashcards(['import', output, '--into', into], {env});
	const {cards, reviews, forecast} = statsOf(folder);
	expect(reviews).toBeGreaterThan(0);
	expect(statsOf(into, env)).toMatchObject({cards, reviews, forecast});
});

test('a package that comes back doubles nothing, and leaves edits and deletions made here', () => {
	const {folder, output} = exported();
	const text = readFileSync(join(folder, 'Mixed.md'), 'utf8').replace('sun::sol', '').replace('is in', 'lies in');
	writeFileSync(join(folder, 'Mixed.md'), text);
	const into = scratch();
	expect(flashcards(['import', output, '--into', into]).stdout).toContain('Imported 0 cards and 0 reviews.');
	expect(readdirSync(into)).toEqual([]);
	expect(readFileSync(join(folder, 'Mixed.md'), 'utf8')).toEqual(text);
});

describe('an export that is the first to see a change', () => {
	const card = 'Which nerve supplies the diaphram?::The phrenic nerve';
	const mended = card.replace('diaphram', 'diaphragm');

	function studied() {
		const folder = scratch({'a.md': `${card}\n`, 'b.md': 'sun::sol\n'});
		flashcards([join(folder, 'a.md')], {input: 'The phrenic nerve\n'});
		flashcards(['stats', folder]);
		return folder;
	}

	const exportOf = path => flashcards(['export', path, '--format', 'apkg', '--output', join(scratch(), 'out.apkg')]);

	test('has the history of a card that was mended', () => {
		const folder = studied();
		writeFileSync(join(folder, 'a.md'), mended);
		expect(exportOf(join(folder, 'a.md')).stdout).toContain('1 card, 1 review');
	});

	test.each([
		['deleted', path => rmSync(path)],
		['left with no card', path => writeFileSync(path, 'Only a note now.\n')],
	])('has the history of a card that was mended and moved from a file that was %s', (_, clear) => {
		const folder = studied();
		clear(join(folder, 'a.md'));
		writeFileSync(join(folder, 'b.md'), `sun::sol\n\n${mended}\n`);
		expect(exportOf(folder).stdout).toContain('2 cards, 1 review');
	});

	test('has a schedule that is written beside a card', () => {
		const output = join(scratch(), 'out.apkg');
		const folder = scratch({'d.md': '#flashcards\n\nsun::sol\n<!--SR:!2025-01-01,3,250-->\n'});
		flashcards(['export', folder, '--format', 'apkg', '--output', output]);
		const env = {FLASHCARDS_HOME: scratch()};
		const into = scratch();
		flashcards(['import', output, '--into', into], {env});
		expect(statsOf(into, env).due).toBe(1);
	});

	test('leaves the other decks counted', () => {
		const folder = studied();
		writeFileSync(join(folder, 'a.md'), mended);
		exportOf(folder);
		const counted = openProfile().progress.query(index => index.decksIn(folder));
		expect(counted.map(({path}) => path)).toEqual([join(folder, 'b.md')]);
		expect(statsOf(folder)).toMatchObject({cards: 2, reviews: 1});
	});
});

test('an import reads the decks with the settings of the data folder, and leaves them counted', () => {
	writeFileSync(join(process.env.FLASHCARDS_HOME, 'settings.json'), '{"reverse": true}');
	const {folder, output} = exported();
	const before = statsOf(folder);
	expect(flashcards(['import', output, '--into', folder]).stdout).toContain('Imported 0 cards and 0 reviews.');
	expect(openProfile().progress.query(index => index.decksIn(folder))).toHaveLength(1);
	expect(statsOf(folder)).toEqual(before);
});

test('a suspended card is suspended on the other machine too', () => {
	const folder = scratch({'d.md': 'sun::sol\n\ndog::perro\n'});
	openProfile().progress.record({kind: 'suspend', card: cardIdOf({question: 'sun', answer: 'sol'})});
	const output = join(scratch(), 'out.apkg');
	flashcards(['export', folder, '--format', 'apkg', '--output', output]);
	const env = {FLASHCARDS_HOME: scratch()};
	const into = scratch();
	flashcards(['import', output, '--into', into], {env});
	expect(statsOf(into, env).suspended).toBe(1);
});

test('a whole collection comes with a warning', () => {
	expect(exported('colpkg').stdout).toMatch(/REPLACES the whole collection.*flashcards import/);
});

test.each([
	['a.zip', 2, 'ends in .apkg'],
	['collection.apkg', 2, 'replace the whole collection'],
	['missing/a.apkg', 1, 'Cannot write'],
])('%s is refused as the name of a package', (name, status, message) => {
	const output = join(scratch(), name);
	const result = flashcards(['export', scratch({'a.csv': 'a,b\n'}), '--format', 'apkg', '--output', output]);
	expect(result).toMatchObject({status, stderr: expect.stringContaining(message)});
	expect(existsSync(output)).toBe(false);
});

test('each review gets the first free millisecond from its time on', () => {
	// The ids are kept in stretches, and these lie around the end of one.
	const times = fc.array(fc.integer({min: 2 ** 40 - 8, max: 2 ** 40 + 8}), {maxLength: 30});
	fc.assert(
		fc.property(times, times => {
			const idFrom = rowIds();
			const taken = new Set();
			for (const time of times) {
				let free = time;
				while (taken.has(free)) free++;
				expect(idFrom(time)).toBe(free);
				taken.add(free);
			}
		}),
	);
});

test('an answer that another process saves during an import is kept with the imported ones', async () => {
	const profile = openProfile();
	const other = openProfile();
	const folder = scratch();
	const notes = Array.from({length: 1100}, (_, n) => ({
		fields: [`${n}`, 'a'],
		cards: [{log: [{daysAgo: 3, ease: 3}]}],
	}));
	const card = notes
		.map(({fields: [question, answer]}) => cardIdOf({question, answer}))
		.sort()
		.at(-1);
	let isSaved = false;
	const {reviews} = await importPackage(ankiPackage(notes), folder, profile.progress, ({task}) => {
		if (task !== 'Adding history' || isSaved) return;
		isSaved = true;
		other.progress.record({kind: 'answer', card, mode: 'review', correct: true, rating: 3});
	});
	expect(reviews).toBe(1100);
	expect(statsAt(profile, folder).reviews).toBe(1101);
});

test('a machine that has the decks and has never synced doubles no card, however it was written', () => {
	const files = {'a.md': 'Q: **Half** of $x$?\nA: $\\frac{x}{2}$\n\nC: $a$ is [one] and $b$ is [two]\n\n*up*:::$y$\n'};
	const here = scratch(files);
	const there = scratch(files);
	const output = join(scratch(), 'out.apkg');
	flashcards(['export', here, '--format', 'apkg', '--output', output]);
	const {stdout} = flashcards(['import', output, '--into', there], {env: {FLASHCARDS_HOME: scratch()}});
	expect(stdout).toEqual(expect.stringContaining('5 cards were here already'));
	expect(readdirSync(there)).toEqual(['a.md']);
});

test('a table is still a table on another machine', () => {
	const table = '| Drug | Antidote |\n| --- | --- |\n| heparin | protamine |';
	const output = join(scratch(), 'out.apkg');
	const into = scratch();
	flashcards([
		'export',
		scratch({'a.md': `Q: Which?\nA:\n${table}\n\nAt once\n`}),
		'--format',
		'apkg',
		'--output',
		output,
	]);
	flashcards(['import', output, '--into', into], {env: {FLASHCARDS_HOME: scratch()}});
	expect(readFileSync(join(into, 'a.md'), 'utf8')).toContain(`${table}\n\nAt once`);
});
