// Damaged forms of good input go through each of our parsers. `TEST_RUNS=100000 npx vitest run fuzz` makes a long run.

import {readdirSync, readFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {withText} from '../source/content/html/edit.js';
import {htmlToText} from '../source/content/html/to-text.js';
import {noteTypeOf} from '../source/decks/anki-notes/note-type.js';
import {viewOf} from '../source/decks/anki-notes/view.js';
import {readText} from '../source/decks/read-text.js';
import {hintFor, isFlipCard} from '../source/model/asking.js';
import {Card, noFile} from '../source/model/card.js';
import {cardsOf} from '../source/model/cards-of.js';
import {Turn} from '../source/model/turn.js';
import {openDatabase} from '../source/progress/log/database.js';
import {EventLog} from '../source/progress/log/event-log.js';
import {faultyField} from '../source/progress/log/event-shapes.js';
import {defaultScheduler} from '../source/schedule/fsrs.js';
import {UserError} from '../source/support/errors.js';
import {drawText} from '../source/ui/layout/card-text.js';
import {widthOf} from '../source/ui/layout/line.js';
import {KeyDecoder} from '../source/ui/terminal/key-decoder.js';
import {projectFile} from './support/command.js';

const marks = [
	...'{{ }} {{c1:: :: [ ] ( ) ` ``` $ $$ \\ * ** _ | - > < <!-- --> <b> </div> " , ; : # --- { } Q: A: C: Tags: 1 😀'.split(
		' ',
	),
	...['\n', '\n\n', '\t', ' ', '\x1b', '\ufffc', '\ud800', 'null', '{"toString":1}', '__proto__'],
];

/** The samples with pieces cut out, repeated or put in. */
function damaged(...samples) {
	const change = fc.record({
		at: fc.nat(),
		length: fc.nat(12),
		put: fc.option(fc.constantFrom('', ...marks), {freq: 4}),
	});
	return fc.tuple(fc.constantFrom(...samples), fc.array(change, {maxLength: 8})).map(([sample, changes]) =>
		changes.reduce((text, {at, length, put}) => {
			const start = at % (text.length + 1);
			const end = (at % (text.length + 1)) + length;
			return text.slice(0, start) + (put ?? text.slice(start, end).repeat(3)) + text.slice(put ? start : end);
		}, sample),
	);
}

const fuzz = (...args) => fc.assert(fc.property(...args));

function expectPlayable(card) {
	for (const parts of [card.front, card.back, hintFor(card)]) {
		const lines = drawText(parts, 30, {fillsGaps: isFlipCard(card)});
		expect(lines.filter(line => widthOf(line) > 30)).toEqual([]);
	}
	expect(new Turn(card.answer, card).isCorrect).toBe(card.answer.trim() !== '');
}

const examples = [
	...readFileSync(projectFile('docs/decks.md'), 'utf8').matchAll(/^```(csv|tsv|markdown|json)\n(.*?)^```/gms),
];

test.each(examples.map(([, ending, text]) => [ending, text]))(
	'a damaged %s deck gives playable cards, or says why not',
	(ending, sample) => {
		fuzz(damaged(sample), text => {
			try {
				const {notes, isMarkdown} = readText(text, {path: `d.${ending}`});
				for (const card of notes.flatMap(note => cardsOf(note, {...noFile, isMarkdown}))) expectPlayable(card);
			} catch (error) {
				if (!(error instanceof UserError)) throw error;
			}
		});
	},
);

test('any card text can be drawn and graded', () => {
	const text = damaged(
		'**a** `b` $x_1$ [c](d.e) ![f](g.png) [...]',
		String.raw`$$\frac{a^{[...]}}{\sqrt[3]{b}} \sum_i^n \begin{cases} 1 & \vec x \\ \overline{2} \end{cases}$$ x<sup>2</sup>`,
		'```js\nlet a = "[...]";\n``` [image: a.png | ask rect 0 0 1 1] [speak fr: oui]',
		'- a\n  1. b\n\n> c\n\n| d | e |\n|--|--|\n| f | g |',
	);
	fuzz(text, text, (question, answer) =>
		expectPlayable(
			new Card(question, answer, '', {}, {note: {}, face: 'forward', file: {...noFile, isMarkdown: true}}),
		),
	);
});

const field = damaged('<div>{{c1::a::b}} 日本[にほん]</div><img src="c.png">[sound:d.mp3]<pre>e &amp; f</pre>');

test('any template and field give a card or a reason', () => {
	const template = damaged(
		'{{#A}}{{cloze:A}}{{/A}}{{^B}}x{{/B}}{{hint:B}}',
		'{{FrontSide}}<hr>{{furigana:A}}{{type:B}}',
	);
	fuzz(template, template, field, fc.boolean(), (front, back, value, isCloze) => {
		const model = {
			type: Number(isCloze),
			flds: [{name: 'A'}, {name: 'B'}],
			tmpls: [{qfmt: front, afmt: back}],
			css: back,
		};
		const version = {type: noteTypeOf({model, imported: ''}), fields: [value, 'b'], tags: []};
		const {entries, skipped} = viewOf(version, [{ord: 0, deck: 'D'}]);
		expect(skipped[0] ?? entries[0].entry.question).toBeTruthy();
	});
});

test('an edit of any HTML reads back as the edited text', () => {
	fuzz(field, html => {
		const text = `new ${htmlToText(html)} words`.replaceAll(/\s+/g, ' ');
		expect(htmlToText(withText(html, text, true))).toBe(text);
	});
});

test('a sync line is refused, or can be stored and folded', () => {
	const folder = projectFile('test/fixtures/version-1/sync');
	const events = readFileSync(`${folder}/${readdirSync(folder)[0]}`, 'utf8')
		.trim()
		.split('\n')
		.slice(1, -1)
		.map(JSON.parse);
	const value = fc.oneof(
		fc.jsonValue(),
		fc.constantFrom({toString: 1}, 1e308, -1, '9999-12-31', '0000-01-01', 'link', 'unlink', 'schedule'),
	);
	const key = fc.constantFrom(...new Set(events.flatMap(Object.keys)));
	const line = fc
		.tuple(fc.constantFrom(...events), fc.dictionary(key, value, {maxKeys: 2}))
		.map(parts => Object.assign({}, ...parts));
	fuzz(fc.array(line, {maxLength: 12}), lines => {
		const log = new EventLog(openDatabase(':memory:'), defaultScheduler);
		log.bringUpToDate();
		const good = lines.filter(line => faultyField(line) === undefined);
		expect(log.append(good)).toHaveLength(new Set(good.map(({id}) => id)).size);
		log.database.close();
	});
});

test('whatever a terminal sends, no control code is typed, and the next key works', () => {
	const sent = damaged('\x1b[1;5D\x1b[200~a\x1b[201~\x1bOP\x1b]1;a\x07\x1b[M !!\x1bPb\x1b\\\x1b[[A\x1bd\r');
	fuzz(sent, fc.nat(), (text, cut) => {
		const decoder = new KeyDecoder();
		const inputs = [
			...decoder.decode(text.slice(0, cut % 60)),
			...decoder.decode(text.slice(cut % 60)),
			...decoder.giveUp(),
		];
		expect(inputs.filter(({kind, value}) => kind === 'text' && /\p{Cc}/u.test(value))).toEqual([]);
		expect(decoder.decode('\r')).toEqual([{kind: 'key', value: 'enter'}]);
	});
});
