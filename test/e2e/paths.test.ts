import {existsSync, readdirSync} from 'node:fs';
import {homedir} from 'node:os';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {causeOf} from '../../source/support/errors.js';
import {flashcards, sums} from '../support/command.js';
import {scratch} from '../support/scratch.js';

test('a leading ~ is the home folder in every path', () => {
	const cwd = scratch();
	const env = {FLASHCARDS_HOME: '~/data', FLASHCARDS_DECKS: '~/decks'};
	const runs = [
		['add', '~/decks/a.csv', '~/x', 'b'],
		['export', '--format', 'apkg', '--output', '~/all.apkg'],
		['import', '~/all.apkg', '--into', '~/back'],
		['~/decks/a.csv', '--report', '~/result.html'],
		['sync', '~/cloud'],
	].map(args => flashcards(args, {cwd, env, input: 'b\n'}));
	expect(runs.map(({status}) => status)).toEqual([0, 0, 0, 0, 0]);
	expect(runs[3].stdout).toContain('Question: ~/x');
	expect(readdirSync(homedir())).toEqual(expect.arrayContaining(['all.apkg', 'cloud', 'data', 'decks', 'result.html']));
	expect(readdirSync(cwd)).toEqual([]);
});

test('so it is in the setting for the sync folder', () => {
	flashcards(['sync', '~/cloud']);
	const FLASHCARDS_HOME = scratch({'settings.json': '{"syncFolder": "~/cloud"}'});
	expect(flashcards(['sync'], {env: {FLASHCARDS_HOME}}).stdout).toContain(join(homedir(), 'cloud'));
});

test('a folder whose closing quote was escaped is found, with the flags that the quote swallowed', () => {
	const cwd = scratch({'My decks/a.csv': sums(2)});
	expect(JSON.parse(flashcards(['check', 'My decks" --json'], {cwd}).stdout).cards).toBe(2);
	flashcards(['add', 'b.csv', 'My decks"', 'x'], {cwd});
	expect(flashcards(['list', 'b.csv'], {cwd}).stdout).toContain('My decks"');
	expect(existsSync(join(cwd, 'My decks"'))).toBe(false);
});

test('a deck’s settings count, whatever the case of its name in them', () => {
	const settings = '{"decks": {"SPANISH/verbs": {"reverse": true}}}';
	const folder = scratch({'Spanish/Verbs.csv': 'eat,comer\ngo,ir\n', '.flashcards.json': settings});
	expect(JSON.parse(flashcards(['check', folder, '--json']).stdout)).toMatchObject({cards: 4, problems: []});
});

test('a file that is open elsewhere is to be closed there', () => {
	expect(causeOf(Object.assign(new Error('resource busy'), {code: 'EBUSY'}))).toMatch(/another program.*close it/);
});
