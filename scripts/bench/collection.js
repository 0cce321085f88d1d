// A made-up collection: deck files, a sync folder with their history, and the same as an Anki package.

import {hash} from 'node:crypto';
import {appendFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {ankiPackage} from '../../test/support/anki-package.js';
import {scratch} from '../../test/support/scratch.js';

const cardsPerDeck = 500;
const daysAgo = [400, 398, 394, 385, 365, 330, 280, 210, 120, 10];

const deckName = deck => `deck-${String(deck).padStart(3, '0')}`;

function cardsOf(deck) {
	return Array.from({length: cardsPerDeck}, (_, index) => {
		const number = deck * cardsPerDeck + index;
		// One review in eleven is a miss.
		const log = daysAgo.map((days, review) => ({
			daysAgo: days + (number % 9),
			ease: (number + review) % 11 === 0 ? 1 : 3,
		}));
		return {
			question: `What is the name of item ${number} in the list?`,
			answer: `Item number ${number}`,
			category: `Part ${index % 8}`,
			log,
		};
	});
}

/** One `answer` event for each review of the cards, as lines of a sync file. */
export function answerLines(cards) {
	return cards.flatMap(({question, answer, log}) => {
		const card = hash('sha256', `${question}\n${answer}`).slice(0, 16);
		return log.map(({daysAgo, ease}) => {
			const at = Date.now() - daysAgo * 86_400_000;
			const id = `${at.toString(36)}-${hash('sha256', card + daysAgo, 'base64url').slice(0, 12)}`;
			const day = new Date(at).toISOString().slice(0, 10);
			return `${JSON.stringify({id, at, day, kind: 'answer', card, mode: 'review', guess: answer, correct: ease > 1, rating: ease})}\n`;
		});
	});
}

/** A folder with one sync file. `batches` are lists of lines, `count` in all. */
export function syncFolderOf(batches, count) {
	const folder = scratch();
	const path = join(folder, 'flashcards-generated.jsonl');
	writeFileSync(path, `${JSON.stringify({format: 'flashcards-sync', version: 1, events: count})}\n`);
	for (const lines of batches) appendFileSync(path, lines.join(''));
	appendFileSync(path, '{"end":true}\n');
	return folder;
}

export function generateCollection(deckCount) {
	const decks = Array.from({length: deckCount}, (_, deck) => cardsOf(deck));
	const toCsv = cards => cards.map(({question, answer, category}) => `${question},${answer},${category}\n`).join('');
	const notes = decks.flatMap((cards, deck) =>
		cards.map(({question, answer, category, log}, index) => ({
			deck: `${deckName(deck)}::${category}`,
			fields: [question, answer],
			cards: [{dueIn: index % 90, interval: 100, log}],
		})),
	);
	function* batches() {
		for (const cards of decks) yield answerLines(cards);
	}
	return {
		decks: scratch(Object.fromEntries(decks.map((cards, deck) => [`${deckName(deck)}.csv`, toCsv(cards)]))),
		syncFolder: syncFolderOf(batches(), deckCount * cardsPerDeck * daysAgo.length),
		ankiPackage: ankiPackage(notes),
	};
}
