import {describe, expect, test} from 'vitest';
import {withEdits} from '../../source/anki/merge/carry.js';
import {noteTypeOf} from '../../source/decks/anki-notes/note-type.js';
import {viewOf} from '../../source/decks/anki-notes/view.js';

/** The entry for the first card of a note. `fields` are by name. */
function entryOf(
	fields,
	{front = '{{Front}}', back = '{{FrontSide}}<hr id=answer>{{Back}}', css, imported = '', tags = []} = {},
) {
	const flds = Object.keys(fields).map(name => ({name}));
	const model = {
		id: 1,
		name: 'T',
		type: Number(front.includes('cloze:')),
		css,
		flds,
		tmpls: [{qfmt: front, afmt: back}],
	};
	const version = {type: noteTypeOf({model, imported}), fields: Object.values(fields), tags};
	return viewOf(version, [{ord: 0, deck: 'Deck'}]).entries[0].entry;
}

describe('a front', () => {
	const fields = {Front: 'Antidote?', Back: 'protamine'};

	test.each([
		['a class', '<div class=x>{{Back}}</div>', '.x {display: none}'],
		['an id inside the card', '<p id=t>{{Tags}}</p>', '.card #t {display:none !important} #t {display: block}'],
		['an inline style', '<span style="display: none">{{Back}}</span>', ''],
		['a style in the template', '<style>b {font-size: 0}</style><b>{{Back}}</b>', ''],
		['a variable', '<p class=x>{{Back}}</p>', ':root {--shown: none} .x {display: var(--shown)}'],
		['a rule that only a pointer lifts', '<p class=x>{{Back}}</p>', '.x {display: none} .x:hover {display: block}'],
		['being tags at the edge of the window', '<p id=t>{{Tags}}</p>', '#t {position: fixed; bottom: 0}'],
		['being a list with nothing in it', '<ul><li><ul><li></li></ul></li></ul>', ''],
		['having no height', '<p class=x>{{Back}}</p>', '.x {height: 0; overflow: hidden; visibility: hidden}'],
		['an attribute', '<p hidden>{{Back}}</p>', ''],
		['a button', '<button>Show {{Back}}</button>', ''],
		['a script', '<script>show("{{Back}}")</script>', ''],
		['being a logo', '<img src="_logo.png">', ''],
	])('leaves out what is hidden by %s', (_, html, css) => {
		expect(entryOf(fields, {front: `{{Front}}${html}`, css, tags: ['protamine']}).question).toBe('Antidote?');
	});

	test.each([
		['a more specific rule', '.x {display: none} .card .x {display: block}'],
		['a later rule', '.x {display: none} .x {display: inline}'],
		['a rule for phones', '.mobile .x {display: none} @media (max-width: 400px) {.x {display: none}}'],
		['a height that it overflows', '.x {height: 0}'],
		['fading in', '.x {opacity: 0; animation: appear 1s forwards}'],
		['a selector that is none', '.x:::y {display: none}'],
	])('shows what is shown despite %s', (_, css) => {
		expect(entryOf(fields, {front: 'Now <b class=x>{{Front}}</b> {{Deck}}', css}).question).toBe('Now Antidote? Deck');
	});

	test('follows a stylesheet among the media, also inside a field', () => {
		const entry = entryOf(
			{...fields, Front: 'Antidote?<i class=key> protamine</i>'},
			{imported: '.key {display: none}'},
		);
		expect(entry.question).toBe('Antidote?');
	});

	test('marks the place of a blurred answer', () => {
		const options = {front: '{{Front}} <span class=b>{{Back}}</span>', css: '.b {filter: blur(5px)}'};
		expect(entryOf(fields, options)).toMatchObject({question: 'Antidote? [?]', answer: 'protamine'});
	});

	test('shows the question that a script would bring out', () => {
		const options = {front: '<div class=late>{{Front}}</div>', css: '.late {visibility: hidden}'};
		expect(entryOf(fields, options).question).toBe('Antidote?');
	});

	test('keeps a brace that follows a field', () => {
		const entry = entryOf({M: '7', Back: 'x'}, {front: '\\(\\frac{1}{ {{M}}}\\)', back: '{{Back}}'});
		expect(entry.question).toBe('\\(\\frac{1}{ 7}\\)');
	});

	test('speaks what stands between Anki’s marks for speech', () => {
		const entry = entryOf({Front: 'merci', Back: 'thanks'}, {front: '[anki:tts lang=fr_FR]{{Front}}[/anki:tts]'});
		expect(entry.question).toBe('[speak fr_FR: merci]');
	});
});

