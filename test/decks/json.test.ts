import {expect, test} from 'vitest';
import {read} from './read.js';

test.each([
	['[{"Question": "a", "ANSWER": 1.50, "topic": "X"}]', ['a|1.50|X']],
	['{"title": "T", "flashcards": [{"front": "a", "back": true},]}', ['a|true|T']],
	['{"Pets": [{"q": "a", "a": "1"}], "Food": [{"q": "b", "a": "2"}]}', ['a|1|Pets', 'b|2|Food']],
	['{"a": [{"question": "q", "answer": "a"}], "b": [["q2", "a2"]]}', ['q|a|a', 'q2|a2|b']],
	['{"a": [{"q": "a", "a": "1"}], "units": [{"lessons": [{"name": "L", "cards": [["b", "2"]]}]}]}', ['a|1|a', 'b|2|L']],
	['[{"name": "X", "cards": [{"q": "a", "a": "1"}]}]', ['a|1|d']],
	['{"cards": {"7": {"q": "a", "a": "1"}, "8": {"q": "b", "a": "2"}}}', ['a|1|d', 'b|2|d']],
	['[["a", "1"]]', ['a|1|d']],
	['[{"question": "a", "answers": [{"text": "x", "correct": false}, {"text": "y", "correct": true}]}]', ['a|y|d']],
	['[{"question": "a", "answers": ["x", "y"], "correctIndex": 1}]', ['a|y|d']],
	['[{"question": "a", "choices": ["x", "y"], "answer": "B"}]', ['a|y|d']],
	['{"decks": [{"name": "X", "cards": [["a", "1"]]}, {"name": "Y", "cards": [["b", "2"]]}]}', ['a|1|X', 'b|2|Y']],
	['```json\n[{"term": "a", "explanation": "1"}]\n```\n', ['a|1|d']],
	['[{"question": "a &amp; b", "answer": "1"}]', ['a &amp; b|1|d']],
	['[{"question": "a", "options": ["x", "y"], "answer": 1}]', ['a|y|d']],
])('reads %s', (text, cards) => {
	expect(read('d.json', text)).toMatchObject({cards, problems: []});
});

test('reads Open Trivia DB with its entities and distractors', () => {
	const result = {
		category: 'Art &amp; Co',
		question: '&quot;Who&quot;?',
		correct_answer: 'Dal&iacute;',
		incorrect_answers: ['O&#039;Keeffe'],
	};
	const [card] = read('d.json', JSON.stringify({response_code: 0, results: [result]})).deck.cards;
	expect(card).toMatchObject({question: '"Who"?', answer: 'Dalí', category: 'Art & Co', wrong: ["O'Keeffe"]});
});

test('names the line of a bad card and of a syntax error, and keeps what came before', () => {
	expect(read('d.json', '[\n{"q": "a", "a": "1"},\n{"q": "b"},\n{"q": "c" "a": "3"}\n]')).toMatchObject({
		cards: ['a|1|d'],
		problems: ['3 error', '4 error'],
	});
});

test('other JSON is not a deck, and endless nesting is an error', () => {
	expect(read('package.json', '{"name": "x", "files": ["a"]}').deck.whyNoDeck).toContain('no cards');
	expect(read('d.json', '['.repeat(200_000)).deck.problems[0].message).toContain('nested too deeply');
});

test.each([
	['{"question": "b", "answer": ""}', '2 error'],
	['{"this": "b", "that": "2"}', '2 warning'],
])('a second list of %s is named', (item, problem) => {
	expect(read('d.json', `{"a": [{"q": "a", "a": "1"}],\n"b": [${item}]}`).problems).toEqual([problem]);
});
