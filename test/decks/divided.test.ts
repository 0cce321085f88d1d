import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {addNote} from '../../source/decks/add.js';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {changeNote, removeNote} from '../../source/decks/edit.js';
import {read} from './read.js';

const two = '# Card 1\ndog\n***\nperro\n\n# Card 3\n\ncat\n\n* * *\n\ngato\n\n## Also\nmichi\n';

test("flashimp's sections are cards, and one that makes none is named", () => {
	expect(read('d.md', '# Id1\nFront\n***\nBack\n# Id2\nfoo {{c1::bar}}\n# Id3\nno gap\n')).toMatchObject({
		cards: ['Front|Back|d', 'foo [...]|bar|d'],
		problems: ['7 warning'],
	});
	expect(read('flashcards.md', two)).toMatchObject({
		cards: ['dog|perro|flashcards', 'cat|gato\n\n## Also\nmichi|flashcards'],
	});
});

test('where the headings could be the questions too, the learner is asked', () => {
	const {doubts} = read('flashcards.md', '# Mitosis\nCell division.\n***\np. 3\n# Osmosis\nFlow.\n***\np. 4\n').deck;
	expect(doubts).toMatchObject([{line: 1, reason: expect.stringContaining('"headings": true')}]);
});

test('without a sign that they are cards, the file or the line is named', () => {
	expect(read('novel.md', two).deck.whyNoDeck).toMatch(/"\*\*\*".*#flashcards/);
	expect(read('d.md', '# One\ndog\n***\nperro\n# Two\nQ: a\nA: 1\n')).toMatchObject({
		cards: ['a|1|Two'],
		problems: ['3 warning'],
	});
});

test.each([
	[
		'under a heading that asks',
		'# What is a dog?\nA pet.\n***\nIt barks.\n',
		'What is a dog?|A pet.\n***\nIt barks.|deck',
	],
	['in an introduction', '# Pets\nFor the test.\n***\nGood luck.\n## Dogs\nQ: a\nA: 1\n', 'a|1|Dogs'],
	['in code', '# Pets\n```\na\n***\nb\n```\n# Dogs\nQ: a\nA: 1\n', 'a|1|Dogs'],
])('a line of stars %s makes no card', (_, text, card) => {
	expect(read('deck.md', text)).toMatchObject({cards: [card], problems: []});
});

test('such cards are edited, added and removed in their own style', () => {
	const {path, cards} = read('deck.md', two).deck;
	changeNote(cards[0], {question: 'hound', answer: 'sabueso', category: ''});
	addNote(path, {question: 'cow', answer: 'vaca', category: ''});
	addNote(path, {question: 'red', answer: 'rojo', category: 'Colours'});
	removeNote(readDeckFile(path).cards[1]);
	expect(readFileSync(path, 'utf8')).toBe(
		'# Card 1\nhound\n***\nsabueso\n\n# Card 4\ncow\n***\nvaca\n\n## Colours\n\nQ: red\nA: rojo\n',
	);
});

test('a card with gaps among them is edited in its place, and a new card does not join its section', () => {
	const {path, cards} = read('d.md', '# Id1\nFront\n***\nBack\n\n# Id2\nfoo {{c1::bar}}\n').deck;
	changeNote(cards[1], {question: 'food {{c1::bar}}', answer: '', category: ''});
	addNote(path, {question: 'cow', answer: 'vaca', category: ''});
	addNote(path, {question: 'A [gap]', answer: '', category: '', kind: 'cloze'});
	expect(readFileSync(path, 'utf8')).toContain('# Id2\nfood {{c1::bar}}\n\n# Card 3\ncow\n***\nvaca\n\n# Card 4\n');
	expect(readDeckFile(path).cards.map(({answer, category}) => `${answer}|${category}`)).toEqual([
		'Back|d',
		'bar|d',
		'vaca|d',
		'gap|d',
	]);
});
