// The rule of every reader: each part of a file ends up in a note, is a comment or prose, or is named by `check`.

import fc from 'fast-check';
import {expect, test} from 'vitest';
import {readText} from '../../source/decks/read-text.js';

// In each piece, Q and A stand for words that are found nowhere else in the file.
const formats = {
	'd.md': {
		pieces: [
			...['Q: %Q\nA: %A', 'Question: %Q\nAnswer: %A', 'q: %Q\na: %A', 'C: %Q [%A]', '%Q {{c1::%A}}', '%Q::%A'],
			...['to go %Q::%A de casa.', 'Q: %Q', 'A: %A', 'QUESTION: %Q\nANSWER: %A', 'Q: %Q\nA: %A --> x'],
			...['Q: %Q\nA: %A\n\n<!--\n', 'Q: %Q\nA: %A\n```', 'Q: %Q\nA:\n```js\n%A\n```'],
			...['---', '', '', '# Heading', 'Some prose.', '<!-- a comment -->', '<!--SR:!2025-01-01,3,250-->'],
		],
		write: pieces => `${pieces.join('\n')}\n\n---\nQ: last\nA: card`,
	},
	'd.csv': {
		pieces: [
			'%Q,%A',
			'%Q,%A,Topic',
			'"%Q","%A"',
			'%Q, x,%A,y,Topic',
			'%Q',
			',%A',
			'"%Q,%A',
			'%Q,%A"',
			'%Q;%A',
			'',
			'# x',
		],
		write: pieces => (pieces.length % 2 === 0 ? ['front,back', ...pieces] : pieces).join('\n'),
	},
	'd.txt': {
		pieces: [
			'%Q\t%A',
			'%Q\t%A\tx\ty',
			'%Q {{c1::%A}}',
			'%Q {{c1::}}\t%A',
			'%Q',
			'\t%A',
			'"%Q\t%A',
			'%Q\t"%A\nx"',
			'',
			'# x',
		],
		write: pieces => `#separator:tab\n#html:true\n${pieces.join('\n')}`,
	},
	'd.json': {
		pieces: [
			'{"question": "%Q", "answer": "%A"}',
			'["%Q", "%A"]',
			'{"qestion": "%Q", "answer": "%A"}',
			'{"x": "%Q", "y": "%A"}',
		]
			.flatMap(card => [`[${card}]`, `[{"lessons": [{"cards": [${card}]}]}]`, `{"deep": {"deeper": [[${card}]]}}`])
			.concat('"text"', '[1, 2]', '{"1": {"q": "%Q", "a": "%A"}}'),
		write: pieces =>
			`{${pieces.map((piece, index) => `"k${index}": ${piece},\n`).join('')}"last": [{"q": "x", "a": "y"}]}`,
	},
};

test.each(Object.entries(formats))('nothing that looks like a card vanishes from %s', (path, {pieces, write}) => {
	fc.assert(
		fc.property(fc.array(fc.constantFrom(...pieces), {maxLength: 8}), chosen => {
			const wordFor = (index, side) => `${side.toLowerCase()}word${'abcdefgh'[index]}`;
			const text = write(chosen.map((piece, index) => piece.replaceAll(/%([QA])/g, (_, side) => wordFor(index, side))));
			const {notes, problems} = readText(text, {path});
			const lineOf = offset => text.slice(0, offset).split('\n').length;
			// A problem names the first line of what it is about, which runs on to the next note.
			const isNamed = line =>
				problems.some(
					problem => problem.line <= line && !notes.some(note => problem.line < note.line && note.line < line),
				);
			const read = JSON.stringify(notes);
			const lost = [...text.matchAll(/[qa]word[a-h]/g)].filter(
				({0: word, index}) => !read.includes(word) && !isNamed(lineOf(index)),
			);
			expect(
				lost.map(([word]) => word),
				text,
			).toEqual([]);
		}),
	);
});
