import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {addNote} from '../../source/decks/add.js';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {changeNote, removeNote} from '../../source/decks/edit.js';
import {read} from './read.js';

const three = ['a|1|d', 'b|2|d', 'c|3|d'];

test.each([
	['d.yaml', '- question: a\n  answer: 007\n- front: b\n  back: no\n', ['a|007|d', 'b|no|d']],
	[
		'd.yml',
		'title: T\ncards:\n  - q: a\n    a: |\n      one\n      two\n    topic: &t X\n  - {q: b, a: 1.50, topic: *t}',
		['a|one\ntwo|X', 'b|1.50|X'],
	],
	['d.yaml', '```yaml\n- question:\u00a0a\n  answer: 1\n```\n', ['a|1|d']],
	['d.yaml', 'question: a\nanswer: 1\n---\nquestion: b\nanswer: 2\n', ['a|1|d', 'b|2|d']],
	['d.yaml', '- question: a\n  answers:\n  - text: x\n  - {text: y, correct: true}', ['a|y|d']],
	['d.txt', 'a/////x/y\nb/////2\nc/////km/h', ['a|x/y|d', 'b|2|d', 'c|km/h|d']],
	['d.txt', 'a,1;b,2;c,3;', three],
	['d.txt', 'a,1, or so;b,2;', ['a|1, or so|d', 'b|2|d']],
	['d.txt', 'a\t1;b\t2;c\t3', three],
	['d.txt', 'a\n#TERM#\n1\nmore, text\n#CARD#\nb\n#TERM#\n2\n#CARD#\n', ['a|1\nmore, text|d', 'b|2|d']],
	['d.txt', 'a\n---\n1\n===\nb\n---\n2', ['a|1|d', 'b|2|d']],
	['d.txt', 'a<sep>1@@@\nb<sep>2@@@\nc<sep>3@@@\n', three],
	['d.txt', 'a\t1\nmore\n\nb\t2\nmore\n\nc\t3\n', ['a|1\nmore|d', 'b|2\nmore|d', 'c|3|d']],
	['d.txt', 'a\t\t- 1\nb - c\t- 2 - 3\nlong word - 4\n', ['a|1|d', 'b - c|2 - 3|d', 'long word|4|d']],
	['d.txt', 'a\t\t1\nb\t2\nc\t\t\t3', three],
	['d.txt', 'a,1; one\nb,2; two\nc,3; three', ['a|1; one|d', 'b|2; two|d', 'c|3; three|d']],
])('reads %s %j', (name, text, cards) => {
	expect(read(name, text)).toMatchObject({cards, problems: []});
});

test('flashdown asks both ways, with the indented lines as the note', () => {
	const {cards, deck, problems} = read('d.fd', '# Laws\n\n// later\na: 1: one\n  See: the book\nlonely\n');
	expect(cards).toEqual(['a|1: one|Laws', '1: one|a|Laws']);
	expect(deck.cards[0].note).toBe('See: the book');
	expect(problems).toEqual(['6 error']);
});

test.each([
	['values', `- [${'0,'.repeat(250_000)}0]`, '600,000 keys, values and marks'],
	['stray brackets', ']'.repeat(600_000), '600,000 keys, values and marks'],
	['bad escapes', `- "${'\\q'.repeat(600_000)}"`, '600,000 keys, values and marks'],
	['open brackets', `- ${'['.repeat(600_000)}`, 'nested too deeply'],
])('YAML with too many %s is refused before it is parsed', (_, rest, cause) => {
	expect(read('d.yaml', `- q: a\n  a: 1\n${rest}`).deck.problems).toMatchObject([
		{message: expect.stringContaining(cause)},
	]);
});

test('escaped letters, closed brackets and brackets left open in many cards are within the limits of YAML', () => {
	const cardsOf = (count, answer) => Array.from({length: count}, (_, n) => `- q: q${n}\n  a: ${answer}\n`).join('');
	expect(read('d.yaml', cardsOf(70, `"${'\\u044f'.repeat(10_000)}"`)).cards).toHaveLength(70);
	expect(read('d.yaml', cardsOf(150, 'x\n  tags: [t]')).cards).toHaveLength(150);
	expect(read('d.yaml', cardsOf(150, '[x')).deck.problems.at(-1).message).toContain('invalid YAML');
});

test('broken YAML is named by line, and YAML that configures something is no deck', () => {
	expect(read('d.yaml', '- q: a\n  a: 1\n- q: b: c\n  a: 2')).toMatchObject({cards: ['a|1|d'], problems: ['3 error']});
	expect(read('d.yaml', '- q: a\n\ta: 1\n- q: b\n  a: 2').deck.problems.at(-1).message).toContain('not tabs');
	expect(read('ci.yml', '- name: x\n  command: y\n- description: {{ z }}').deck).toMatchObject({
		cards: [],
		whyNoDeck: expect.any(String),
	});
});

test.each([
	[
		'd.yaml',
		'cards:\n  - front: a # mine\n    back: >\n      1\n  - front: b\n    back: 2\n',
		'cards:\n  - front: a # mine\n    back: "x"\n  - front: "c"\n    back: "3"\n',
	],
	['d.fd', 'a: 1\n  note\nb: 2\n', 'a: x\n  note\nc: 3\n'],
	['d.txt', 'a,1;b,2;z,9;', 'a,x;z,9;c,3;'],
	['d.txt', 'a\t\t- 1\nb\t- 2\n', 'a\t\t- x\nc\t- 3\n'],
])('%s %j is edited in its own style', (name, text, edited) => {
	const {path, cards} = read(name, text).deck;
	changeNote(cards[0], {...cards[0].origin.note, answer: 'x'});
	addNote(path, {question: 'c', answer: '3', category: ''});
	removeNote(readDeckFile(path).cards[1]);
	expect(readFileSync(path, 'utf8')).toBe(edited);
});

test.each([
	['d.org', '* Noun :drill:\nThe dog, please\n** Answer\nel perro', 'org-drill'],
	['d.txt', '# Word, or question\nIts meaning\n\n---\n\n# Choose\n- no, never\n* yes\n', 'hascard'],
])('%s %j gets one line that names its syntax', (name, text, syntax) => {
	expect(read(name, text).deck).toMatchObject({cards: [], problems: [{message: expect.stringContaining(syntax)}]});
});
