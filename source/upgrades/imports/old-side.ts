// One side of an Anki template as imports of versions 1 and 2 filled it in: whole, with no stylesheet.

import {htmlToText} from '../../content/html/to-text.js';
import {keepNumberedGaps, numberedGaps} from '../../content/numbered-gaps.js';
import {parse} from '../../content/parse.js';
import {mediaMarker, wordsOf} from '../../content/parts.js';
import {longestHtml, tidyText} from '../../decks/anki-notes/filling.js';
import type {Template} from '../../decks/anki-notes/note-type.js';
import {type FieldTag, furigana, isFieldTag, isFilled, piecesOf, shownPieces} from '../../decks/anki-notes/template.js';
import {memoize} from '../../support/collections.js';
import {collapseSpaces} from '../../support/text.js';

// A tag took every brace after it.
const oldPiecesOf = memoize((template: string) => piecesOf(template.replaceAll(/(?<=\{\{[^{}]{1,200}\}\})\}+/g, '')));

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
	const render = ({field, filters}: FieldTag): string => {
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
	};
	const pieces = shownPieces(
		oldPiecesOf(template),
		({section, field}) => (field === `c${clozeNumber}` || isFilled(fields.get(field) ?? '')) === (section === '#'),
	);
	for (const piece of pieces)
		if (side.html.length <= longestHtml) side.html += isFieldTag(piece) ? render(piece) : piece;
	return side;
}

export const fieldsIn = memoize(
	(template: string): ReadonlySet<string> =>
		new Set(
			oldPiecesOf(template)
				.filter(isFieldTag)
				.map(({field}) => field),
		),
);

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
