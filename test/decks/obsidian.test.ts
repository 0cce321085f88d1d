import {readFileSync, writeFileSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {expect, test} from 'vitest';
import {textOf} from '../../source/content/parts.js';
import {readDeckFile} from '../../source/decks/deck-file.js';
import {changeNote} from '../../source/decks/edit.js';
import {defaultPlugin, isIgnored} from '../../source/decks/vault/vault.js';
import {Turn} from '../../source/index.js';
import {formatDay, today} from '../../source/support/day.js';
import {cardsOf, flashcards} from '../support/command.js';
import {decksAt, openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';
import {read} from './read.js';

const pluginFile = '.obsidian/plugins/obsidian-spaced-repetition/data.json';
const vault = (files, settings = {}) => scratch({[pluginFile]: JSON.stringify({settings}), ...files});
const cardsIn = folder =>
	decksAt(openProfile(), folder).flatMap(deck =>
		deck.cards.map(({question, answer, category}) => `${question}|${answer}|${category}`),
	);

test.each([
	['both ways', 'a:::1', ['a|1|d', '1|a|d']],
	[
		'several lines',
		'# H\nOne\ntwo\n?\nthree::3\n```\n\nx\n```\n<!--SR:!2020-01-01,1,250-->\nb\n??\n2\n\nProse',
		['One\ntwo|three::3\n```\n\nx\n```|H', 'b|2|H', '2|b|H'],
	],
	['a heading as the question', '# X\n\n## Why\n?\nSo', ['Why|So|X']],
	[
		'gaps',
		'# H\nA ==b;;hint== and\n==c== `==d==` x == y == z\n## I',
		['A [...] and\nc `==d==` x == y == z|b|H', 'A b and\n[...] `==d==` x == y == z|c|H'],
	],
	['gaps with one number', '==1;;a== ==2;;b== ==1;;c==', ['[...] b [...]|a, c|d', 'a [...] c|b|d']],
	[
		'tags as categories',
		'#flashcards/a/b\n# H\nq::1\n#flashcards/c r::2\ns::3 #flashcards/e ^abc123\n#flashcards\nt::4',
		['q|1|a/b', 'r|2|c', 's|3|e', 't|4|H'],
	],
	['no properties', 'status:: draft\nRated [score:: 5] today\nUse Box::new(x) or a::b::c\n\na::1', ['a|1|d']],
	['cards spaced like properties', 'status:: estado\ndog:: perro', ['status|estado|d', 'dog|perro|d']],
	['overlapping gaps', '==ash;;Mercury== ==has;;Venus==', ['[...] …|Mercury|d', 'Mercury [...]|Venus|d']],
	['a marker before a card on one line', 'Q: a::1\n\nQ: b::c\nA: 2', ['a|1|d', 'b::c|2|d']],
	['a gap that ends its line with a space', 'A is ==b ==\nmore', ['A is [...]\nmore|b|d']],
	['a short block id', 'Peru::Lima ^q1', ['Peru|Lima|d']],
	['options above a ?', 'Which?\nA: one\nC: three\n?\nC', ['Which?\nA: one\nC: three|C|d']],
	['a rule in an answer', 'a\n?\none\n---\ntwo\n\nb\n?\n2\n---\nc\n?\n3', ['a|one\n---\ntwo|d', 'b|2|d', 'c|3|d']],
	['a gap in a heading', '## The ==heart== pumps', ['The [...] pumps|heart|d']],
	['a gap in a formula', '$E = ==mc^2==$', ['$E = [...]$|mc^2|d']],
	[
		'a table after a blank line',
		'Which row?\n\n| a | b |\n| - | - |\n| 1 | 2 |\n?\nthe first',
		['Which row?\n\n| a | b |\n| - | - |\n| 1 | 2 ||the first|d'],
	],
	['a card after one of ours', 'Q: a\nA: 1\n\nb\n?\n2', ['a|1|d', 'b|2|d']],
])('a tagged note has %s', (_, text, cards) => {
	const folder = vault({'d.md': `---\ntags: [flashcards]\n---\n${text}`});
	expect(cardsIn(folder)).toEqual(cards);
	expect(readDeckFile(join(folder, 'd.md')).problems).toEqual([]);
});

test("a vault's separators, gap styles, tags and ignored folders are the plugin's", () => {
	const settings = {
		flashcardTags: ['#learn'],
		singleLineCardSeparator: ';;',
		singleLineReversedCardSeparator: ';;;',
		multilineCardSeparator: ',,',
		multilineCardEndMarker: '+++',
		clozePatterns: ['{{[123::]answer[::hint]}}'],
		noteFoldersToIgnore: ['**/old/**'],
	};
	const text = '#learn/x\na ;; 1\nkey:: value\n\nb\n,,\n2\n\nmore\n+++\n\n{{c::see}} ==d== $\\frac{{e}}{f}$';
	expect(cardsIn(vault({'d.md': text, 'a/old/e.md': text, 'f.md': '#flashcards\nz;;9'}, settings))).toEqual([
		'a|1|x',
		'b|2\n\nmore|x',
		'[...] ==d== $\\frac{{e}}{f}$|c|x',
	]);
});

test("in a vault an ordinary note is no deck, unless it has our markers or the plugin's folders are decks", () => {
	const files = {
		'note.md': 'mine:: thing\n\nA ==highlight==.\n\n| Term | Definition |\n|--|--|\n| a | b |',
		'ours.md': 'Q: a\nA: 1\n\n---\nA ==highlight==.',
	};
	expect(cardsIn(vault(files))).toEqual(['a|1|ours']);
	expect(cardsIn(vault(files, {convertFoldersToDecks: true}))).toHaveLength(5);
	expect(flashcards(['check', join(vault(files), 'note.md')]).stdout).toContain(
		'warning: a note without the tag #flashcards',
	);
});

test('a note that counted by its history in an earlier release goes on counting, by a setting', () => {
	const text = 'status:: draft\n\ndog::perro\ncat::gato';
	playThrough(startGame(openProfile(), scratch({'d.md': text}), {limit: 1}));
	const folder = vault({'d.md': text, 'other.md': 'sun::sol'});
	expect(cardsIn(folder)).toEqual([]);
	flashcards(['stats', folder]);
	expect(JSON.parse(readFileSync(join(folder, '.flashcards.json'), 'utf8'))).toEqual({
		decks: {'d.md': {colonCards: ['dog']}},
	});
	expect(cardsIn(folder)).toEqual(['dog|perro|d', 'cat|gato|d']);
});

test('for a learner who began with this release, history makes no line a card', () => {
	flashcards([scratch({'d.md': 'dog::perro'})], {input: 'perro\n'});
	expect(cardsOf(vault({'d.md': 'dog::perro', 'e.md': 'Q: a\nA: 1'}))).toHaveLength(1);
});

test.each([
	['**/old/**', ['Household/a.md', 'older/c.md']],
	['Household', ['older/c.md', 'x/old/b.md']],
])('the ignored folder %s leaves %j', (pattern, paths) => {
	const files = ['Household/a.md', 'x/old/b.md', 'older/c.md'].map(path => [path, '#flashcards\na::1']);
	const decks = decksAt(openProfile(), vault(Object.fromEntries(files), {noteFoldersToIgnore: [pattern]}));
	expect(decks.map(({found}) => found.relativePath)).toEqual(paths);
});

test('a folder is ignored in a vault at the top of a drive', () => {
	const root = resolve('/');
	const plugin = {...defaultPlugin, ignoredFolders: ['old']};
	expect(isIgnored({root, app: 'obsidian', plugin}, join(root, 'old', 'a.md'), [])).toBe(true);
	expect(isIgnored({root, app: 'obsidian', plugin}, join(root, 'gold', 'a.md'), [])).toBe(false);
});

test('a note with a tag that the plugin ignores has no cards', () => {
	const files = {'a.md': '#flashcards #draft/old\na::1', 'b.md': '#flashcards #drafted\nb::2'};
	expect(cardsIn(vault(files, {flashcardTagsToIgnore: ['#draft']}))).toEqual(['b|2|b']);
});

test.each([
	[
		'numbered 1 and 3',
		'==1;;a== ==3;;b==\n<!--SR:!2031-01-01,1,250!2031-01-02,1,250!2031-01-03,1,250-->',
		['01', '03'],
	],
	[
		'in several paragraphs',
		'==a== ==b==\n\n==c==\n\nmore\n<!--SR:!2031-01-01,1,250!2031-01-02,1,250!2031-01-03,1,250-->\n+++',
		['01', '02', '03'],
	],
])('gaps that are %s take their own schedules', (_, text, days) => {
	const profile = openProfile();
	const folder = vault({'d.md': `#flashcards\n${text}`}, {multilineCardEndMarker: '+++'});
	const dueOf = ({id}) => profile.progress.lineageOf(id).events[0].due.slice(-2);
	expect(decksAt(profile, folder)[0].cards.map(dueOf)).toEqual(days);
});

test('curly gaps count in a formula, where they are no arguments', () => {
	const files = {'d.md': '#flashcards\n$E = {{mc^2}}$\n\n$\\frac{{a}}{b}$'};
	expect(cardsIn(vault(files, {convertCurlyBracketsToClozes: true}))).toEqual(['$E = [...]$|mc^2|d']);
});

test("a card under the plugin's tag is titled with its note", () => {
	const [deck] = decksAt(openProfile(), vault({'Mitochondria.md': '#flashcards/bio\nWhat does it make?::ATP'}));
	expect(deck.cards[0].category).toBe('bio');
	expect(deck.cards[0].origin.note.title).toBe('Mitochondria');
});

test('an embedded section runs on past a comment in its code', () => {
	const page = '# Setup\n```sh\n# install\nnpm i\n```\nDone\n# Other\nNo';
	const [deck] = decksAt(openProfile(), vault({'d.md': '#flashcards\nHow?::![[Page#Setup]]', 'Page.md': page}));
	expect(deck.embeds.get('Page#Setup')).toBe('```sh\n# install\nnpm i\n```\nDone');
});

test.each([
	['std::vector holds', 'std:\\:vector holds::items'],
	['`std::vector` holds', '`std::vector` holds\n?\nitems'],
])('%s is added so that the plugin splits it where we do', (question, written) => {
	const folder = vault({'d.md': '#flashcards\na::1'});
	flashcards(['add', join(folder, 'd.md'), question, 'items']);
	expect(readFileSync(join(folder, 'd.md'), 'utf8')).toBe(`#flashcards\na::1\n\n${written}`);
	expect(cardsIn(folder)[1]).toBe(`${question}|items|d`);
});

test('outside a vault a highlight needs a sign, such as the file being named', () => {
	const folder = scratch({'note.md': 'A ==b==', 'My flashcards.md': 'C ==d=='});
	expect(cardsIn(folder)).toEqual(['C [...]|d|My flashcards']);
	expect(cardsIn(join(folder, 'note.md'))).toEqual(['A [...]|b|note']);
});

test("each card takes the plugin's schedule once, and the file is never written", () => {
	const day = offset => formatDay(today() + offset);
	const noteWith = first =>
		`#flashcards\na:::1\n<!--SR:!${day(first)},30,250!2000-01-01,1,250-->\n\nb::2 <!--SR:!fsrs,${day(3)}T10:00:00.000Z,9,12.5,6,2,4,0,0,-->\n`;
	const profile = openProfile();
	const folder = vault({'d.md': noteWith(-1)});
	expect(statsAt(profile, folder)).toMatchObject({cards: 3, new: 1, due: 1, forecast: {3: {due: 1}}});
	expect(playThrough(startGame(profile, folder))).toEqual(['a']);
	expect(readFileSync(join(folder, 'd.md'), 'utf8')).toBe(noteWith(-1));
	writeFileSync(join(folder, 'd.md'), noteWith(0).replace(day(3), day(5)));
	expect(
		statsAt(profile, folder)
			.forecast.map(({due}) => due)
			.join(''),
	).toBe('00010000000000');
});

test('a link is its text, an embedded note or heading is shown, and an embedded picture is a picture', () => {
	const folder = vault({
		'cards/d.md':
			'#flashcards\n[[Page|Who]] is [[Page#Two]]?::[[People/Ada Lovelace|Ada]]\n\n![[x.png|300]]\n?\n![[page#Two]]\n![[Page#^block1]]\n![[../Gone]]',
		'notes/Page.md': '---\na: b\n---\n# One\nFirst ^block1\n\n## Two\nSecond\n### Sub\nmore\n## Three\nThird',
	});
	const {cards, problems} = readDeckFile(join(folder, 'cards/d.md'));
	expect(textOf(cards[0].front)).toBe('Who is Page > Two?');
	expect(new Turn('ada', cards[0]).isCorrect).toBe(true);
	expect(cards[1].front).toMatchObject([{kind: 'picture', source: 'x.png'}]);
	expect(textOf(cards[1].back)).toBe('Second\nSub\nmore\nOne\nFirst\n../Gone');
	expect(problems).toMatchObject([{line: 4, message: expect.stringContaining('"../Gone" was not found')}]);
	expect(flashcards([join(folder, 'cards/d.md'), '--limit', '1']).stdout).toContain('Question: Who is Page > Two?');
});

test.each([
	'#flashcards/a dgo\n?\nperro <!--SR:!2025-01-01,3,250-->\n',
	'#flashcards\n\nA dgo is ==perro==\n<!--SR:!2025-01-01,3,250-->\n',
	'dgo:::perro #flashcards/a\n',
])('an edit of %j keeps the rest', text => {
	const {path, cards} = read('d.md', text).deck;
	const {note} = cards[0].origin;
	changeNote(cards[0], {...note, question: note.question.replace('dgo', 'dog')});
	expect(readFileSync(path, 'utf8')).toBe(text.replace('dgo', 'dog'));
});

test('a Logseq page gives its #card blocks, with their children and their schedule', () => {
	const page = `title:: Nets
tags:: [[exam one]], it

- ## What is it? #card
  card-last-interval:: 4
  card-repeats:: 2
  card-next-schedule:: 2022-05-20T19:54:59.492Z
	- Linked ((628fcdb2-8220-4446-ba41-17b8942e165c))
- Layers [[card]]
  collapsed:: true
	- One
		- inner
	- devices
	  id:: 628fcdb2-8220-4446-ba41-17b8942e165c
- IPv4 has {{cloze 32}} {{cloze bits\\\\unit}} #card
	- Four bytes
- Not a {{cloze card}}
- Lonely #card`;
	const {cards, deck, problems} = read('d.md', page);
	expect(cards).toEqual([
		'What is it?|Linked devices|Nets',
		'Layers|- One\n  - inner\n- devices|Nets',
		'IPv4 has [...] [...]|32, bits|Nets',
	]);
	expect(deck.cards[2]).toMatchObject({note: 'Four bytes', hint: 'unit', tags: ['exam one', 'it']});
	expect(problems).toEqual(['18 error']);
	expect(statsAt(openProfile(), deck.path)).toMatchObject({due: 1, new: 2});
});

test("a Logseq graph's properties and backups are no cards", () => {
	const files = {
		'logseq/config.edn': '{}',
		'pages/a.md': 'isbn:: 123\n- text',
		'logseq/bak/pages/b.md': '- q #card\n\t- a',
	};
	expect(cardsIn(scratch(files))).toEqual([]);
});

test.each([
	['one line', 'dog', 'perro', 'dog ;; perro'],
	['several lines', 'Count', 'one\ntwo', 'Count\n?\none\ntwo'],
	['a blank line, which the plugin would stop at', 'Count', 'one\n\ntwo', 'Q: Count\nA: one\n\ntwo'],
])('a card with %s is added in the syntax that holds it', (_, question, answer, written) => {
	const note = '#flashcards\n\ncat ;; gato\n';
	const path = join(vault({'a.md': note}, {singleLineCardSeparator: ';;'}), 'a.md');
	flashcards(['add', path, question, answer]);
	expect(readFileSync(path, 'utf8')).toBe(`${note}\n${written}\n`);
});
