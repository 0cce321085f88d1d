import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import iconv from 'iconv-lite';
import {expect, test} from 'vitest';
import {addNote} from '../../source/decks/add.js';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {scratch} from '../support/scratch.js';
import {read} from './read.js';

const deckOf = words =>
	words
		.split(' ')
		.map((word, index) => `${word},word ${index}\r\n`)
		.join('');

test.each([
	['windows-1251', 'собака кошка дом спасибо хорошо молоко'],
	['koi8-r', 'собака кошка дом спасибо хорошо молоко'],
	['cp932', '犬 ねこ 学校 ありがとう 先生 表 たべる'],
	['euc-jp', '犬 ねこ 学校 ありがとう 先生 たべる'],
	['gb18030', '你好 谢谢 学生 老师 中国 时间'],
	['big5', '你好 謝謝 學生 老師 許多 時間'],
	['cp949', '안녕하세요 감사합니다 학교 사람 시간'],
	['windows-1253', 'σκύλος γάτα σπίτι ευχαριστώ νερό'],
	['windows-1255', 'שלום תודה בית כלב חתול מים'],
	['windows-1256', 'مرحبا شكرا كتاب مدرسة الماء'],
	['windows-1250', 'dziękuję książka żółty miłość cześć proszę'],
	['windows-1250', 'děkuji kočka přítel člověk růže čtyři'],
	['windows-1254', 'teşekkürler öğrenci kapı ışık çocuk değil'],
	['windows-1252', 'été garçon œuf hôtel où l’île'],
	['windows-1252', '¿qué? niño adiós über 5°'],
])('%s is guessed, named and kept by an edit: %s', (encoding, words) => {
	const {deck} = read('d.csv', iconv.encode(deckOf(words), encoding));
	expect(deck.cards.map(card => card.question).join(' ')).toBe(words);
	expect(deck.problems).toMatchObject([{severity: 'warning', message: expect.stringContaining(encoding)}]);
	const [first] = words.split(' ');
	addNote(deck.path, {question: 'again', answer: first, category: ''});
	expect(iconv.decode(readFileSync(deck.path), encoding)).toBe(`${deckOf(words)}again,${first}\r\n`);
});

test.each([
	['in the deck', '# encoding: cp1251\n', {}],
	['beside it', '', {'.flashcards.json': '{"encoding": "Windows-1251"}'}],
])('a setting %s overrides the guess, and leaves UTF-8 alone', (_, top, files) => {
	const folder = scratch({...files, 'old.csv': iconv.encode(`${top}и,and`, 'cp1251'), 'new.csv': `${top}и,and`});
	for (const name of ['old.csv', 'new.csv']) {
		expect(readDeckFile(join(folder, name))).toMatchObject({cards: [{question: 'и'}], problems: []});
	}
});

test('an encoding that we do not know is named', () => {
	expect(read('d.csv', '# encoding: klingon\na,1').deck.problems[0].message).toContain('name of an encoding');
});
