// Each fixture has a package, the decks that the release of its version made of it, and that release's log.
// The learner has answered every card, and changed the note on heparin and the answer for `cat`.

import {cpSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {cardsOf, flashcards, projectFile, statsOf} from '../support/command.js';
import {rewrite, scratch} from '../support/scratch.js';

describe.each([1, 2])('decks of an import of version %i', version => {
	function opened() {
		const fixture = projectFile(`test/fixtures/import-${version}`);
		const folder = scratch();
		cpSync(join(fixture, 'decks'), folder, {recursive: true});
		cpSync(join(fixture, 'progress.db'), join(process.env.FLASHCARDS_HOME, 'progress.db'));
		return {
			folder,
			importAgain: () => flashcards(['import', projectFile('test/fixtures/lectures.apkg'), '--into', folder]).stdout,
			exportAll: () =>
				flashcards(['export', folder, '--format', 'colpkg', '--force', '--output', join(scratch(), 'a.colpkg')]),
		};
	}

	test('open as they are, and are not exported over the fields that they lack', () => {
		const {folder, exportAll} = opened();
		expect(statsOf(folder)).toMatchObject({cards: 6, new: 4, reviews: 8});
		expect(exportAll()).toMatchObject({status: 1, stderr: expect.stringMatching(/would erase.*flashcards import/)});
	});

	test('keep the history of a card that was reworded on both sides', () => {
		const {folder, importAgain, exportAll} = opened();
		rewrite(join(folder, 'Lectures.md'), 'Q: cat\nA: el gato', 'Q: the cat\nA: un gato');
		importAgain();
		expect(statsOf(folder)).toMatchObject({cards: 6, reviews: 8});
		expect(exportAll().stdout).toMatch(/^Wrote 6 cards, 8 reviews.*\nOpening/);
	});

	test.runIf(version === 2)('keep a gap removed', () => {
		const {folder, importAgain} = opened();
		rewrite(join(folder, 'Lectures.md'), '{{c2::minutes}}', 'minutes');
		importAgain();
		expect(statsOf(folder).cards).toBe(5);
	});

	test('get the right fronts and their lost fields, and keep history and edits', () => {
		const {folder, importAgain, exportAll} = opened();
		expect(importAgain()).toContain('Imported 0 cards and 0 reviews.');
		expect(
			cardsOf(folder)
				.map(({question, answer}) => `${question} → ${answer}`)
				.sort(),
		).toEqual([
			'Unfractionated heparin is reversed by [...] in minutes → protamine',
			'Unfractionated heparin is reversed by protamine in [...] → minutes',
			'Warfarin is reversed by [...] → vitamin K',
			'cat → el gato',
			'dog → perro',
			'perro → dog',
		]);
		expect(JSON.stringify(cardsOf(folder))).toMatch(/Slide 4.*never shown/);
		expect(statsOf(folder)).toMatchObject({cards: 6, new: 4, reviews: 8});
		expect(readdirSync(folder).filter(name => name.endsWith('.md'))).toEqual(['Lectures.md']);
		expect(importAgain()).not.toContain('changed');
		expect(exportAll().status).toBe(0);
	});
});
