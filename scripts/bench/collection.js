// A made-up collection: deck files, a sync folder with their history, and the same as an Anki package.

import {hash} from 'node:crypto';
import {appendFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {ankiPackage} from '../../test/support/anki-package.js';
import {scratch} from '../../test/support/scratch.js';

const startedAt = Date.now();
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
			number,
			log,
		};
	});
}

function answerLines({id: card, number, answer, log}) {
	return log.map(({daysAgo, ease}) => {
		// No two answers of a learner's are given in the same millisecond.
		const at = startedAt - daysAgo * 86_400_000 - number * 10;
		const id = `${card.slice(0, 6)}-${hash('sha256', card + daysAgo, 'base64url').slice(0, 16)}`;
		const day = new Date(at).toISOString().slice(0, 10);
		return `${JSON.stringify({id, at, day, kind: 'answer', card, mode: 'review', guess: answer, correct: ease > 1, rating: ease})}\n`;
	});
}

/** A folder with one sync file, ordered by card as the command writes it. */
function syncFolderOf(cards) {
	const folder = scratch();
	const path = join(folder, 'flashcards-generated.jsonl');
	const sorted = cards
		.map(card => ({...card, id: hash('sha256', `${card.question}\n${card.answer}`).slice(0, 16)}))
		.sort((one, other) => (one.id < other.id ? -1 : 1));
	writeFileSync(
		path,
		`${JSON.stringify({format: 'flashcards-sync', version: 1, events: cards.length * daysAgo.length})}\n`,
	);
	while (sorted.length > 0) appendFileSync(path, sorted.splice(0, 1000).flatMap(answerLines).join(''));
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
	const toMarkdown = cards => cards.map(({question, answer}) => `Q: ${question}\nA: ${answer}\n`).join('\n');
	return {
		markdown: scratch(Object.fromEntries(decks.map((cards, deck) => [`${deckName(deck)}.md`, toMarkdown(cards)]))),
		decks: scratch(Object.fromEntries(decks.map((cards, deck) => [`${deckName(deck)}.csv`, toCsv(cards)]))),
		syncFolder: syncFolderOf(decks.flat()),
		ankiPackage: ankiPackage(notes),
	};
}
