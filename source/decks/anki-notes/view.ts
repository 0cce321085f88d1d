// An Anki note as the entries of a Markdown deck. Each text of an entry knows the fields that it shows.

import {uniqBy} from 'es-toolkit';
import {clozesIn} from '../../content/clozes.js';
import {sidesOf} from '../../content/gaps.js';
import {hasNumberedGap, keepNumberedGaps, numberedGaps} from '../../content/numbered-gaps.js';
import {renderOcclusion} from '../../content/occlusion.js';
import {withQuestion} from '../../model/asking.js';
import type {Entry, Extra} from '../../model/note.js';
import {memoizeWeakly} from '../../support/collections.js';
import {collapseSpaces} from '../../support/text.js';
import {isOverlong} from '../limits.js';
import {backOf, type Part} from './back.js';
import {Filling, longestHtml, type Source} from './filling.js';
import {frontOf} from './front.js';
import {sidesOfTemplate} from './layout.js';
import {categoryOf, labelOf} from './names.js';
import type {NoteType} from './note-type.js';
import {furigana, isFieldTag, isFilled, piecesOf} from './template.js';
import type {Version} from './version.js';

export const textNames = ['question', 'answer', 'hint', 'note'] as const;

export type Sources = Record<(typeof textNames)[number], readonly Source[]>;

/** `ords` are those of the Anki cards that the entry makes. An extra field shows the field of its name. */
export type Viewed = {entry: Entry; ords: readonly number[]; sources: Sources};

/** Each of `skipped` says why a card has no entry, worded to stand after "Skipped 3 cards:". */
export type View = {entries: Viewed[]; skipped: string[]};

/** `answerField` is the one that has answered the card so far. It goes on doing so, whatever the others come to hold. */
export type CardPlace = {ord: number; deck: string; answerField?: string};

type Texts = Record<keyof Sources, Part> & {also?: string; sounds: string[]};

const tooLong = 'a field is over the length limit';

const gapIsGone = 'empty cloze (its gap is gone from the note)';

const empty: Part = {text: '', sources: []};

function joined(sources: readonly Source[]): Part {
	const distinct = uniqBy(sources, ({text}) => text);
	return {
		text: distinct
			.map(({text}) => text)
			.filter(Boolean)
			.join('\n'),
		sources: distinct,
	};
}

function occlusionTexts(filling: Filling): Texts | string {
	const named = new Map(filling.version.type.fields.map((name, index) => [name, filling.htmls[index] ?? '']));
	const sides = renderOcclusion(filling.htmls, named, filling.number);
	if (!sides) return 'image occlusion whose picture or mask is gone';
	const fields = filling.htmls.map((html, field) => ({field, text: filling.textOf(html)}));
	const partOf = (text: string): Part => ({
		text,
		sources: fields.filter(source => source.text !== '' && text.includes(source.text)),
	});
	// The add-on has a note for each mask, so a remark that is written here stays with its card.
	const spare = fields.filter(({field, text}) => text === '' && field === filling.indexOf({field: 'Remarks'}));
	return {
		question: partOf(sides.question),
		answer: {...empty, text: sides.answer},
		hint: empty,
		note: sides.note ? partOf(sides.note) : {text: '', sources: spare},
		sounds: [],
	};
}

