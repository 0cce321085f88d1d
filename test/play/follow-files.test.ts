import {rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {startFlashcards, statsOf} from '../support/command.js';
import {decksAt, openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

const capitals = 'Capital of Peru?,Lima\nCapital of Australia?,Sydney\nCapital of Japan?,Tokyo\n';

function game(options) {
	const profile = openProfile();
	const path = scratchFile('d.csv', capitals);
	const session = startGame(profile, path, {mode: 'round', ...options});
	return {profile, path, session, change: (from, to) => writeFileSync(path, capitals.replace(from, to))};
}

test.each(['round', 'review', 'war'])('in %s, a card that is corrected before its turn is asked as it is now', mode => {
	const {profile, path, session, change} = game({mode});
	change('Sydney', 'Canberra');
	// Another program reads the change while the card has no history to link.
	decksAt(profile, path);
	session.takeTurn('Lima');
	expect(session.takeTurn('Canberra').isCorrect).toBe(true);
	expect(statsAt(profile, path).reviews).toBe(2);
});

test('a card that is corrected while it is shown is graded by its new answer', () => {
	const {session, change} = game();
	change('Lima', 'Lima City');
	expect(session.followFiles()).toBe(true);
	expect(session.takeTurn('Lima City').verdict.outcome).toBe('right');
});

test('answer first, a game follows its file too', () => {
	const {session, change} = game({reverse: true});
	change('Sydney', 'Canberra');
	expect(playThrough(session)).toEqual(['Lima', 'Canberra', 'Tokyo']);
});

test('a card that is removed is not asked, and one that is replaced gives way', () => {
	const {session, change} = game();
	change(/Capital of Australia.*/s, 'Longest river?,Nile\n');
	expect(playThrough(session)).toEqual(['Capital of Peru?', 'Longest river?']);
});

test.each([
	['removed', '', 'Capital of Australia?'],
	['replaced', 'Longest river?,Nile\n', 'Longest river?'],
])('a guess is not taken for a card that was %s while it was shown', (_, text, next) => {
	const {session, change} = game();
	change('Capital of Peru?,Lima\n', text);
	expect(session.followFiles()).toBe(false);
	expect(session.step.prompt.card.question).toBe(next);
});

test('a missed card that is removed does not come back in a review', () => {
	const {session, change} = game({mode: 'review'});
	session.takeTurn('Quito');
	change('Capital of Peru?,Lima\n', '');
	expect(playThrough(session)).toHaveLength(3);
});

test('a choice among options that have changed is not taken', () => {
	const {session, change} = game({mode: 'choice'});
	change('Lima', 'Cusco');
	expect(session.followFiles()).toBe(false);
	expect(session.step.prompt.options).toContain('Cusco');
});

test('a file that is gone for the moment stops no game', () => {
	const {session, path} = game();
	rmSync(path);
	expect(playThrough(session)).toHaveLength(3);
});

test('an answer that is embedded from another note is followed', () => {
	const folder = scratch({'d.md': 'Q: Capital of Australia?\nA: ![[city]]\n', 'city.md': 'Sydney'});
	const session = startGame(openProfile(), folder);
	writeFileSync(join(folder, 'city.md'), 'Canberra');
	session.followFiles();
	expect(session.takeTurn('Canberra').isCorrect).toBe(true);
});

test('plain play grades by the file as it is when the answer comes', async () => {
	const path = scratchFile('d.csv', capitals);
	const run = startFlashcards([path]);
	await vi.waitUntil(() => run.stdout.includes('Peru'), 60_000);
	writeFileSync(path, capitals.replace('Lima', 'Cusco'));
	run.child.stdin.end('Cusco\n');
	await run.ended;
	expect(run.stdout).toContain('Correct!');
	expect(statsOf(path).reviews).toBe(1);
});
