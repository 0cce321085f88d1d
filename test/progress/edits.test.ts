import {readFileSync, renameSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {cardIdOf} from '../../source/model/card-id.js';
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

/** Studies `misread` as if an earlier reader had made it of `text`. */
function afterBetterReader(text, misread, keepsDigest) {
	const profile = openProfile();
	const path = scratchFile('d.md', text);
	const card = {...misread, id: cardIdOf(misread), start: keepsDigest ? 0 : undefined};
	statsAt(profile, path);
	profile.progress.record({kind: 'answer', card: card.id, mode: 'review', correct: true, rating: 3});
	const forget = `UPDATE deck_files SET fingerprint = '', cards = ?${keepsDigest ? '' : ', digest = NULL'}`;
	profile.progress.require(log => log.database.run(forget, JSON.stringify([card])));
	// Another build takes nothing from these.
	profile.progress.require(log => log.database.exec('DELETE FROM summaries'));
	return statsAt(profile, path).reviews;
}

test.each([
	['C: {{c1::$\\frac{a}{b^{2}}$}} is it', {question: '[...]$}} is it', answer: '$\\frac{a}{b^{2'}, false, 1],
	['C: $[0,1]$ is [compact]', {question: '$0,1$ is [...]', answer: 'compact'}, false, 1],
	['собака::пёс', {question: 'ñîáàêà', answer: 'ï¸ñ'}, true, 1],
	[
		Buffer.from('f1eee1e0eae03a3ae4eeece0f8ede5e520e6e8e2eef2edeee5', 'hex'),
		{question: 'ñîáàêà', answer: 'äîìàøíåå æèâîòíîå'},
		false,
		1,
	],
	['cat::gato', {question: 'dog', answer: 'perro'}, false, 0],
])('when %j was read as %j before, its history follows or not', (text, misread, keepsDigest, reviews) => {
	expect(afterBetterReader(text, misread, keepsDigest)).toBe(reviews);
});
