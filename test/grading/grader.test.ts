import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {Card, createGrader, Turn} from '../../source/index.js';

const cardFor = (answer, details) => new Card('?', answer, 'Any', details);
const outcome = (guess, answer, details) => new Turn(guess, cardFor(answer, details)).verdict.outcome;

function gradeInDeck(guess, answers, {rules, policy} = {}) {
	const cards = answers.map((answer, index) => new Card(`Question ${index}`, answer, 'Any', {rules}));
	return createGrader(cards, policy)(guess, cards[0]);
}

describe('fair', () => {
	test.each([
		['  paris ', 'Paris'],
		['new\u00a0york', 'New York'],
		['pa\u200bris', 'Paris'],
		['cafe\u0301', 'café'],
		['ＡＢＣ １２', 'abc 12'],
		['yes it is', 'Yes, it is!'],
		['x ray', 'X-ray'],
		['B52', 'B-52'],
		['dont', 'don’t'],
		['Apollo 13', '"Apollo 13"'],
		['important', '**important**'],
		['Hague', 'The Hague'],
		['an owl', 'owl'],
		['salt & pepper', 'salt and pepper'],
		['1000', '1,000'],
		['ten', '10'],
		['121', 'one hundred and twenty-one'],
		['3rd', 'third'],
		['color', 'colour'],
		['centre', 'center'],
		['organise', 'organize'],
		['gray', 'grey'],
		['cafe', 'café'],
		['Bogota', 'Bogotá'],
		['Mercury', 'Mercury (planet)'],
		['mercury planet', 'Mercury (planet)'],
		['patatas', 'papas/patatas'],
		['H2O', 'H₂O'],
		['m2', 'm²'],
		['.5', '0.5'],
		['5000 km', '5 000 km'],
		['fetus', 'foetus'],
		['plan b', 'Plan B!'],
		['москва', 'Москва'],
	])('%j is right for %j', (guess, answer) => {
		expect(outcome(guess, answer)).toBe('right');
	});

	test.each([
		['Canbera', 'Canberra'],
		['recieve', 'receive'],
		['definately', 'definitely'],
		['red pnada', 'red panda'],
		['Ouagadugou', 'Ouagadougou'],
	])('%j is a slip for %j', (guess, answer) => {
		expect(outcome(guess, answer)).toBe('slip');
	});

	test.each([
		['affect', 'effect'],
		['Austria', 'Australia'],
		['mitosis', 'meiosis'],
		['hablo', 'habló'],
		['hablas', 'hablan'],
		['ano', 'año'],
		['comió', 'come'],
		['si', 'sí'],
		['か', 'が'],
		['Масква', 'Москва'],
		['panda', 'red panda'],
		['Everest', 'Mount Everest'],
	])('%j is close for %j', (guess, answer) => {
		expect(outcome(guess, answer)).toBe('close');
	});

	test.each([
		['1988', '1989'],
		['car', 'cat'],
		['for', 'four'],
		['', 'Москва'],
		['?', 'Paris'],
		['C', 'C++'],
		['C#', 'C++'],
		['C', 'C#'],
		['5', '-5'],
		['5', '5!'],
		['n', 'n!'],
		['11/2', '1 1/2'],
		['11/2', '1½'],
		['22', '2²'],
		['15', '1.5'],
		['330', '3:30'],
		['50', '50%'],
		['5"', "5'"],
		['O(n)', 'O(1)'],
		['f(x)', "f'(x)"],
		['git log -P', 'git log -p'],
		['git log p', 'git log -p'],
		['git add', 'git add .'],
		['cd', 'cd ..'],
		[':wq', ':wq!'],
		['wq', ':wq'],
		['init', '__init__'],
		['-.', '.-'],
		['AB', 'AB-'],
		['xy', 'x-y'],
		['Vitamin', 'Vitamin A'],
		['B C', 'A B C'],
		['Henry VII', 'Henry VIII'],
		['Iron', 'Iron (III)'],
		['DNS', 'DNA'],
		['man bites dog', 'dog bites man'],
		['Mercury (element)', 'Mercury (planet)'],
		['km', 'km/h'],
		['TCP', 'TCP/IP'],
		['big', 'big, large'],
		['veces', 'a veces'],
		['printf("hi")', 'print("hi")'],
		['exocytosis', 'endocytosis'],
		['minor', 'A minor'],
		['poets', 'pets'],
		['ethanal', 'ethanol'],
		['hexene', 'hexane'],
		['NaClO', 'NaCl'],
		["y'", "y''"],
		['ex', 'eˣ'],
		['O', 'O (n log n)'],
	])('%j is not accepted for %j', (guess, answer) => {
		expect(new Turn(guess, cardFor(answer)).isCorrect).toBe(false);
	});

	test('part of the answer is said to be that', () => {
		expect(new Turn('panda', cardFor('red panda')).verdict.isPartial).toBe(true);
	});

	test('listed alternatives count, and so do the parts of an any-part deck', () => {
		expect(outcome('Burma', 'Myanmar', {also: ['Burma']})).toBe('right');
		expect(outcome('to demean', 'to lower; to demean', {rules: {anyPart: true}})).toBe('right');
		expect(outcome('1', '1,000', {rules: {anyPart: true}})).toBe('wrong');
	});
});

