import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {parse} from '../../source/content/parse.js';
import {changeNote} from '../../source/decks/edit.js';
import {decksAt, openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';
import {workbook} from '../support/workbook.js';
import {read} from './read.js';

const crowdAnki = JSON.stringify({
	__type__: 'Deck',
	name: 'Words',
	note_models: [
		{
			crowdanki_uuid: 'm',
			flds: [{name: 'Rank'}, {name: 'Word'}, {name: 'Meaning'}],
			tmpls: [{qfmt: '{{Word}}', afmt: '{{Meaning}}'}],
		},
	],
	notes: [],
	children: [{name: 'Pets', notes: [{fields: ['1', '<b>dog</b>', 'perro'], note_model_uuid: 'm', tags: []}]}],
});

test.each([
	['a reading with no header', 'd.tsv', '山\tやま\tmountain\n川\tかわ\triver', ['山|mountain|d', '川|river|d']],
	['a reading as the answer', 'd.tsv', '山\tやま\tNature\n川\tかわ\tNature', ['山|やま|Nature', '川|かわ|Nature']],
	['a column of tags', 'd.csv', 'front,back,tags\na,1,Genki Genki_Ln.9 JLPT', ['a|1|d']],
	['tags with no header', 'd.csv', 'a,1,Genki Genki_Ln.9 JLPT', ['a|1|d']],
	[
		"Anki's header from a spreadsheet",
		'd.csv',
		'#separator:Comma,,\n#html:true,,\n#tags column:3,,\n<b>a</b>,1,one',
		['a|1|one'],
	],
	[
		'HTML',
		'd.json',
		'[{"front": "<p>List of <code>vector<int></code></p>", "back": "<b>ints</b>"}]',
		['List of `vector<int>`|ints|d'],
	],
	[
		'tags as answers',
		'd.json',
		'[{"front": "Break?", "back": "<br>"}, {"front": "Bold?", "back": "<b></b>"}]',
		['Break?|<br>|d', 'Bold?|<b></b>|d'],
	],
	['a deck about HTML', 'd.json', '[{"front": "Bold in HTML?", "back": "<b>hi</b>"}]', ['Bold in HTML?|<b>hi</b>|d']],
	['a tag in a sentence', 'd.json', '[{"front": "What does <br> do?", "back": "a"}]', ['What does <br> do?|a|d']],
	['a text with gaps', 'd.json', '[{"id": 1, "text": "{{c1::Lima}} is big"}]', ['[...] is big|Lima|d']],
	['an unknown key', 'd.json', '[{"id": "x", "land": "Peru", "answer": "Lima"}]', ['Peru|Lima|d']],
	['CrowdAnki', 'd.json', crowdAnki, ['dog|perro|Pets']],
	[
		'several answers',
		'd.csv',
		'# columns: question, question, answer, answer\nVerb,Tense,yo,tú\ntener,now,tengo,tienes\nir,now,,vas',
		['tener · now (yo)|tengo|d', 'tener · now (tú)|tienes|d', 'ir · now (tú)|vas|d'],
	],
])('%s is read', (_, name, content, cards) => {
	expect(read(name, content)).toMatchObject({cards, problems: []});
});

test('the cells of a row are siblings', () => {
	const settings = JSON.stringify({columns: {question: 'Infinitive', answer: ['yo', 'tú']}});
	const folder = scratch({'.flashcards.json': settings, 'd.csv': 'Infinitive,yo,tú\ntener,tengo,tienes\nir,voy,vas'});
	expect(playThrough(startGame(openProfile(), folder))).toEqual(['tener (yo)', 'ir (yo)']);
});

test('an edit keeps the HTML of a JSON card', () => {
	const {deck} = read('d.json', '[{"front": "a", "back": "teh <b>heart</b>"}]');
	changeNote(deck.cards[0], {question: 'a', answer: 'the heart', category: ''});
	expect(readFileSync(deck.path, 'utf8')).toContain('"the <b>heart</b>"');
});

test("a workbook's raised letters and East Asian formats are read as they are shown", () => {
	const raised = {
		xml: 't="inlineStr"><is><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>6</t></r><r><t> g</t></r></is>',
	};
	const rows = [
		['a', raised],
		['b', {value: 0.5625, format: 32}],
		['c', {value: 0.5625, format: 35}],
		['d', {value: 45_487, format: 56}],
	];
	expect(read('d.xlsx', workbook({Sheet1: rows})).deck.cards.map(card => card.answer)).toEqual([
		'10⁶ g',
		'13:30',
		'13:30:00',
		'7月14日',
	]);
});

test.each(['d.md', 'd.txt'])('RemNote in %s is named, and gives no cards', name => {
	const {deck} = read(
		name,
		'- Cells\n    - What makes ATP, mostly?―mitochondria\n    - Ribosome↔builds proteins\n    - Golgi―packs, ships',
	);
	expect(deck.cards).toEqual([]);
	expect(deck.problems[0].message).toEqual(expect.stringMatching(/RemNote.*flashcards import/));
});

test('a text with gaps that lacks its marker gets a warning, and a link does not', () => {
	const text =
		'C: [Cows] make milk.\n\n---\n\nBees make [honey].\nSee [this](x.md) and [1].\n\nQ: a\nA: 1\n\nHens lay [eggs].\n\nC: [Ewes] bleat.\n\nOwls [hoot].\n';
	expect(read('d.md', text).problems).toEqual(['5 warning', '11 warning', '15 warning']);
});

test('a formula may end in a command and its space', () => {
	expect(parse('$I = \\lbrack MR^2\\rbrack $')).toMatchObject([{kind: 'maths'}]);
});

test('history follows a card that its settings make read in another way', () => {
	const profile = openProfile();
	const folder = scratch({'d.csv': 'France?,Rome,Paris,B\n'});
	playThrough(startGame(profile, folder));
	writeFileSync(join(folder, '.flashcards.json'), '{"columns": ["question", "option", "option", "answer"]}');
	profile.reloadSettings();
	expect(decksAt(profile, folder)[0].cards[0].answer).toBe('Paris');
	expect(statsAt(profile, folder)).toMatchObject({new: 0, reviews: 1});
});

const id = '11111111-2222-3333-4444-555555555555';

test.each([
	['a line like our markers', '- Drive? #card\n  - C\n- Notes\n  C: is a drive\n\nQ: a\nA: 1', ['Drive?|C', 'a|1']],
	['tags against their words', '- DNS?#card\n  - names\n- NTP #card:\n  - time', ['DNS?|names', 'NTP|time']],
	['a gap in a child', '- Ports #card\n  - DNS is {{cloze 53}}', ['Ports\nDNS is [...]|53']],
	['a block of another page', `- What? #card\n  - ((${id}))`, ['What?|The answer']],
	['a quote', '- Who? #card\n  - #+BEGIN_QUOTE\n    - I think\n    #+END_QUOTE', ['Who?|>   - I think']],
	['a tag in code', '- Use `#card` here\n  - no\n- ```css\n  #card {}\n  ```\n  - no\n- a #card\n  - 1', ['a|1']],
])('a Logseq page with %s is read', (_, text, cards) => {
	const folder = scratch({'logseq/config.edn': '{}', 'pages/d.md': text, 'pages/e.md': `- The answer\n  id:: ${id}`});
	expect(decksAt(openProfile(), folder)[0].cards.map(({question, answer}) => `${question}|${answer}`)).toEqual(cards);
});

test("one bullet with #card doesn't hide the plugin's cards", () => {
	expect(read('d.md', '#flashcards\n- see #card\n\na::1').cards).toEqual(['a|1|d']);
});
