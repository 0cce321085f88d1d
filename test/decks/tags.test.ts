import {expect, test} from 'vitest';
import {read} from './read.js';

test.each([
	['d.csv', 'front,back,topic,Tags\na,1,X,"one, two words"', ['one', 'two words'], 'X'],
	['d.csv', 'front,back,tags\na,1,one two', ['one', 'two'], 'one two'],
	['d.csv', '# tags: one\na,1', ['one'], 'd'],
	['d.json', '[{"q": "a", "a": "1", "tags": ["one", "two words"]}]', ['one', 'two words'], 'one'],
	['d.md', '---\ntags: [deck]\n---\nQ: a\nTags: #one two::three\nA: 1', ['one', 'two::three', 'deck'], 'd'],
	['d.md', '# Tags: one\nQ: a\nA: 1', [], 'Tags: one'],
	['d.txt', '#tags:deck\n#tags column:3\na\t1\tone two', ['one', 'two', 'deck'], 'one'],
])('%s %j has its tags, and the category as ever', (name, text, tags, category) => {
	expect(read(name, text).deck.cards).toMatchObject([{question: 'a', answer: '1', tags, category}]);
});

test('tags take one line, and are no part of the id', () => {
	const [tagged, bare] = ['Q: a\nA: 1\nTags: x\n2', 'Q: a\nA: 1\n2'].map(text => read('d.md', text).deck.cards[0]);
	expect(tagged.id).toEqual(bare.id);
	expect(tagged.tags).toEqual(['x']);
});

test.each([
	['d.csv', 'id,front,back,Plural\n7,Stadt,city,Städte'],
	['d.json', '[{"id": 7, "front": "Stadt", "back": "city", "Plural": "Städte"}]'],
	['d.md', 'Q: Stadt\nA: city\nNote (Plural): Städte'],
	['d.txt', '#html:true\n#columns:Front\tBack\tPlural\nStadt\tcity\t<b>Städte</b>'],
])('%s keeps a field of its own as an extra', (name, text) => {
	expect(read(name, text).deck.cards[0].extras).toEqual([{name: 'Plural', text: 'Städte'}]);
});

test("in a deck that the first release imported, a line that looks like a newer marker is the card's text", () => {
	const text = '---\nanki-deck: "D"\n---\nQ: a\nA: 1\nTags: x\nNote (old): y\nTags: #mine';
	expect(read('d.md', text).deck.cards).toMatchObject([{answer: '1\nTags: x\nNote (old): y', tags: ['mine']}]);
});

test('in a short file, a column of single tags gives the categories too', () => {
	const rows = Array.from({length: 10}, (_, n) => `q${n},a${n},topic${n}\n`).join('');
	expect(read('a.csv', `Front,Back,Tag\n${rows}`).deck.cards[9]).toMatchObject({
		category: 'topic9',
		tags: ['topic9'],
	});
});
