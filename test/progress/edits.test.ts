import {readFileSync, renameSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

function studied(text) {
	const [profile, path] = [openProfile(), scratchFile('d.csv', text)];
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
	const [profile, path] = [openProfile(), scratchFile('d.csv', 'to be,ser\nto be,estar')];
	playThrough(startGame(profile, path, {limit: 1}));
	writeFileSync(path, 'to be,estar');
	expect(statsAt(profile, path).reviews).toBe(0);
});
