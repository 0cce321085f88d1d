import {describe, expect, test} from 'vitest';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {Card, createGrader} from '../../source/index.js';
import {languageOf} from '../../source/model/languages.js';
import {scratchFile} from '../support/scratch.js';

const decks = {
	es: ['la ventana', 'buenos días', 'cocinar', 'el niño', 'la canción', 'papá', 'papa'],
	de: ['die Zeitung', 'der Schlüssel', 'das Fenster', 'schlafen'],
	fr: ['la fenêtre', 'le château', 'une table', 'le chat', 'le pain'],
	ru: ['книга', 'собака', 'окно'],
	zh: ['nǐ hǎo', 'xièxie', 'Zhōngguó', 'wǒ'],
	drugs: ['Amoxicillin', 'Metoprolol', 'Lisinopril', 'Omeprazole', 'Atorvastatin', 'Furosemide'],
	none: [],
};

function grade(deck, guess, answer, {question = '?', ...rules} = {}) {
	const cards = [
		new Card(question, answer, 'Any', {rules}),
		...decks[deck].map((other, index) => new Card(`Word ${index}`, other, 'Any')),
	];
	const {outcome, doubt, check} = createGrader(cards)(guess, cards[0]);
	return doubt ? (check ?? doubt) : outcome;
}

test.each([
	['es', 'adios', 'adiós', 'slip'],
	['es', 'adios', 'Adiós', 'slip'],
	['es', 'hablo', 'habló', 'accents'],
	['es', 'si', 'sí', 'accents'],
	['es', 'manana', 'mañana', 'accents'],
	['es', 'papa', 'papá', 'accents'],
	['es', 'mi papa', 'mi papá', 'accents'],
	['es', 'trabjaar', 'trabajar', 'slip'],
	['es', 'pero', 'perro', 'spelling'],
	['es', 'trabahar', 'trabajar', 'spelling'],
	['es', 'hablas', 'hablan', 'close'],
	['es', 'cocinar', 'cocenar', 'close'],
	['es', 'mano', 'la mano', 'article'],
	['es', 'el mano', 'la mano', 'close'],
	['es', 'la leche', 'leche', 'right'],
	['es', 'yo habla mucho', 'yo hablo mucho', 'close'],
	['de', 'die Universitat', 'die Universität', 'accents'],
	['de', 'das Worterbuch', 'das Wörterbuch', 'accents'],
	['de', 'die Strasse', 'die Straße', 'right'],
	['de', 'Gruesse', 'Grüße', 'right'],
	['de', 'komen', 'kommen', 'slip'],
	['de', 'blieben', 'bleiben', 'spelling'],
	['fr', 'le coeur', 'le cœur', 'right'],
	['fr', 'hopital', 'hôpital', 'slip'],
	['fr', 'mange', 'mangé', 'accents'],
	['fr', 'eau', "l'eau", 'article'],
	['fr', 'poison', 'poisson', 'spelling'],
	['ru', 'елка', 'ёлка', 'right'],
	['ru', 'молоко', 'молоко́', 'right'],
	['ru', 'мо́локо', 'молоко́', 'close'],
	['ru', 'чай', 'чаи', 'close'],
	['zh', 'zai4 jian4', 'zàijiàn', 'right'],
	['zh', 'nv3', 'nǚ', 'right'],
	['zh', 'zai4jian3', 'zàijiàn', 'close'],
	['zh', 'záijiàn', 'zàijiàn', 'close'],
	['zh', 'zaijian', 'zàijiàn', 'accents'],
	['none', 'inu', 'いぬ', 'right'],
	['none', 'konnichiwa', 'こんにちは', 'right'],
	['none', 'keeki', 'ケーキ', 'right'],
	['none', 'toukyou', 'Tōkyō', 'right'],
	['none', 'ine', 'いぬ', 'wrong'],
	['none', 'بيت', 'بَيْت', 'right'],
	['none', 'بُيت', 'بَيْت', 'close'],
	['none', 'ספר', 'סֵפֶר', 'right'],
	['drugs', 'penicilin', 'Penicillin', 'slip'],
	['drugs', 'hyperkalemia', 'hyperkalaemia', 'right'],
	['drugs', 'ciprofloxasin', 'ciprofloxacin', 'slip'],
	['drugs', 'hypokalemia', 'Hyperkalemia', 'close'],
	['drugs', 'tracheotomy', 'Tracheostomy', 'close'],
	['drugs', 'iliocecal', 'Ileocecal', 'close'],
	['drugs', 'prednisolone', 'prednisone', 'close'],
])('in %s, %j for %j is %s', (deck, guess, answer, expected) => {
	expect(grade(deck, guess, answer)).toBe(expected);
});