describe('within a deck', () => {
	test("another card's answer is no slip, and the verdict names that card", () => {
		expect(outcome('Zorblat', 'Zorblatt')).toBe('slip');
		expect(gradeInDeck('Zorblat', ['Zorblatt', 'Zorblat'])).toMatchObject({
			outcome: 'close',
			answersInstead: 'Question 1',
		});
	});

	test('case counts only between answers that differ by nothing else', () => {
		expect(gradeInDeck('N', ['n', 'N', 'dd']).outcome).toBe('close');
		expect(gradeInDeck('DD', ['dd', 'n', 'N']).outcome).toBe('right');
	});

	test('cards with the very same question accept each other', () => {
		const cards = [new Card('to be', 'ser', 'Verbs'), new Card('to be', 'estar', 'Verbs')];
		expect(createGrader(cards)('estar', cards[0]).outcome).toBe('right');
	});

	test("a policy that is given overrides the deck's", () => {
		expect(gradeInDeck('Canbera', ['Canberra'], {rules: {grading: 'fair'}, policy: 'strict'}).outcome).toBe('close');
	});
});

test.each([
	['strict', '¿cómo estás', '¿Cómo estás?', 'right'],
	['strict', 'cafe', 'café', 'close'],
	['strict', 'leau', "l'eau", 'close'],
	['strict', 'color', 'colour', 'close'],
	['exact', ' ls -l ', 'ls -l', 'right'],
	['exact', 'cafe\u0301', 'café', 'right'],
	['exact', 'LS -l', 'ls -l', 'close'],
	['exact', 'ls  -l', 'ls -l', 'close'],
	['fair', 'git init', '`git init`', 'right'],
	['fair', 'Git init', '`git init`', 'close'],
])('%s: %j for %j is %s', (grading, guess, answer, expected) => {
	expect(outcome(guess, answer, {rules: {grading}})).toBe(expected);
});

describe('for any text', () => {
	const text = fc.oneof(fc.string({unit: 'grapheme'}), fc.string({unit: 'binary'}), fc.string());
	const grading = fc.constantFrom('fair', 'strict', 'exact');

	test('an answer is right for itself, in either Unicode form', () => {
		fc.assert(
			fc.property(text, grading, (answer, grading) => {
				fc.pre(/[\p{L}\d]/u.test(answer));
				expect(outcome(` ${answer.normalize('NFD')} `, answer, {rules: {grading}})).toBe('right');
			}),
		);
	});

	test('grading gives a verdict, and a blank is never right', () => {
		fc.assert(
			fc.property(text, text, grading, (guess, answer, grading) => {
				expect(outcome(guess, answer, {rules: {grading}})).toMatch(/^(?:right|slip|close|wrong)$/);
				expect(outcome(' ', answer, {rules: {grading}})).toBe('wrong');
			}),
		);
	});

	test('a paste of 10,000 characters is graded', () => {
		for (const unit of ['a', 'word ', '(', '"', '*', '1,', '語']) {
			expect(outcome(unit.repeat(10_000 / unit.length), 'Paris')).toBe('wrong');
		}
		expect(outcome(`${'word '.repeat(2000)}recieve`, `${'word '.repeat(2000)}receive`)).toBe('slip');
	});
});
