import {appendFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {sync} from '../../source/progress/sync/sync.js';
import {openProfile, playThrough, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

function studied(text) {
	const profile = openProfile();
	const path = scratchFile('d.csv', text);
	playThrough(startGame(profile, path));
	const reviewsAfter = newText => {
		writeFileSync(path, newText);
		return statsAt(profile, path).reviews;
	};
	return {profile, path, reviewsAfter};
}

test.each([
	['Capitol of Peru?,Lima', 'Capitol of Peru?,Lima,Geography'],
	['What is the captial of Peru?,Lima', 'What is the capital of Peru?,Lima'],
	['What is the capitol of Peru?,Lima', 'What is the capital of Peru?,Lima'],
	['Capital of Peru?,Lima', "Which city is Peru's capital?,Lima"],
	['Capital of Australia?,Sydney', 'Capital of Australia?,Canberra'],
	['captial of Peru,lima', 'Capital of Peru?,Lima.'],
	['What is 5+5?,10', 'What is 5 + 5?,10'],
	['dog,perro', 'the dog,perro'],
	['сабака,dog', 'собака,dog'],
	['日本の首都は？,東京', '日本の首都はどこですか？,東京'],
	['Who wrote Hamlet?,Shakespeare', 'Who is the author of Hamlet?,Shakespeare'],
	['Who painted the famous Mona Lisa?,Leonardo', 'Who created the famous Mona Lisa?,Leonardo'],
])('history follows %j to %j', (before, after) => {
	expect(studied(before).reviewsAfter(after)).toBe(1);
});

test.each([
	['7 x 8?,56', '7 x 9?,63'],
	['capital of Iran,Tehran', 'capital of Iraq,Baghdad'],
	['Continent of Iran?,Asia', 'Continent of Iraq?,Asia'],
	['5 + 5?,10', '6 + 4?,10'],
	['2 + 2?,4', '2 * 2?,4'],
	['Who wrote the play Hamlet?,Shakespeare', 'Who wrote the play Macbeth?,Shakespeare'],
	['Is the clear sky blue?,yes', 'Is the clear sea blue?,yes'],
	['hablo,I speak', 'hablas,you speak'],
	['hablar,hablamos', 'hallar,hallamos'],
	['Which drug is safe in pregnancy?,heparin', 'Which drug is not safe in pregnancy?,heparin'],
	['Note C♯,D♭', 'Note C♭,D♯'],
])('%j replaced by %j starts fresh', (before, after) => {
	expect(studied(before).reviewsAfter(after)).toBe(0);
});

test('history survives moving to another deck, and a rename with an edit', () => {
	const {profile, path} = studied('Captial of Peru?,Lima\nCapital of Chad?,Ndjamena');
	expect(statsAt(profile, scratch({'other.md': 'Q: Captial of Peru?\nA: Lima'})).reviews).toBe(1);
	const moved = join(dirname(path), 'moved.csv');
	renameSync(path, moved);
	writeFileSync(moved, readFileSync(moved, 'utf8').replace('Captial', 'Capital'));
	expect(statsAt(profile, moved).reviews).toBe(2);
});

test('a removed card has its history when it is restored, even in edited form', () => {
	const {reviewsAfter} = studied('Captial of Peru?,Lima\nb,2');
	expect(['b,2', 'b,2\nCaptial of Peru?,Lima', 'b,2', 'b,2\nCapital of Peru?,Lima'].map(reviewsAfter)).toEqual([
		1, 2, 1, 2,
	]);
});

test('a card that was there all along does not inherit from a deleted one', () => {
	const profile = openProfile();
	const path = scratchFile('d.csv', 'to be,ser\nto be,estar');
	playThrough(startGame(profile, path, {limit: 1}));
	writeFileSync(path, 'to be,estar');
	expect(statsAt(profile, path).reviews).toBe(0);
});

test('history follows the reversed card too', () => {
	const profile = openProfile();
	const path = scratchFile('d.csv', 'captial of Peru,Lima');
	playThrough(startGame(profile, path, {reverse: true}));
	writeFileSync(path, 'capital of Peru,Lima');
	expect(playThrough(startGame(profile, path, {reverse: true}))).toEqual([]);
});

test.each([
	['the same file', 'd.csv', 'to be,estar\nto be,ser'],
	['another file', 'other.csv', 'to be,ser'],
])('a wording that comes back in %s is a card of its own again', (_, name, text) => {
	const {profile, path, reviewsAfter} = studied('to be,ser');
	const folder = dirname(path);
	expect(reviewsAfter('to be,estar')).toBe(1);
	writeFileSync(join(folder, name), text);
	skipDays(5);
	const session = startGame(profile, join(folder, name));
	while (session.step.prompt.card.answer !== 'ser') session.takeTurn('estar');
	session.takeTurn('no idea');
	playThrough(startGame(profile, path, {mode: 'round', limit: 1}));
	expect(statsAt(profile, folder)).toMatchObject({cards: 2, due: 1, reviews: session.turns.length + 2});
	expect(startGame(profile, folder).step.prompt.card.answer).toBe('ser');
});

test('a wording that was taken back has no claim on the history', () => {
	const {profile, path, reviewsAfter} = studied('to be,ser');
	expect(['to be,estar', 'to be,ser', 'to be,ser\nto be,estar'].map(reviewsAfter)).toEqual([1, 1, 1]);
	expect(playThrough(startGame(profile, path))).toEqual(['to be']);
	expect(statsAt(profile, path)).toMatchObject({new: 0, reviews: 2});
});

test('an old copy of a deck takes no history from the edited card', () => {
	const {profile, path, reviewsAfter} = studied('Captial of Peru?,Lima');
	reviewsAfter('Capital of Peru?,Lima');
	expect(statsAt(profile, scratchFile('backup.csv', 'Captial of Peru?,Lima')).reviews).toBe(1);
	expect(statsAt(profile, path)).toMatchObject({new: 0, reviews: 1});
});

const valve = 'It keeps blood from flowing back into the atrium';

test.each([
	['What does the mitral valve do?', 'Describe the job of the valve between the left chambers', 1],
	['Purpose?', 'Why have a mitral valve', 1],
	['What does the mitral valve do?', 'What does the mitral valve not do?', 0],
	['Which change increases the flow here?', 'Which change decreases the flow here?', 0],
	['What follows from hypertension?', 'Name one result of hypotension', 0],
	['Give the advantages', 'What are its disadvantages?', 0],
	['What did Harvey say of it?', 'Sum up the view of Galen', 0],
])('over a long answer, %j reworded as %j keeps %i answers', (before, after, reviews) => {
	expect(studied(`${before},${valve}`).reviewsAfter(`${after},${valve}`)).toBe(reviews);
});

test('a long answer that two cards have tells neither', () => {
	const {reviewsAfter} = studied(`What does the mitral valve do?,${valve}`);
	expect(reviewsAfter(`Purpose of the first?,${valve}\nAnd the tricuspid?,${valve}`)).toBe(0);
});

describe.each([
	['an earlier file', 'a.csv'],
	['a later file', 'z.csv'],
])('a card that is moved to %s', (_, name) => {
	function reviewsAfterMove(before, after, leave) {
		const profile = openProfile();
		const folder = scratch({'m.csv': `${before}\n`, [name]: 'one,uno\n'});
		statsAt(profile, folder);
		playThrough(startGame(profile, join(folder, 'm.csv')));
		leave(join(folder, 'm.csv'));
		appendFileSync(join(folder, name), after);
		return statsAt(profile, folder).reviews;
	}

	test.each([
		['Captial of Peru?,Lima', 'Capital of Peru?,Lima', 1],
		['Capital of Australia?,Sydney', 'Capital of Australia?,Canberra', 1],
		['dog,perrro', 'dog,perro', 1],
		['dog,perro', 'dog,Hund', 0],
		['Which drug is safe here?,heparin', 'Which drug is unsafe here?,heparin', 0],
	])('and changed from %j to %j keeps %i answers', (before, after, reviews) => {
		expect(reviewsAfterMove(before, after, path => writeFileSync(path, 'two,dos\n'))).toBe(reviews);
	});

	test('and mended keeps its history when its old file is deleted', () => {
		expect(reviewsAfterMove('Captial of Peru?,Lima', 'Capital of Peru?,Lima', rmSync)).toBe(1);
	});

	test('with a whole deck, and given answers in another language, starts fresh', () => {
		const deck = answers => answers.map((answer, n) => `to say ${'abcd'[n].repeat(3)} aloud,${answer}`).join('\n');
		expect(
			reviewsAfterMove(deck(['uno', 'dos', 'tres', 'cuatro']), deck(['eins', 'zwei', 'drei', 'vier']), rmSync),
		).toBe(0);
	});
});

describe.each([
	['syncs first', false],
	['reads the deck first', true],
])('a new machine that %s', (_, readsFirst) => {
	function reviewsOnNewMachine(before, after, name = 'd.csv') {
		const {profile} = studied(before);
		const syncFolder = scratch();
		profile.progress.require(log => sync(log, syncFolder));
		const other = openProfile(scratch());
		const folder = scratch({[name]: after});
		if (readsFirst) statsAt(other, folder);
		other.progress.require(log => sync(log, syncFolder));
		return statsAt(other, folder).reviews;
	}

	test.each([
		['What is the captial of Peru?,Lima', 'What is the capital of Peru?,Lima', 1],
		['Capital of Austrlia?,Canberra', 'Capital of Australia?,Canberra', 1],
		['Capital of Australia?,Sydney', 'Capital of Australia?,Canberra', 1],
		['Capital of Peru,lima', 'What is the present capital of Peru?,Lima', 1],
		['сабака,dog', 'собака,dog', 1],
		[`What does the mitral valve do?,${valve}`, `Why have this flap at all?,${valve}`, 1],
		[`What increases the flow?,${valve}`, `What decreases the flow?,${valve}`, 0],
		['Continent of Iran?,Asia', 'Continent of Iraq?,Asia', 0],
		['Which drug is safe?,heparin', 'Which drug is not safe?,heparin', 0],
		['hablo,I speak', 'digo,I speak', 0],
	])('finds %j mended to %j, and keeps %i answers', (before, after, reviews) => {
		expect(reviewsOnNewMachine(before, after)).toBe(reviews);
	});

	test('gives nothing to the same question in another deck', () => {
		expect(reviewsOnNewMachine('dog,perro', 'dog,Hund', 'german.csv')).toBe(0);
	});

	test('gives nothing to another deck of the same name', () => {
		expect(
			reviewsOnNewMachine('dog,perro\ncat,gato\ncow,vaca\nox,buey', 'dog,Hund\ncat,Katze\ncow,Kuh\nox,Ochse'),
		).toBe(0);
	});
});

test('a trace is written once, and holds no word of its card', () => {
	const profile = openProfile();
	const path = scratchFile('secrets.csv', 'Combination of the safe?,swordfish');
	for (const _ of [1, 2]) startGame(profile, path, {mode: 'round'}).takeTurn('');
	const syncFolder = scratch();
	profile.progress.require(log => sync(log, syncFolder));
	const text = readFileSync(join(syncFolder, readdirSync(syncFolder)[0]), 'utf8');
	expect(text.match(/"trace"/g)).toHaveLength(1);
	expect(text).not.toMatch(/secrets|combination|swordfish/i);
});

test('looking at a card’s state writes nothing', () => {
	const {profile, path, reviewsAfter} = studied('to be,ser');
	reviewsAfter('to be,estar');
	const version = profile.progress.version();
	profile.progress.study([path, scratchFile('other.csv', 'to be,ser')].flatMap(file => readDeckFile(file).cards));
	expect(profile.progress.version()).toBe(version);
});

test('history follows a file that is read in a new way', () => {
	const profile = openProfile();
	const folder = scratch({'d.csv': 'word,meaning,example\nperro,dog,El perro ladra\n'});
	const settings = answer => JSON.stringify({decks: {d: {columns: {question: 'word', answer}}}});
	writeFileSync(join(folder, '.flashcards.json'), settings('meaning'));
	playThrough(startGame(profile, folder));
	writeFileSync(join(folder, '.flashcards.json'), settings('example').replace('word', 'meaning'));
	profile.reloadSettings();
	expect(statsAt(profile, folder)).toMatchObject({cards: 1, new: 0, reviews: 1});
});

const sayings = (answers, ...more) =>
	[...answers.map((answer, n) => `How do you say ${['dog', 'cat', 'cow', 'ox', 'hen'][n]}?,${answer}`), ...more].join(
		'\n',
	);
const spanish = ['perro', 'gato', 'vaca', 'buey', 'gallina'];
const french = ['chien', 'chat', 'vache', 'boeuf', 'poule'];

test.each([
	['both', {'spanish/vocab.csv': sayings(spanish.slice(0, 1))}],
	['only the other', {}],
])('a new machine with %s of two decks of one name keeps their histories apart', (_, others) => {
	const count = Object.keys(others).length > 0 ? 1 : 3;
	const profile = openProfile();
	playThrough(startGame(profile, scratchFile('vocab.csv', sayings(spanish.slice(0, count)))));
	const syncFolder = scratch();
	const other = openProfile(scratch());
	for (const {progress} of [profile, other]) progress.require(log => sync(log, syncFolder));
	const folder = scratch({'french/vocab.csv': sayings(french.slice(0, count)), ...others});
	expect(statsAt(other, folder).new).toBe(count);
});

test('a new machine follows a card that was edited twice', () => {
	const {profile, path, reviewsAfter} = studied('dog,pero');
	reviewsAfter('dog,perro');
	playThrough(startGame(profile, path, {mode: 'round'}));
	const syncFolder = scratch();
	const other = openProfile(scratch());
	for (const {progress} of [profile, other]) progress.require(log => sync(log, syncFolder));
	expect(statsAt(other, scratch({'d.csv': 'dog,el perro'})).reviews).toBe(2);
});

test('one card in common does not make a deck the successor of a deleted one', () => {
	const {profile, path} = studied(sayings(spanish, 'taxi,taxi'));
	rmSync(path);
	expect(statsAt(profile, scratch({'french.csv': sayings(french, 'taxi,taxi')})).reviews).toBe(1);
});

test('a deck of which few cards were studied is still a whole deck when it goes', () => {
	const profile = openProfile();
	const folder = scratch({'spanish.csv': sayings(spanish), 'other.csv': 'a,1'});
	playThrough(startGame(profile, join(folder, 'spanish.csv'), {limit: 2}));
	rmSync(join(folder, 'spanish.csv'));
	statsAt(profile, folder);
	writeFileSync(join(folder, 'french.csv'), sayings(french));
	expect(statsAt(profile, folder).reviews).toBe(0);
});

test('a card that was deleted earlier does not compete with an edit', () => {
	const {reviewsAfter} = studied('bank,orilla\nbank,banco');
	expect(reviewsAfter('bank,banco')).toBe(1);
	expect(reviewsAfter('bank,el banco')).toBe(1);
});

test('a card that is moved unchanged gives its history to no other', () => {
	const profile = openProfile();
	const folder = scratch({'french.csv': 'a,1\n', 'inbox.csv': sayings(['perro']), 'spanish.csv': 'b,2\n'});
	playThrough(startGame(profile, join(folder, 'inbox.csv')));
	statsAt(profile, folder);
	writeFileSync(join(folder, 'inbox.csv'), 'c,3');
	appendFileSync(join(folder, 'french.csv'), sayings(['chien']));
	appendFileSync(join(folder, 'spanish.csv'), sayings(['perro']));
	expect(statsAt(profile, folder).new).toBe(4);
});
