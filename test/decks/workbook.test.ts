import {readFileSync} from 'node:fs';
import {zipSync} from 'fflate';
import {expect, test} from 'vitest';
import {addNote} from '../../source/decks/add.js';
import {changeNote} from '../../source/decks/edit.js';
import {workbook} from '../support/workbook.js';
import {read} from './read.js';

test('each sheet that holds cards is a category, and the others are named', () => {
	const sheets = {
		Notes: [['How to use this file']],
		Pets: [['My words'], ['', 'English', 'Spanish'], ['', 'dog', 'perro'], ['', 'cat']],
		Food: [['bread', 'pan']],
		Grid: [
			['', 'to be', 'to go'],
			['I', 'soy', 'voy'],
		],
		Hidden: [['secret', 'x']],
	};
	const {cards, deck} = read('d.xlsx', workbook(sheets));
	expect(cards).toEqual(['dog|perro|Pets', 'bread|pan|Food']);
	expect(deck.problems).toMatchObject([
		{line: 1, message: expect.stringContaining('sheet "Grid": not read')},
		{line: 4, message: expect.stringContaining('sheet "Pets": no answer for "cat"')},
	]);
});

test.each([
	[{value: 7, format: '000'}, '007'],
	[{value: 0.25, format: 9}, '25%'],
	[{value: 45_000, format: 14}, '2023-03-15'],
	[{value: 45_000, format: 'd mmmm yyyy'}, '15 March 2023'],
	[{value: 45_000 - 1462, format: 14}, '2023-03-15', 'date1904="1"'],
	[0.1 + 0.2, '0.3'],
	[123_456_789_012, '123456789012'],
	[{xml: 't="b"><v>1</v>'}, 'TRUE'],
	[{xml: 't="str"><f>A1</f><v>a &amp; b</v>'}, 'a & b'],
	[{xml: 't="inlineStr"><is><r><t>漢</t></r><r><t>字_x000D_\nx</t></r><rPh><t>かんじ</t></rPh></is>'}, '漢字\nx'],
])('the cell %j is read as it is shown', (cell, shown, properties) => {
	expect(read('d.xlsx', workbook({Sheet1: [['a', cell]]}, properties)).cards).toEqual([`a|${shown}|d`]);
});

test('a bold first row is a header, and a merged cell holds for its rows', () => {
	const head = ['Muscle', 'Nerve', 'Topic'].map(value => ({value, isBold: true}));
	const rows = [head, ['Deltoid', 'Axillary', 'Arm'], ['Triceps', 'Radial'], '<mergeCell ref="C2:C3"/>'];
	expect(read('d.xlsx', workbook({Sheet1: rows})).cards).toEqual(['Deltoid|Axillary|Arm', 'Triceps|Radial|Arm']);
});

test('a workbook is never written to, under any name', () => {
	for (const name of ['d.xlsx', 'd.csv']) {
		const bytes = Buffer.from(workbook({Sheet1: [['a', '1']]}));
		const {deck} = read(name, bytes);
		expect(() => changeNote(deck.cards[0], {question: 'b', answer: '2', category: ''})).toThrow(name);
		expect(() => addNote(deck.path, {question: 'b', answer: '2', category: ''})).toThrow(name);
		expect(readFileSync(deck.path)).toEqual(bytes);
	}
});

test('one that unpacks past the limit is refused', () => {
	const bomb = zipSync({'xl/workbook.xml': Buffer.alloc(101 * 1024 * 1024, ' ')}, {level: 1});
	expect(read('d.xlsx', bomb).deck.problems[0].message).toContain('limit of 100 MB');
});