/** For a cloze card, the question still has all its gaps marked. */
function textsOf(filling: Filling, {ord, deck, answerField}: CardPlace): Texts | string {
	const {type} = filling.version;
	const template = type.templates[type.isCloze ? 0 : ord];
	if (!template) return 'note or template missing from the package';
	if (template.front.length + template.back.length > longestHtml) return tooLong;
	filling.turnTo(ord + 1, deck, template);
	if (filling.hasMasks) return occlusionTexts(filling);
	const sides = sidesOfTemplate(type)(template);
	const front = frontOf(sides.front(ord + 1, filling.isOn), filling);
	if (front.text === undefined) return tooLong;
	const back = backOf(sides.back(ord + 1, filling.isOn), front, filling, answerField);
	if (filling.choices) {
		const {options, answer, letter} = filling.choices;
		return {
			question: {text: `${front.text}\n${options.text}`.trim(), sources: [...front.sources, ...options.sources]},
			// Another answer is not another wording of an option, so no field takes it.
			answer: {...empty, text: answer},
			hint: joined(front.hints),
			note: back.note,
			also: letter,
			sounds: [],
		};
	}
	const onceEach = (sounds: readonly string[]): string => [...new Set(sounds)].join('');
	const asked = onceEach(front.sounds);
	const answered = onceEach(back.sounds);
	const isHeardOnly = !back.answer && !type.isCloze;
	return {
		// Speech stays out of a side that has words, so that a new voice changes no card.
		question: {text: front.text || asked, sources: front.sources},
		answer: back.answer ?? {...empty, text: isHeardOnly ? answered : ''},
		hint: joined(front.hints),
		note: isHeardOnly ? back.note : {...back.note, text: [back.note.text, answered].filter(Boolean).join('\n')},
		also: back.reading,
		sounds: front.text && asked ? [asked] : [],
	};
}

/** The fields that only turn a section of a template on or off, as `Add Reverse` does. */
const switchesOf = memoizeWeakly(({templates}: NoteType) => {
	const tags = templates.flatMap(({front, back}) => [...piecesOf(front), ...piecesOf(back)]);
	const switches = new Set(tags.flatMap(tag => (typeof tag !== 'string' && tag.section ? tag.field : [])));
	for (const {field} of tags.filter(isFieldTag)) switches.delete(field);
	return switches;
});

/** `y`, `yes` or `true`. A switch that says more is worth reading. */
const longestSwitch = 4;

/** Each field that has something which the other texts don't show. */
function extrasOf(texts: Texts, filling: Filling): Extra[] {
	const shown = [...texts.question.sources, ...texts.answer.sources, ...texts.hint.sources, ...texts.note.sources];
	const isMask = (name: string, html: string): boolean =>
		filling.hasMasks && (/mask|^image$|^id\b/i.test(name) || /image-occlusion:|^<img[^<>]*>$/.test(html));
	const extras = filling.version.type.fields.flatMap((name, field) => {
		const html = filling.htmls[field] as string;
		if (!isFilled(html) || isMask(name, html) || filling.choices?.settings.includes(field)) return [];
		const text = filling.textOf(html);
		if (text.length <= longestSwitch && switchesOf(filling.version.type).has(name)) return [];
		const forms = [
			text,
			...(html.includes('[')
				? [filling.textOf(furigana(html, 'furigana')), texts.also && filling.textOf(furigana(html, 'kanji'))]
				: []),
		];
		const isShown = shown.some(
			source =>
				source.field === field &&
				(forms.includes(source.text) || collapseSpaces(source.text) === collapseSpaces(keepNumberedGaps(text, []))),
		);
		return isShown || text === '' || isOverlong(text)
			? []
			: {name: labelOf(name), text: hasNumberedGap(text) ? keepNumberedGaps(text, []) : text};
	});
	return [...texts.sounds.map(text => ({name: withQuestion, text})), ...uniqBy(extras, ({name}) => name)];
}

function viewedAs(
	texts: Texts,
	filling: Filling,
	deck: string,
	ords: readonly number[],
	slot: Entry['slot'],
): Viewed | string {
	const {question, answer, hint, note, also} = texts;
	if (!question.text || (!answer.text && slot !== 'gaps'))
		return `nothing to read on the ${question.text ? 'back' : 'front'}`;
	if (textNames.some(name => isOverlong(texts[name].text))) return tooLong;
	const entry: Entry = {
		kind: slot === 'gaps' ? 'cloze' : 'basic',
		slot,
		question: question.text,
		answer: answer.text,
		category: categoryOf(deck),
		also: also && also !== answer.text && !also.includes('\n') ? [also] : undefined,
		hint: hint.text,
		note: note.text,
		tags: filling.version.tags,
		extras: extrasOf(texts, filling),
	};
	return {
		entry,
		ords,
		sources: {question: question.sources, answer: answer.sources, hint: hint.sources, note: note.sources},
	};
}

