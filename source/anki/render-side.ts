// One side of an Anki template, filled with a note's fields as Anki's filters would have it.

import {htmlToText} from '../content/html.js';
import {keepNumberedGaps, numberedGaps} from '../content/numbered-gaps.js';
import {parse} from '../content/parse.js';
import {mediaMarker, wordsOf} from '../content/parts.js';
import {limits} from '../decks/limits.js';
import {memoize} from '../support/collections.js';
import {collapseSpaces} from '../support/text.js';
import type {Template} from './collection.js';
import {furigana, renderTemplate, type TemplateContext, withUsualMarks} from './template.js';

/** Markup may make a field or a side this much longer than its text. */
export const longestHtml = limits.fieldLength * 10;

export class TooLong extends Error {}

export type Note = {fields: ReadonlyMap<string, string>; clozeNumber: number; frontFields: ReadonlySet<string>};

type Side = {html: string; hints: Set<string>; typed: Set<string>; speech: string[]};

type SideOptions = {isFront?: boolean; reading?: 'kanji' | 'kana'};

/** For the filter `tts fr_FR voices=…`. Without a field's HTML, the side itself is read. */
function speechMarker(filter: string, html: string | undefined): string {
	const language = /^tts +([a-z]{2,3}(?:[_-]\w{2,8})?)/.exec(filter)?.[1] ?? 'en';
	const text =
		html && collapseSpaces(wordsOf(parse(htmlToText(furigana(html, 'kana')))).replaceAll(/[[\]]/g, ' ')).slice(0, 1000);
	return text === '' ? '' : mediaMarker({kind: 'speech', language, text});
}

/** Renders one side without its FrontSide. Hints and type-in fields are set apart. */
export function renderSide(
	template: string,
	{fields, clozeNumber, frontFields}: Note,
	{isFront, reading = 'kanji'}: SideOptions,
): Side {
	const side: Side = {html: '', hints: new Set(), typed: new Set(), speech: []};
	const context: TemplateContext = {
		isFilled: memoize(
			field =>
				field === `c${clozeNumber}` ||
				(fields.get(field) ?? '').replaceAll(/[ \t\r\n]+|<\/?(?:br|div) ?\/?>/gi, '') !== '',
		),
		render(field, filters) {
			let value = fields.get(field) ?? '';
			const has = (filter: string): boolean => filters.some(name => name.split(' ')[0] === filter);
			const voice = filters.find(name => name.startsWith('tts '));
			if (voice) side.speech.push(speechMarker(voice, has('cloze') || has('cloze-only') ? undefined : value));
			if (has('tts') || has('cloze-only')) return '';
			if (has('text')) value = value.replaceAll(/<[^<>]*>/g, '');
			if (has('kana') || has('kanji')) value = furigana(value, has('kana') ? 'kana' : 'kanji');
			if (has('furigana')) value = furigana(value, reading);
			if (has('type')) {
				if (!has('cloze')) side.typed.add(value);
				return '';
			}
			if (has('hint')) side.hints.add(value);
			if (!has('cloze')) return has('hint') ? '' : value;
			// Anki shows nothing of a field that lacks this card's gap. On the back, the front's own fields add nothing.
			if (!numberedGaps(value).numbers.includes(clozeNumber)) return '';
			return isFront ? value : frontFields.has(field) ? '' : keepNumberedGaps(value, []);
		},
	};
	side.html = renderTemplate(template, context, longestHtml);
	if (side.html.length > longestHtml) throw new TooLong();
	return side;
}

export const fieldsIn = memoize((template: string): ReadonlySet<string> => {
	const tags = withUsualMarks(template).matchAll(/\{\{(?:[^{}:]*:)*([^{}:#^/]+)\}\}/g);
	return new Set(Array.from(tags, ([, field = '']) => field.trim()));
});

/** What the back adds to the front, and its hints and type-in fields. */
export function renderBack({front, back}: Template, note: Note, reading?: 'kanji' | 'kana'): Side & {added: string} {
	const side = renderSide(back, note, {reading});
	const text = tidyText(side.html);
	// Many templates repeat the front's fields and wording instead of using FrontSide.
	if (![...fieldsIn(back)].some(field => note.frontFields.has(field))) return {...side, added: text};
	const question = tidyText(renderSide(front, note, {reading}).html);
	const asked = new Set(question.split('\n').filter(Boolean));
	const rest = question !== '' && text.startsWith(`${question} `) ? text.slice(question.length) : text;
	const lines = rest.split('\n');
	const others = lines
		.filter(line => !asked.has(line))
		.join('\n')
		.trim();
	// A word may be its own translation, so when nothing else is left, each line of the front goes only once.
	return {
		...side,
		added:
			others ||
			lines
				.filter(line => !asked.delete(line))
				.join('\n')
				.trim(),
	};
}

export function tidyText(html: string): string {
	// Nearly every back starts with this line, and many have no other tag, so the parser is spared.
	return htmlToText(html.replace(/^\s*<hr id=answer>/, ''))
		.replaceAll('\0', '')
		.replaceAll(/\r\n?/g, '\n')
		.replaceAll(/\n{3,}/g, '\n\n')
		.trim();
}
