import {join} from 'node:path';
import {expect, test} from 'vitest';
import {importPackage} from '../../source/anki/import/import.js';
import {spreadBacklog} from '../../source/catalogue/backlog.js';
import {cardIdOf} from '../../source/model/card-id.js';
import {changeCards} from '../../source/progress/card-changes.js';
import {sync} from '../../source/progress/sync/sync.js';
import {flashcards, sums} from '../support/command.js';
import {counted, decksAt, openProfile, playThrough, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

const studiedIn = (profile, folder) => profile.progress.study(decksAt(profile, folder).flatMap(deck => deck.cards));
const statesIn = (profile, folder) => studiedIn(profile, folder).map(({state}) => state);
const change = (profile, folder, name) => changeCards(profile.progress, name, studiedIn(profile, folder).slice(0, 1));

/** Cards that were learnt some days ago. */
function learnt(count, daysAgo) {
	const folder = scratch({'a.csv': `# newPerDay: ${count}\n${sums(count)}`});
	const profile = openProfile();
	skipDays(-daysAgo);
	playThrough(startGame(profile, folder));
	skipDays(daysAgo);
	return {folder, profile};
}

test.each(['bury', 'forget', 'mark', 'suspend'])('%s syncs, and so does taking it back', name => {
	const {folder, profile} = learnt(2, 9);
	const other = openProfile(scratch());
	const shared = scratch();
	const exchange = () => [profile, other].map(each => each.progress.require(log => sync(log, shared)));
	const before = statesIn(profile, folder);
	const {undo} = change(profile, folder, name);
	exchange();
	expect(statesIn(other, folder)).toEqual(statesIn(profile, folder));
	expect(statesIn(other, folder)).not.toEqual(before);
	undo();
	exchange();
	expect(statesIn(other, folder)).toEqual(before);
});

test.each([
	['due', 9],
	['new', undefined],
])('a %s card that is put off is not asked today, and is tomorrow', (_, daysAgo) => {
	const {folder, profile} = daysAgo
		? learnt(2, daysAgo)
		: {folder: scratch({'a.csv': sums(2)}), profile: openProfile()};
	change(profile, folder, 'bury');
	expect(counted(folder, profile).all.queue).toHaveLength(1);
	expect(playThrough(startGame(profile, folder))).not.toContain('1 + 1?');
	skipDays(1);
	expect(playThrough(startGame(profile, folder))).toContain('1 + 1?');
});

test('a forgotten card is new again, and its answers stay in the statistics', () => {
	const {folder, profile} = learnt(2, 9);
	const {reviews} = statsAt(profile, folder);
	change(profile, folder, 'forget');
	expect(statsAt(profile, folder)).toMatchObject({new: 1, due: 1, reviews, categories: [{known: 1}]});
});

test('a backlog is spread evenly, leaves what FSRS knows, and can be taken back', () => {
	const {folder, profile} = learnt(120, 30);
	const stabilities = () => statesIn(profile, folder).map(({schedule}) => schedule.stability);
	const before = stabilities();
	const {undo} = spreadBacklog(counted(folder, profile).all.backlog, profile.progress);
	expect(
		statsAt(profile, folder)
			.forecast.slice(0, 4)
			.map(({due}) => due),
	).toEqual([40, 40, 40, 0]);
	expect(stabilities()).toEqual(before);
	expect(counted(folder, profile).all.backlog).toEqual([]);
	undo();
	expect(statsAt(profile, folder).due).toBe(120);
});

test('cards that fell due today are no backlog', () => {
	const {folder, profile} = learnt(120, 0);
	skipDays(statsAt(profile, folder).forecast.findIndex(({due}) => due > 0));
	expect(counted(folder, profile).all).toMatchObject({due: 120, backlog: []});
});

test.each([
	['mark', {flag: 1}],
	['bury', {buriedDay: expect.any(Number)}],
])('%s goes through a package to another machine', async (name, state) => {
	const {folder, profile} = learnt(2, 9);
	change(profile, folder, name);
	const output = join(scratch(), 'out.apkg');
	flashcards(['export', folder, '--format', 'apkg', '--output', output]);
	const other = openProfile(scratch());
	const into = scratch();
	await importPackage(output, into, other.progress, () => {});
	const [first, second] = statesIn(other, into);
	expect(first).toMatchObject(state);
	expect(second).not.toMatchObject(state);
});

test('statistics draw no bar for a category whose cards are all suspended', () => {
	const folder = scratch({'d.csv': 'sun,sol,Sky\ndog,perro,Pets\n'});
	openProfile().progress.record({kind: 'suspend', card: cardIdOf({question: 'sun', answer: 'sol'})});
	const {stdout} = flashcards(['stats', folder]);
	expect(stdout).toContain('Pets');
	expect(stdout).not.toContain('Sky');
});
