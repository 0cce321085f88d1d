import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {changeNote} from '../../source/decks/edit.js';
import {Turn} from '../../source/index.js';
import {reverseCard} from '../../source/model/cards-of.js';
import {openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';
import {read} from './read.js';

test.each([
	['Article,German,Plural,English\ndie,Stadt,Städte,the city', ['die Stadt|the city|d']],
	["English,Article,French\nwater,l',eau\nto go,,aller", ["water|l'eau|d", 'to go|aller|d']],
	[
		'German,Gender,English\nStadt,die,city\nHund,m,dog\ndas Haus,das,house',
		['die Stadt|city|d', 'Hund|dog|d', 'das Haus|house|d'],
	],
	['kanji,kana\n犬,いぬ', ['犬|いぬ|d']],
	['Date,Event\n1066,Hastings\n44 BC,Caesar dies', ['1066|Hastings|d', '44 BC|Caesar dies|d']],
	['Battle,Year\nHastings,1066\nWaterloo,1815', ['Hastings|1066|d', 'Waterloo|1815|d']],
	['date,fecha\ndog,perro', ['date|fecha|d', 'dog|perro|d']],
	['Zero,None\nOne,1\nTwo,2', ['Zero|None|d', 'One|1|d', 'Two|2|d']],
])('%j is read by its header, if it has one', (text, cards) => {
	expect(read('d.csv', text)).toMatchObject({cards, problems: []});
});

test.each([
	['d.csv', 'expression,reading,meaning\n犬,いぬ,dog', reverseCard],
	['d.csv', 'English,Chinese,Pinyin\ndog,犬,いぬ', card => card],
	['d.json', '[{"word": "犬", "kana": "いぬ", "meaning": "dog"}]', reverseCard],
])('in %s %j the reading is shown, and accepted for the side that it reads', (name, text, askingForIt) => {
	const card = askingForIt(read(name, text).deck.cards[0]);
	expect(card.extras).toMatchObject([{text: 'いぬ'}]);
	expect([card, reverseCard(card)].map(card => new Turn('いぬ', card).isCorrect)).toEqual([true, false]);
});

test('an edit puts the article back in its own column', () => {
	const {deck} = read('d.csv', 'Article,German,English\nder,Stat,city\n');
	changeNote(deck.cards[0], {...deck.cards[0].origin.note, question: 'die Stadt'});
	expect(readFileSync(deck.path, 'utf8')).toBe('Article,German,English\ndie,Stadt,city\n');
});

const table = 'Mot,Sens,Exemple,Niveau\nchat,cat,Le chat dort,A1\n';
const withColumns = (columns, text = table) =>
	readDeckFile(join(scratch({'d.csv': text, '.flashcards.json': JSON.stringify({columns})}), 'd.csv'));

test.each([
	[
		{question: 'sens', answer: 'Mot', tags: 4},
		{tags: ['A1'], extras: [{name: 'Exemple'}]},
	],
	[
		{Sens: 'question', Mot: 'answer', Niveau: 'category', Exemple: 'skip'},
		{category: 'A1', extras: []},
	],
	[['Sens', 'Mot'], {extras: [{name: 'Exemple'}, {name: 'Niveau'}]}],
	[{header: true, question: 2, answer: 1, note: 3}, {note: 'Le chat dort'}],
])('the setting %j names the columns', (columns, fields) => {
	expect(withColumns(columns)).toMatchObject({cards: [{question: 'cat', answer: 'chat', ...fields}], problems: []});
});

test('a deck can give its columns in order, and a name that is not there gets a warning', () => {
	const {deck} = read('d.csv', '# columns: -, answer, question, Plural\n7,Stadt,city,Städte');
	expect(deck).toMatchObject({cards: [{question: 'city', answer: 'Stadt', extras: [{name: 'Plural'}]}], problems: []});
	expect(withColumns(['x', 'y'], 'a,1').problems[0].message).toContain('not here');
});

test('history follows when other columns are chosen', () => {
	const profile = openProfile();
	const folder = scratch({'d.csv': 'front,back,Example\ndog,perro,It barks'});
	playThrough(startGame(profile, folder));
	writeFileSync(join(folder, '.flashcards.json'), '{"columns": ["Example", "front"]}');
	expect(statsAt(openProfile(), folder)).toMatchObject({new: 0, reviews: 1});
});