describe('values', () => {
	test.each([
		['5 milliwatts', '5 mW'],
		['0.25 g', '250 mg'],
		['9.8 meters per second squared', '9.8 m/s²'],
		['20 degrees celsius', '20 °C'],
		['3 ghz', '3 GHz'],
		['5 ug/ml', '5 µg/mL'],
		['3,14', '3.14'],
		['1.5', '1½'],
		['half', '50%'],
		['25 percent', '25%'],
		['between 4 and 6', '4–6'],
		['14 July 1789', 'July 14, 1789'],
		['1789-07-14', '14th of July 1789'],
		['44 BCE', '44 BC'],
		['1.6e-19 C', '1.6 × 10⁻¹⁹ C'],
		['2000000', '2 million'],
		['Na+', 'Na<sup>+</sup>'],
		['SO4^2-', 'SO₄²⁻'],
		['alpha helix', 'α-helix'],
		['O(n log n)', String.raw`$O(n \log n)$`],
		['3^(k+2)', '$3^{k+2}$'],
		['2^(n+1)', '2<sup>n+1</sup>'],
		['a_(n+1)', '$a_{n+1}$'],
		['sqrt(2)', String.raw`$\sqrt{2}$`],
		['1/2 mv^2', String.raw`$\frac{1}{2}mv^2$`],
		['cos(x)', String.raw`$\cos x$`],
		['H2O -> H+ + OH-', 'H₂O → H⁺ + OH⁻'],
		['120/80 mmHg', '120/80 mm Hg'],
		['1500s', '1500’s'],
	])('%j is right for %j', (guess, answer) => {
		expect(grade('none', guess, answer)).toBe('right');
	});

	test.each([
		['5 MW', '5 mW', 'unit'],
		['5 mw', '5 MW', 'unit'],
		['a 5 MW laser', 'a 5 mW laser', 'unit'],
		['250', '250 mg', 'unit'],
		['44 AD', '44 BC', 'wrong'],
		['3^k+2', '$3^{k+2}$', 'wrong'],
		['2^n+1', '2ⁿ⁺¹', 'wrong'],
		['e^2x', '$e^{2x}$', 'wrong'],
		['a_n+1', '$a_{n+1}$', 'wrong'],
		['7', '007', 'wrong'],
		['3/2', '120/80', 'wrong'],
		['1.10', '1.1.0', 'wrong'],
		['4/7/1776', '7/4/1776', 'wrong'],
	])('%j for %j is no more than %s', (guess, answer, expected) => {
		expect(grade('none', guess, answer).replace('close', 'wrong')).toBe(expected);
	});

	test('the question may give the unit, and its own number is no answer', () => {
		expect(grade('none', '100', '100 °C', {question: 'Water boils at how many degrees Celsius?'})).toBe('right');
		expect(grade('none', '3/4', '0.75', {question: 'Write 3/4 as a decimal.'})).toBe('wrong');
	});
});

test.each([
	['big', 'big; large', '?', 'right'],
	['large', 'big / large', '?', 'right'],
	['run', 'to run', '?', 'right'],
	['Nile', 'Nile River', 'Which river is longest?', 'right'],
	['Nile river', 'Nile', 'Which river is longest?', 'right'],
	['North', 'North Korea', 'North or South Korea?', 'judge'],
	['van Gogh', 'Vincent van Gogh', 'Who painted it?', 'right'],
	['Paris', 'Notre-Dame de Paris', 'Which church?', 'judge'],
	['blue, red and green', 'red, green, blue', 'Which colours?', 'right'],
	['blue, red, green', 'red, green, blue', 'Name them in order.', 'close'],
	['red', 'red, green, blue', 'Name all three.', 'close'],
	['b, a, d, c', 'a, b, c, d', '![](labels.png)', 'judge'],
	['coulomb', 'Coulomb (C)', '?', 'right'],
	['three', 'three (3)', '?', 'right'],
	['salt, oil, and vinegar', 'salt, oil, & vinegar', '?', 'right'],
	['yardang', 'A yardang', '?', 'right'],
	['naive', 'naïve', '?', 'right'],
	['joins lists', 'combines two lists', '?', 'judge'],
	['large', 'big, large', '?', 'judge'],
	['left ventricle', 'right ventricle', '?', 'wrong'],
	['12 months', '24 months', '?', 'wrong'],
	['George Bush', 'George Washington', '?', 'wrong'],
	['affect', 'effect', '?', 'close'],
])('%j for %j, asked %j, is %s', (guess, answer, question, expected) => {
	expect(grade('none', guess, answer, {question})).toBe(expected);
});

test.each(['strict', 'exact'])('%s has no doubts', grading => {
	expect(grade('es', 'hablo', 'habló', {grading})).toBe('close');
	expect(grade('none', 'big', 'big, large', {grading})).toBe('close');
});

test('a word that the deck has with and without a capital is one word, but for German', () => {
	const outcome = (words, rules) => {
		const cards = words.map((word, index) => new Card(`Word ${index}`, word, 'Any', {rules}));
		return createGrader(cards)(words[1], cards[0]).outcome;
	};
	expect(outcome(['Altimeter', 'altimeter'])).toBe('right');
	expect(outcome(['Essen', 'essen'], {language: 'de'})).toBe('close');
});

test.each([
	['# language: Dutch\nhond,dog\nvrouw,woman\nwinkel,shop', ['nl', 'en']],
	['# language: de, fr\nArm,bras', ['de', 'fr']],
	['Italian,English\npane,bread', ['it', 'en']],
	['dog,cão\nsong,canção\nwife,mulher\nwork,trabalho', ['en', 'pt']],
	['Burkina Faso,Ouagadougou\nFrance,Paris\nColombia,Bogotá\nPeru,Lima', ['en', 'en']],
])('the sides of %j are in %j', (text, codes) => {
	const [card] = readDeckFile(scratchFile('a.csv', text)).cards;
	expect(['question', 'answer'].map(side => languageOf(card, side).code)).toEqual(codes);
});

test('in a deck that has both directions, each answer has its own language', () => {
	const pairs = [
		['window', 'la ventana'],
		['song', 'la canción'],
		['to cook', 'cocinar'],
		['child', 'el niño'],
	];
	const {cards} = readDeckFile(scratchFile('a.csv', pairs.flatMap(pair => [pair, pair.toReversed()]).join('\n')));
	expect(cards.slice(0, 2).map(card => languageOf(card, 'answer').code)).toEqual(['es', 'en']);
});
