import {describe, expect, test} from 'vitest';
import {read} from './read.js';

const clean = ['Sky?|blue|Colours', 'Grass?|green|Colours'];

describe('reads like a clean file', () => {
	test.each([',', '\t', ';', '|', '/', '---', ' - ', ' = ', '::', ' => ', ', '])('separated by %j', separator => {
		const text = clean.map(row => row.replaceAll('|', separator)).join('\n');
		expect(read('d.txt', text)).toMatchObject({cards: clean, problems: []});
	});

	test.each([
		['quotes and symbols', '"Sky?", "blue", :Colours\n"Grass?","green",:Colours'],
		['trailing separators and blank rows', 'Sky?,blue,Colours,,\n\n,,,,\n Grass? , green , Colours ,,'],
		[
			'comments',
			'# my deck\n# Format: question,answer,category\nSky?,blue,Colours\n# Snow?,white,Colours\nGrass?,green,Colours',
		],
		['a header in another order', 'TOPIC,id,Back,Front\nColours,1,blue,Sky?\nColours,2,green,Grass?'],
		['a title above the header', 'My colours,,\n\nQuestion,Answer,Category\nSky?,blue,Colours\nGrass?,green,Colours'],
		['a German header', 'Frage;Antwort;Kategorie\nSky?;blue;Colours\nGrass?;green;Colours'],
		['two language names', 'English,Français,Lesson\nSky?,blue,Colours\nGrass?,green,Colours'],
		['a repeated header', 'q,a,tag\nSky?,blue,Colours\nq,a,tag\nGrass?,green,Colours'],
		["Excel's sep= line", 'sep=;\nSky?;blue;Colours\nGrass?;green;Colours'],
		['CR line endings', 'Sky?,blue,Colours\rGrass?,green,Colours\r'],
		['a third column of numbers', '# title: Colours\nSky?,blue,4\nGrass?,green,2'],
	])('with %s', (_, text) => {
		expect(read('d.csv', text)).toMatchObject({cards: clean, problems: []});
	});
});

test.each([
	['9:00,wake up\n9:30,eat', ['9:00|wake up|d', '9:30|eat|d']],
	['1,5;one and a half\n2,5;two and a half', ['1,5|one and a half|d', '2,5|two and a half|d']],
	['gato - cat, tomcat\nperro - dog, hound', ['gato|cat, tomcat|d', 'perro|dog, hound|d']],
	['Question,Option A,Option B,Answer\na,x,y,B\nb,x,y,1', ['a|y|d', 'b|x|d']],
	['big,grande; gran\nto know,saber; conocer', ['big|grande; gran|d', 'to know|saber; conocer|d']],
	['ATP: energy, stored\nDNA: genes, coiled', ['ATP|energy, stored|d', 'DNA|genes, coiled|d']],
	['1,Sky?,blue\n2,Grass?,green', ['Sky?|blue|d', 'Grass?|green|d']],
	['5 - 3,2\n9 - 1,8', ['5 - 3|2|d', '9 - 1|8|d']],
	['question,pregunta\nanswer,respuesta', ['question|pregunta|d', 'answer|respuesta|d']],
	['Spanish,español\ndog,perro', ['Spanish|español|d', 'dog|perro|d']],
	['front,back,Opposites\nup,down,Opposites', ['front|back|Opposites', 'up|down|Opposites']],
	[
		'#include does what?,copies,C\n# of legs on a spider?,8,Animals',
		['#include does what?|copies|C', '# of legs on a spider?|8|Animals'],
	],
	['"One, ""two""\nthree",x\ny,z', ['One, "two"\nthree|x|d', 'y|z|d']],
	["plus,'+'\nsum,'=A1", ["plus|'+'|d", 'sum|=A1|d']],
])('%j has just its cards', (text, cards) => {
	expect(read('d.txt', text)).toMatchObject({cards, problems: []});
});

test('a stray quote swallows no later row', () => {
	expect(read('d.csv', '"Open?,a,X\nNext?,b,X\nA foot?,12",X\nSay "hi"?,hi,X').cards).toEqual([
		'"Open?|a|X',
		'Next?|b|X',
		'A foot?|12"|X',
		'Say "hi"?|hi|X',
	]);
});

test.each([
	['Colours, in order?,red, white,Flags', 'Colours, in order?|red, white|Flags'],
	['Name it, please,1,000 metres,Units', 'Name it, please|1,000 metres|Units'],
	['One, two, three, Sums', 'One, two|three|Sums'],
	['Forgot the comma? yes,X', 'Forgot the comma?|yes|X'],
	['Wrapped?,\nyes,X', 'Wrapped?|yes|X'],
])('repairs %j and warns', (row, card) => {
	expect(read('d.txt', `a,1,X\nb,2,X\n${row}\nc,3,X`)).toMatchObject({
		cards: ['a|1|X', 'b|2|X', card, 'c|3|X'],
		problems: ['3 warning'],
	});
});

test('commas in most answers of a two-column file cut none of them short', () => {
	expect(read('d.txt', 'Moon?,384,400\nWho?,King, Jr.\nSky?,blue').cards).toEqual([
		'Moon?|384,400|d',
		'Who?|King, Jr.|d',
		'Sky?|blue|d',
	]);
});

test('names each line that it cannot read, and keeps the rest', () => {
	const {cards, deck} = read('d.csv', 'a,"1\n2"\nlonely\n,orphan\nb,2');
	expect(cards).toHaveLength(2);
	expect(deck.problems).toMatchObject([
		{line: 3, severity: 'error', message: expect.stringContaining('no answer for "lonely"')},
		{line: 4, severity: 'error', message: expect.stringContaining('question is empty')},
	]);
});

test('reads the optional columns and the settings', () => {
	const {deck, cards, problems} = read(
		'd.csv',
		'# title: Pets\n# reverse: yes\n# grading: strict\n# any-part: true\n# flip: maybe\nterm,definition,also,hint,note,wrong\ndog,perro,can | chucho,p…,Masculine,gato; pez',
	);
	expect(cards).toEqual(['dog|perro|Pets', 'perro|dog|Pets']);
	expect(deck.cards[0]).toMatchObject({also: ['can', 'chucho'], hint: 'p…', note: 'Masculine', wrong: ['gato', 'pez']});
	expect(deck.cards[0].rules).toEqual({grading: 'strict', anyPart: true});
	expect(problems).toEqual(['5 warning']);
});
