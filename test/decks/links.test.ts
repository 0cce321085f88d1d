import {existsSync, readFileSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {readable} from '../../source/content/readable.js';
import {setDeckSetting} from '../../source/decks/settings/folder-settings.js';
import {pathOfMedia} from '../../source/media/find.js';
import {decksAt, openProfile} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

/** The decks of the folder `download`. `links` are made in it, and lead to paths beside it. */
function download(files, links) {
	const top = scratch(files);
	const folder = join(top, 'download');
	for (const [name, target] of Object.entries(links)) symlinkSync(join(top, target), join(folder, name));
	const profile = openProfile();
	return {top, folder, profile, decks: decksAt(profile, folder)};
}

test('a linked note is embedded only if it lies inside the opened folder', () => {
	const {decks} = download(
		{'diary.md': 'Secret', 'download/notes/open.md': 'Open', 'download/d.md': 'Q: q\nA: ![[emb]] ![[near]]\n'},
		{'emb.md': 'diary.md', 'near.md': 'download/notes/open.md'},
	);
	expect(readable(decks[0].cards[0].back)).toBe('emb Open');
	expect(decks[0].problems[0].message).toContain('"emb" is outside the opened folder');
});

test('macros behind a link out of the folder are not read', () => {
	const {decks} = download(
		{'private.tex': '\\secret hidden\n', 'download/d.md': 'Q: $\\secret$\nA: a\n'},
		{'macros.tex': 'private.tex'},
	);
	expect(decks[0].macros).toBeUndefined();
});

test('settings behind a link out of the folder are neither read nor written', () => {
	const {top, folder, profile, decks} = download(
		{'other.json': '{"reverse": true}', 'download/d.csv': 'a,b\n'},
		{'.flashcards.json': 'other.json'},
	);
	expect(decks[0].cards).toHaveLength(1);
	expect(profile.settingsFiles.problems).toEqual([expect.stringContaining('outside the opened folder')]);
	expect(() => setDeckSetting(join(folder, 'd.csv'), 'paused', true)).toThrow('leads out of the opened folder');
	expect(readFileSync(join(top, 'other.json'), 'utf8')).toBe('{"reverse": true}');
});

test('a link to settings that are not there makes no file', () => {
	const {top, folder} = download({'download/d.csv': 'a,b\n'}, {'.flashcards.json': 'new.json'});
	expect(() => setDeckSetting(join(folder, 'd.csv'), 'paused', true)).toThrow('leads out');
	expect(existsSync(join(top, 'new.json'))).toBe(false);
});

test('settings may be shared by a link within the opened folder', () => {
	const {decks} = download(
		{'download/a/.flashcards.json': '{"reverse": true}', 'download/b/d.csv': 'a,b\n'},
		{'b/.flashcards.json': 'download/a/.flashcards.json'},
	);
	expect(decks[0].cards).toHaveLength(2);
});

test('a deck and a folder that were linked in play, and the folder keeps its settings and pictures', () => {
	const {decks} = download(
		{
			'mine.csv': 'a,b\n',
			'spanish/.flashcards.json': '{"reverse": true}',
			'spanish/words.csv': 'dog,perro\n',
			'spanish/dog.png': '',
			'download/own.csv': 'c,d\n',
		},
		{'mine.csv': 'mine.csv', spanish: 'spanish'},
	);
	expect(decks.map(deck => deck.cards.length)).toEqual([1, 1, 2]);
	expect(pathOfMedia('dog.png', decks[2])).toMatch(/dog\.png$/);
	expect(pathOfMedia('spanish/dog.png', decks[1])).toBeUndefined();
});
