import {expect, test} from 'vitest';
import {toHangul} from '../../source/grading/hangul.js';
import {Card, Turn} from '../../source/index.js';

test.each([
	['mul', '물'],
	['hanguk-eo', '한국어'],
	['annyeonghaseyo', '안녕하세요'],
	['sarang', '사랑'],
	['hangul', '한굴'],
	['gimchi jjigae', '김치 찌개'],
	['kkoch', '꽃'],
	['dalg', '닭'],
	['m', 'm'],
])('%s is written %s', (typed, hangul) => {
	expect(toHangul(typed)).toBe(hangul);
});

test.each([
	['mul', '물', true],
	['hangugeo', '한국어', true],
	['gamsahamnida', '감사합니다', true],
	['gamsahapnida', '감사합니다', true],
	['Mul juseyo', '물 주세요.', true],
	['woryoil', '월요일(月)', true],
	['월요일', '월요일(月)', true],
	['bul', '물', false],
	['tal', '달', false],
	['sal', '쌀', false],
	['한구거', '한국어', false],
])('%s for %s is right: %s', (guess, answer, isCorrect) => {
	expect(new Turn(guess, new Card('?', answer, '')).isCorrect).toBe(isCorrect);
});
