import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {addNote} from '../../source/decks/add.js';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {changeNote, removeNote} from '../../source/decks/edit.js';
import {cardsOf} from '../support/command.js';
import {scratch} from '../support/scratch.js';
import {read} from './read.js';

test.each([
	'**Q:** a?\n**A:** 1\n\n**Q**: b?\n\n**A**: 2',
	'1. **Q:** a?\n   **A:** 1\n2. **Q:** b?\n   **A:** 2',
	'- **Question:** a?\n  - **Answer:** 1\n- Q: b?\n  A: 2',
	'**Card 1**\n**Front:** a?\n**Back:** 1\n\n**Card 2**\n**Front:** b?\n**Back:** 2',
	'**Q1: a?**\nA1: 1\n\n### Q2. b?\n**A2.** 2',
	'**Q:** a? **A:** 1\n**Q:** b? **A:** 2',
	'Q: a?\n**A:** 1\n\nQUESTION: b?\nANSWER: 2',
	'1. a?\n   **Answer:** 1\n\n### 2. b?\n\n**Answer:** 2',
	'| # | Question | Answer |\n|-|:-|-:|\n| 1 | a? | 1 |\n| 2 | b? | 2 |\n\nProse.',
	'English | German\n--- | ---\na? | 1\nb? | 2',
	'<details>\n<summary><b>a?</b></summary>\n\n1\n</details>\n<details><summary>b?</summary><p>2</p></details>',
	'#### 1. a?\n\n<details><summary><b>Answer</b></summary>\n1\n</details>\n\n**Q:** b?\n<details><summary>Show answer</summary>2</details>',
])('reads %j', text => {
	expect(read('d.md', text)).toMatchObject({cards: ['a?|1|d', 'b?|2|d'], problems: []});
});

test("options in a question, and a table in an answer, stay that card's text", () => {
	const table = '| Term | Definition |\n|-|-|\n| x | y |';
	expect(
		read('d.md', `**Q:** Which?\nA. one\nB. two\n**A:** B\n\n${table}\n**Explanation:** So`).deck.cards,
	).toMatchObject([{question: 'Which?\nA. one\nB. two', answer: `B\n\n${table}`, note: 'So'}]);
});

test('a table takes its other columns, its breaks and its bars', () => {
	const text = '## Verbs\n| Article | German | English | Plural |\n|-|-|-|-|\n| die | Stadt | a \\| b<br>c | Städte |';
	expect(read('d.md', text).deck.cards).toMatchObject([
		{question: 'die Stadt', answer: 'a | b\nc', category: 'Verbs', extras: [{text: 'Städte'}]},
	]);
});

test.each([
	[
		'README.md',
		'# flashcards\n| Term | Definition |\n|-|-|\n| a | b |\n\n<details><summary>Why?</summary>So</details>',
		0,
	],
	['guide.md', '| Command | Description |\n|-|-|\n| a | b |\n\n<details><summary>Install</summary>So</details>', 0],
	['Git flashcards.md', '| Command | Description |\n|-|-|\n| a | b |', 1],
	['notes.md', '# Vocabulary\n| Odd | Heads |\n|-|-|\n| a | b |', 1],
	['notes.md', '#flashcards\n\n| Odd | Heads |\n|-|-|\n| a | b |', 1],
	['notes.md', 'status:: draft\ntype:: book\n\nUse std::vector for lists', 0],
])('%s with %j has %i cards', (name, text, count) => {
	expect(cardsOf(scratch({[name]: text}))).toHaveLength(count);
});

test('a table is edited in its cells, and takes a new card as a row', () => {
	const {path, cards} = read('d.md', '| # | Front | Back |\n|-|-|-|\n| 1 | a | 1 |\n| 2 | b | 2 |\n\nProse\n').deck;
	changeNote(cards[0], {...cards[0].origin.note, answer: 'x|y'});
	removeNote(readDeckFile(path).cards[1]);
	addNote(path, {question: 'c', answer: '3', category: ''});
	expect(readFileSync(path, 'utf8')).toBe('| # | Front | Back |\n|-|-|-|\n| 1 | a | x\\|y |\n| | c | 3 |\n\nProse\n');
});

test.each(['1. **Q: dgo?**\n   **A:** 1\n', '<details><summary><b>dgo?</b></summary>1</details>\n'])(
	'an edit of %j keeps its style',
	text => {
		const {path, cards} = read('d.md', text).deck;
		changeNote(cards[0], {...cards[0].origin.note, question: 'dog?'});
		expect(readFileSync(path, 'utf8')).toBe(text.replace('dgo', 'dog'));
	},
);

test('a row with more cells than its header is named', () => {
	expect(read('d.md', '| Front | Back |\n|-|-|\n| or | a | b |\n| and | & |').problems).toEqual(['3 warning']);
});

test('a table of two columns that is passed over in a deck gets a warning', () => {
	const path = join(
		scratch({'a.md': 'Q: a\nA: b\n\n# Poisons\n\n| Poison | Antidote |\n| - | - |\n| x | y |\n'}),
		'a.md',
	);
	expect(readDeckFile(path).problems).toMatchObject([
		{line: 6, message: expect.stringContaining('table was not read')},
	]);
});