/** One gap of a text as a card with two sides. */
function gapAsCard(texts: Texts, number: number): Texts | string {
	const gaps = numberedGaps(texts.question.text);
	if (!gaps.numbers.includes(number)) return gapIsGone;
	const {question, answer, hint} = sidesOf(gaps.hide(number));
	const sources = texts.question.sources.filter(({text}) => numberedGaps(text).numbers.includes(number));
	return {
		...texts,
		question: {
			text: question,
			sources: texts.question.sources.map(source =>
				sources.includes(source) ? {...source, text: sidesOf(numberedGaps(source.text).hide(number)).question} : source,
			),
		},
		answer: {text: answer, sources: sources.slice(0, 1).map(({field}) => ({field, text: answer}))},
		hint: hint ? {...empty, text: hint} : texts.hint,
	};
}

/** Each gap's card repeats the text, and a deck has room for only so much of that. */
const mostGapsInEntry = 40;

/** The numbers of the gaps, if one `C:` entry can make all the cards. */
function gapsOfOneEntry([first, ...others]: readonly Texts[]): readonly number[] | undefined {
	const text = first?.question.text ?? '';
	if (
		!hasNumberedGap(text) ||
		others.some(({question, note}) => question.text !== text || note.text !== first?.note.text)
	)
		return undefined;
	const {numbers, hide} = clozesIn(text);
	const areAnkis = !/[`[]/.test(text) || numbers.join() === numberedGaps(text).numbers.join();
	const isSound =
		numbers.length <= mostGapsInEntry &&
		numbers.every(number => number > 0 && hide(number).gaps.some(({hidden}) => hidden !== ''));
	return areAnkis && isSound && numbers.length > 0 ? numbers : undefined;
}

/** By `ord`, the name of the field that answers each card. */
export function answerFieldsIn(view: readonly Viewed[], {type}: Version): Map<number, string | undefined> {
	const named = type.isCloze ? [] : view;
	return new Map(named.map(({ords: [ord = 0], sources}) => [ord, type.fields[sources.answer.at(-1)?.field ?? -1]]));
}

export function viewOf(version: Version, cards: readonly CardPlace[]): View {
	const filling = new Filling(version);
	if (filling.htmls.some(html => html.length > longestHtml)) return {entries: [], skipped: cards.map(() => tooLong)};
	const hasGaps = version.type.isCloze && !filling.hasMasks;
	const all = cards.map(card => {
		const texts = textsOf(filling, card);
		const isEmptyGap =
			hasGaps && typeof texts !== 'string' && !texts.question.sources.some(({text}) => hasNumberedGap(text));
		return {card, texts: isEmptyGap ? gapIsGone : texts};
	});
	const readable = all.flatMap(({card, texts}) => (typeof texts === 'string' ? [] : {card, texts}));
	const numbers = hasGaps ? gapsOfOneEntry(readable.map(({texts}) => texts)) : undefined;
	const [first] = readable;
	const results =
		numbers && first
			? [
					viewedAs(
						first.texts,
						filling,
						first.card.deck,
						numbers.map(number => number - 1),
						'gaps',
					),
				]
			: readable.map(({card, texts}) => {
					const sides = hasGaps ? gapAsCard(texts, card.ord + 1) : texts;
					return typeof sides === 'string' ? sides : viewedAs(sides, filling, card.deck, [card.ord], card.ord + 1);
				});
	return {
		entries: results.filter(result => typeof result !== 'string'),
		skipped: [...all.map(({texts}) => texts), ...results].filter(result => typeof result === 'string'),
	};
}
