import {expect, test} from 'vitest';
import {workbook} from '../support/workbook.js';
import {read} from './read.js';

const header = '|Question|Answer|\n|-|-|\n';

test.each([
	['a workbook', 'd.xlsx', () => workbook({Sheet1: Array.from({length: 200_001}, () => [1])}), '200,000 rows'],
	['a Logseq page', 'd.md', () => `- q #card\n${'- a\n'.repeat(200_000)}`, '200,000 blocks'],
	['a long table', 'd.md', () => header + '|a|b|\n'.repeat(170_000), '500,000 bars'],
	['a wide table', 'd.md', () => header + '|'.repeat(500_000), '500,000 bars'],
])('%s past its limit is refused by name', (_, name, contents, limit) => {
	const {cards, deck} = read(name, contents());
	expect(cards.length).toBe(0);
	expect(deck.whyNoDeck).toEqual(undefined);
	expect(deck.problems[0].message).toContain(limit);
});

test('the cards beside a table that is too large are kept', () => {
	expect(read('d.md', `${header}${'|'.repeat(500_000)}\n\nQ: a\nA: 1\n`)).toMatchObject({
		cards: ['a|1|d'],
		problems: ['1 error'],
	});
});
