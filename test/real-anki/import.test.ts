import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {default_w} from 'ts-fsrs';
import {describe, expect, test, vi} from 'vitest';
import {openProfile} from '../support/profile.js';
import {Anki, nextSecond} from './anki.js';
import {Here, progressOf} from './here.js';

function imported(anki, ...exportOptions) {
	const here = new Here();
	here.import(anki.export(...exportOptions));
	return here;
}

const sidesIn = here => here.cards().map(({card}) => `${card.question} → ${card.answer}`);

function stockCollection() {
	return new Anki()
		.do('configure', {fsrs: true})
		.add(['heart', 'cor'], {deck: 'Latin::Body', tags: ['exam', 'organ::chest']})
		.add(['dog', 'canis'], {deck: 'Latin', type: 'Basic (and reversed card)'})
		.add(['cat', 'feles', 'y'], {deck: 'Latin', type: 'Basic (optional reversed card)'})
		.add(['bird', 'avis'], {deck: 'Latin', type: 'Basic (optional reversed card)'})
		.add(['fish', 'piscis'], {deck: 'Latin', type: 'Basic (type in the answer)'})
		.add(['{{c1::Lima}} is in {{c2::Peru}}', 'On the coast'], {deck: 'Maps', type: 'Cloze'})
		.answer('heart', 3, 9)
		.answer('heart', 3, 9)
		.answer('heart', 4, 3)
		.answer('dog card:2', 1)
		.answer('Lima card:1', 4, 2)
		.do('set_due', {search: 'bird', days: 1})
		.do('suspend', {search: 'fish'});
}

const stockSides = [
	'Lima is in [...] → Peru',
	'[...] is in Peru → Lima',
	'bird → avis',
	'canis → dog',
	'cat → feles',
	'dog → canis',
	'feles → cat',
	'fish → piscis',
	'heart → cor',
];

test.each([
	['a.apkg', false],
	['a.apkg', true],
	['a.colpkg', false],
	['a.colpkg', true],
])('the stock note types come with their queue from %s, for older versions: %s', (name, legacy) => {
	const anki = stockCollection();
	const here = imported(anki, name, legacy);
	const theirs = anki.cards().map(card => ({...card, question: card.question.replace(/ \[\[type:.*/, '')}));
	expect(sidesIn(here).sort()).toEqual(stockSides);
	expect(progressOf(here.cards())).toEqual(progressOf(theirs));
	const heart = here.cards().find(({card}) => card.answer === 'cor');
	expect(heart).toMatchObject({card: {category: 'Body', tags: ['exam', 'organ::chest']}, answers: {0: {ms: 3000}}});
	expect(heart.stability).toBeCloseTo(theirs[0].stability, 2);
});

test("Anki's text export makes the same cards as its package", () => {
	const here = new Here({'notes.txt': readFileSync(stockCollection().export('notes.txt'))});
	expect(sidesIn(here).sort()).toEqual(stockSides);
});

describe('an odd note type shows what Anki shows', () => {
	test.each([
		['special fields', '{{A}} {{Tags}} {{Card}} {{Type}} {{Subdeck}}', '{{B}}', ['a', 'b'], 'b'],
		['a section in a comment', '{{A}}', '<!-- {{#C}} -->{{B}}<!-- {{/C}} -->', ['a', 'b', ''], 'b'],
		['a tag in a comment', '{{A}}<!-- {{#C}} -->', '{{B}}<!-- {{C}} -->', ['a', 'b', 'c'], 'b'],
		['other marks', '{{=<% %>=}}<%A%>', '{{=<% %>=}}<%B%>', ['a', 'b'], 'b'],
		['a hard space', '{{A}}{{#C}} filled{{/C}}{{^C}} empty{{/C}}', '{{B}}', ['a', 'b', '&nbsp;'], 'b'],
		['a break alone', '{{A}}{{#C}} filled{{/C}}{{^C}} empty{{/C}}', '{{B}}', ['a', 'b', '<br>'], 'b'],
		['a word that is its own answer', '{{A}}', '{{A}}<hr id=answer>{{B}}', ['Hotel', 'Hotel'], 'Hotel'],
		['a list', '{{A}}', '{{B}}', ['a', '<ol><li>one</li><li>two</li></ol>'], '1. one\n2. two'],
		['two cloze fields', '{{cloze:A}} {{cloze:B}}', '{{cloze:A}}', ['x {{c1::y}}', 'y is {{c2::z}}'], 'y'],
		['a gap with a comma', '{{cloze:A}}', '{{cloze:A}}', ['x {{c1,::a}}'], 'a'],
	])('%s', (_, front, back, fields, answer) => {
		const anki = new Anki()
			.do('add_type', {name: 'Odd', fields: ['A', 'B', 'C'], front, back, cloze: front.includes('cloze:')})
			.add(fields, {type: 'Odd', deck: 'Top::Sub', tags: ['tag']});
		const cards = imported(anki).cards();
		expect(cards.map(({card}) => card.question)).toEqual(anki.cards().map(({question}) => question));
		expect(cards[0].card.answer).toBe(answer);
	});
});

test.each([true, false])('a reset card goes on from its new start, with FSRS: %s', fsrs => {
	const anki = new Anki().do('configure', {fsrs}).add(['a', 'b']);
	for (const daysAgo of [900, 880, 800, 500]) anki.answer('a', 4, daysAgo);
	anki.do('forget', {search: 'a'}).answer('a', 3).answer('a', 3);
	const here = imported(anki);
	here.answer('b', 3);
	expect(here.cards()[0].dueIn).toBeLessThan(10);
});

test('renumbered cards bring no review twice', () => {
	const anki = stockCollection();
	const here = imported(anki);
	const before = progressOf(here.cards());
	expect(here.import(anki.do('renumber').export())).toContain('Imported 0 cards and 0 reviews.');
	expect(progressOf(here.cards())).toEqual(before);
});

test('a due date follows Anki there and back, until the card is reviewed here', async () => {
	const anki = new Anki().add(['a', 'b']).answer('a', 4, 5);
	const here = new Here();
	let path = '';
	for (const days of [3, 8, 3]) {
		path = anki.do('set_due', {search: 'a', days}).export();
		here.import(path);
		expect(here.cards()[0].dueIn).toBe(days);
		await nextSecond();
	}
	here.answer('b', 4);
	const {dueIn} = here.cards()[0];
	here.import(path);
	expect(dueIn).toBeGreaterThan(3);
	expect(here.cards()[0].dueIn).toBe(dueIn);
});

test.each([
	['Pacific/Auckland', 480],
	['America/Los_Angeles', -720],
	['Asia/Kolkata', 600],
])("due days are Anki's in %s, for a collection made %i minutes west", (zone, west) => {
	vi.stubEnv('TZ', zone);
	const anki = new Anki().do('backdate', {days: 100, minutes_west: west}).add(['a', 'b']);
	anki.do('set_due', {search: 'a', days: 6});
	expect(imported(anki).cards()[0].dueIn).toBe(6);
});

test.each([false, true])('limits, retention and parameters come along, for older versions: %s', legacy => {
	const weights = default_w.with(2, 4.5);
	const anki = new Anki().add(['a', 'b'], {deck: 'Exam'});
	anki.do('set_options', {deck: 'Exam', new: 7, reviews: 70, retention: 0.85, weights});
	const text = readFileSync(join(imported(anki, 'a.apkg', legacy).folder, 'Exam.md'), 'utf8');
	expect(text).toContain('newPerDay: 7\nreviewsPerDay: 70\nretention: 0.85\n');
	expect(openProfile().progress.scheduler.parameters[2]).toBe(4.5);
});
