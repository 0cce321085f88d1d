import {appendFileSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {Catalogue} from '../../source/catalogue/catalogue.js';
import {FolderReview} from '../../source/catalogue/folder-review.js';
import {readFoundFile} from '../../source/decks/deck-file.js';
import {GameSession} from '../../source/play/game-session.js';
import {reviewRequestFor} from '../../source/play/request.js';
import {counted, openProfile, playThrough, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

vi.mock('../../source/decks/deck-file.js', {spy: true});

function filesReadBy(work) {
	readFoundFile.mockClear();
	work();
	return readFoundFile.mock.calls.map(([found]) => found.relativePath);
}

test.each([
	['nothing', () => {}, []],
	['a file', folder => appendFileSync(join(folder, 'a.csv'), 'c,3'), ['a.csv']],
	[
		'a deck’s settings',
		folder => writeFileSync(join(folder, '.flashcards.json'), '{"decks": {"b": {"reverse": true}}}'),
		['b.csv'],
	],
	['the log', folder => startGame(openProfile(), folder).takeTurn('1'), []],
	['the day', () => skipDays(2), []],
])('after a change to %s, counting reads only %j', (_, change, read) => {
	const folder = scratch({'a.csv': 'a,1\n', 'b.csv': 'b,2\n'});
	counted(folder, openProfile());
	change(folder);
	expect(filesReadBy(() => counted(folder, openProfile()))).toEqual(read);
});

test('the picker counts as statistics do', () => {
	const folder = scratch({'a.md': 'one:::uno\n\nC: [Lima] is in [Peru]\n', 'b.csv': 'b,2,X\nc,3,Y\nb,2,X\n'});
	for (let day = 0; day < 2; day++) {
		for (const name of ['a.md', 'b.csv']) playThrough(startGame(openProfile(), join(folder, name)));
		skipDays(1);
	}
	skipDays(60);
	appendFileSync(join(folder, 'b.csv'), 'd,4,Y\n');
	const {all, decks} = counted(folder, openProfile());
	expect(all).toMatchObject({cards: 7, due: 4});
	expect(statsAt(openProfile(), folder)).toMatchObject({cards: 7, due: 4});
	expect(decks[0].categories).toEqual([{category: 'a', cards: 4, known: 4}]);
});

test('a folder’s review reads a deck only when it comes to it, and ends without reading any', () => {
	const folder = scratch({
		'a.csv': 'a,1\n',
		'b.csv': 'b,2\n',
		'c.csv': 'c,3\n',
		'.flashcards.json': '{"newPerDay": 2}',
	});
	const profile = openProfile();
	counted(folder, profile);
	const review = new FolderReview(new Catalogue(folder, profile), profile.progress);
	let session = undefined as GameSession;
	const start = () => {
		session = new GameSession(profile, reviewRequestFor(review, {mode: 'review'}));
	};
	expect(filesReadBy(start)).toEqual(['a.csv']);
	expect(filesReadBy(() => playThrough(session))).toEqual(['b.csv']);
	expect(filesReadBy(() => session.outlook())).toEqual([]);
	expect(session.outlook().remarks[0]).toBe("Today's limits hold back 1 new card.");
});

test('under --no-save a changed deck is counted as it is, and the database is not touched', () => {
	const folder = scratch({'a.csv': 'a,1\n', 'b.csv': 'b,2\n'});
	const profile = openProfile();
	playThrough(startGame(profile, folder));
	profile.progress.close();
	const before = readFileSync(profile.progress.path);
	appendFileSync(join(folder, 'a.csv'), 'c,3\n');
	const guest = openProfile(profile.home, false);
	expect(statsAt(guest, folder)).toMatchObject({cards: 3, new: 1, reviews: 2});
	guest.progress.close();
	expect(readFileSync(profile.progress.path).equals(before)).toBe(true);
});

test('the index holds each card’s tags', () => {
	const folder = scratch({'a.md': 'Q: a\nA: 1\nTags: Heart::Valves exam\n\nQ: b\nA: 2\nTags: exam\n'});
	const profile = openProfile();
	counted(folder, profile);
	const query =
		'SELECT question, name FROM deck_cards JOIN card_tags USING (row) JOIN tags ON tags.id = tag ORDER BY row, tag';
	expect(profile.progress.query(({database}) => database.all(query))).toEqual([
		{question: 'a', name: 'Heart::Valves'},
		{question: 'a', name: 'exam'},
		{question: 'b', name: 'exam'},
	]);
});
