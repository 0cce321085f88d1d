import fc from 'fast-check';
import {expect, test} from 'vitest';
import {optionMaker} from '../../source/games/choice.js';
import {Card, createGrader} from '../../source/index.js';
import {
	isRightPick,
	labelsOf,
	needsOptions,
	ownOptionsOf,
	picksIn,
	refersToOthers,
} from '../../source/model/options.js';
import {seededRandom} from '../../source/model/random.js';

const quizCard = (options, ...right) =>
	new Card('?', right[0], '', {options, also: right.slice(1), wrong: options.filter(one => !right.includes(one))});

test.each([
	'All of the above',
	'None of these.',
	'all the above are correct',
	'Both A and B',
	'A, B and D',
	'(a) or (c)',
	'1 and 3 only',
	'Neither',
	'Todas las anteriores',
	'Aucune de ces réponses',
])('"%s" refers to other options', option => {
	expect(refersToOthers(option)).toBe(true);
});

test.each(['All Saints', 'Both houses of Parliament', 'Vitamin A', '1,5', 'A bat', 'None shall pass', 'E'])(
	'"%s" stands by itself',
	option => {
		expect(refersToOthers(option)).toBe(false);
	},
);

test('options are shuffled, unless one refers to the others', () => {
	const ordersOf = card =>
		new Set(Array.from({length: 20}, (_, seed) => ownOptionsOf(card, seededRandom(seed)).join()));
	expect(ordersOf(quizCard(['x', 'y', 'z'], 'x')).size).toBeGreaterThan(3);
	expect([...ordersOf(quizCard(['x', 'Both A and C', 'z'], 'x'))]).toEqual(['x,Both A and C,z']);
});

test('in a list of wrong answers, those that refer to others go last, and the rest keep their order', () => {
	const card = new Card('?', 'Both A and B', '', {wrong: ['None of the above', 'Robin', 'Penguin']});
	expect(ownOptionsOf(card, seededRandom(1))).toEqual(['Robin', 'Penguin', 'Both A and B', 'None of the above']);
});

test('the answer to a card with wrong answers is not always in one place', () => {
	const places = Array.from({length: 20}, (_, n) =>
		ownOptionsOf(new Card(`${n}?`, 'x', '', {wrong: ['y', 'z']})).indexOf('x'),
	);
	expect(new Set(places)).toEqual(new Set([0, 1, 2]));
});

test('an option that refers to others is never lent to another question', () => {
	const cards = [
		new Card('a?', 'Lima', ''),
		new Card('b?', 'Oslo', ''),
		quizCard(['x', 'y', 'All of the above'], 'All of the above'),
	];
	const optionsFor = optionMaker(() => cards, createGrader(cards), 1);
	expect(optionsFor(cards[0], 1).toSorted()).toEqual(['Lima', 'Oslo']);
});

test('a card with wrong answers needs them only if its question points at them', () => {
	expect(needsOptions(new Card('Which of these is a bird?', 'Robin', '', {wrong: ['Bat']}))).toBe(true);
	expect(needsOptions(new Card('Capital of Peru?', 'Lima', '', {wrong: ['Cusco']}))).toBe(false);
});

test.each([
	[['x', 'y', 'z'], '1 2 3'],
	[['x', 'y', 'Both A and B'], 'A B C'],
	[['x', 'y', '1 and 2'], '1 2 3'],
	[['3', '2', '1'], 'A B C'],
])('%j are labelled %s', (options, labels) => {
	expect(labelsOf(options).join(' ')).toBe(labels);
});

test.each([
	['1, 3', true],
	['3 1', true],
	['13', true],
	['a, C', true],
	['whale and bat', true],
	['1', false],
	['Whale', false],
	['whale', false],
	['1,2,3', false],
	['1, 3, 7', false],
])('of several right options, "%s" is right: %s', (line, isRight) => {
	const card = quizCard(['Whale', 'Shark', 'Bat'], 'Whale', 'Bat');
	expect(isRightPick(card, picksIn(line, card, card.options))).toBe(isRight);
});

test('whatever the options, a label names its own, and a digit that is an option names that', () => {
	const options = fc.uniqueArray(fc.constantFrom('1', '2', '3', '4', '9', 'x', 'y', 'A and B'), {
		minLength: 2,
		maxLength: 5,
	});
	fc.assert(
		fc.property(options, written => {
			const card = quizCard(written, written[0]);
			const named = names => names.flatMap(name => picksIn(name, card, written));
			expect(named(labelsOf(written))).toEqual(written);
			expect(named(written)).toEqual(written);
		}),
	);
});