describe('a back', () => {
	test('is answered by a field, and not by the words, buttons and logos around it', () => {
		const back = '<img src=_logo.png><button>Unhide</button>{{Why}}<b>Correct Answer:</b> {{Answer}}';
		expect(entryOf({Front: 'Antidote?', Why: 'It binds heparin', Answer: 'protamine'}, {back})).toMatchObject({
			answer: 'protamine',
			note: 'It binds heparin',
		});
	});

	test('loses no field: one behind a button, or in no template, is an extra under its name', () => {
		const back = '{{Back}}<button>Notes</button><div style="display:none">{{Lecture Notes}}</div>';
		const fields = {Front: 'a', Back: 'b', 'Lecture Notes': 'Slide 4', Unused: 'mine', Empty: '<br>'};
		expect(entryOf(fields, {back}).extras).toEqual([
			{name: 'Lecture Notes', text: 'Slide 4'},
			{name: 'Unused', text: 'mine'},
		]);
	});

	test('has no extra for a field that is only a switch', () => {
		const front = '{{#Add Reverse}}{{Front}}{{/Add Reverse}}{{#Why}}{{/Why}}{{#Unit}}<p hidden>{{Unit}}</p>{{/Unit}}';
		const fields = {Front: 'a', Back: 'b', 'Add Reverse': 'y', Why: 'often confused', Unit: 'mg'};
		expect(entryOf(fields, {front}).extras?.map(({name}) => name)).toEqual(['Why', 'Unit']);
	});

	test('keeps the article with its noun', () => {
		const fields = {Front: 'dog', Article: 'der', Word: 'Hund', Rank: '12'};
		expect(entryOf(fields, {back: '{{Rank}}<br>{{Article}} {{Word}}'})).toMatchObject({answer: 'der Hund', note: '12'});
	});
});

describe('a note of the add-on for multiple choice', () => {
	const hidden = ['Answers', 'QType (0=kprim,1=mc,2=sc)', 'Q_1', 'Q_2', 'Q_3', 'Q_4'];
	const options = {
		front: `<p>{{Question}}</p><table></table>${hidden.map(name => `<div class=hidden>{{${name}}}</div>`).join('')}`,
		back: `<p>{{Question}}</p><div class=hidden>{{${hidden[1]}}}</div><p>{{Sources}}</p>`,
		css: '.hidden {height: 0; overflow: hidden; visibility: hidden}',
	};
	const fields = {Question: 'Which?', [hidden[1]]: '2', Q_1: 'heparin', Q_2: 'aspirin', Q_3: 'warfarin', Q_4: ''};

	test.each([
		['0 1 0', 'aspirin', ['B']],
		['1 0 1 0', 'A. heparin\nC. warfarin', undefined],
		['0 0 0', 'None', undefined],
	])('lists its options, and is answered by those that %s ticks', (Answers, answer, also) => {
		expect(entryOf({...fields, Answers, Sources: 'Lecture 3'}, options)).toMatchObject({
			question: 'Which?\nA. heparin\nB. aspirin\nC. warfarin',
			answer,
			also,
			note: 'Lecture 3',
			extras: [],
		});
	});
});

test("a note written on the add-on's occlusion card goes to its remarks", () => {
	const flds = ['Image', 'Question Mask', 'Footer', 'Remarks'].map(name => ({name}));
	const model = {id: 1, name: 'IO', type: 0, flds, tmpls: [{qfmt: '{{Image}}', afmt: '{{Image}}'}]};
	const pictures = ['<img src="a.png">', '<img src="q.svg">'];
	const version = {type: noteTypeOf({model, imported: ''}), fields: [...pictures, '', ''], tags: []};
	const [viewed] = viewOf(version, [{ord: 0, deck: 'Deck'}]).entries;
	expect(withEdits(version, [[viewed, {...viewed.entry, note: 'aortic arch'}]], String)).toMatchObject({
		version: {fields: [...pictures, '', 'aortic arch']},
		isStranded: false,
	});
});
