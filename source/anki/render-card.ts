// What of an Anki card's two sides is the question, the answer, the hint and the note.

import {sidesOf} from '../content/gaps.js';
import {textToHtml, withoutImageData} from '../content/html.js';
import {numberedGaps} from '../content/numbered-gaps.js';
import {isOcclusion, renderOcclusion} from '../content/occlusion.js';
import {parse} from '../content/parse.js';
import {wordsOf} from '../content/parts.js';
import {hasOverlongField} from '../decks/fields.js';
import {subdeckOf} from '../decks/formats/anki-text/layout.js';
import {withQuestion} from '../model/asking.js';
import type {Fields} from '../model/note.js';
import {tagsOfList} from '../model/tags.js';
import {memoizeWeakly} from '../support/collections.js';
import type {AnkiCard, NoteType, Template} from './collection.js';
import {ownMark} from './export/note-types.js';
import {fieldsIn, longestHtml, type Note, renderBack, renderSide, TooLong, tidyText} from './render-side.js';

/** Why a card can't be brought over, worded to stand after "Skipped 3 cards:". */
export type Skipped = {reason: string};

/** A card as text. For a cloze card, `cloze` is its note as Anki has it, with every gap marked. */
export type Rendered = Fields & {cloze?: {text: string; hint: string}};

/** Speech stays out of a side that has words, so that the card has the id which it had without it. */
function withSpeech<Sides extends Omit<Fields, 'category'>>(sides: Sides, {front, back}: Template, note: Note): Sides {
	if (!front.includes('tts ') && !back.includes('tts ')) return sides;
	const [asked = '', answered = ''] = [front, back].map(side => renderSide(side, note, {}).speech.join(''));
	return {
		...sides,
		question: sides.question || asked,
		answer: sides.answer || answered,
		note: [sides.note, sides.answer && answered].filter(Boolean).join('\n'),
		extras: sides.question && asked ? [{name: withQuestion, text: asked}] : undefined,
	};
}

const specialFieldsIn = memoizeWeakly(({front, back}: Template) =>
	(['Tags', 'Type', 'Card', 'Deck', 'Subdeck'] as const).filter(name => (front + back).includes(name)),
);

function joinTexts(htmls: ReadonlySet<string>): string {
	return htmls.size === 0 ? '' : [...new Set(Array.from(htmls, html => tidyText(html)))].filter(Boolean).join('\n');
}

function renderCloze(template: Template, note: Note): Omit<Rendered, 'category'> | Skipped {
	const front = renderSide(template.front, note, {isFront: true});
	const sidesIn = (html: string): ReturnType<typeof sidesOf> =>
		sidesOf(numberedGaps(tidyText(html)).hide(note.clozeNumber));
	if (!numberedGaps(front.html).numbers.includes(note.clozeNumber))
		return {reason: 'empty cloze (its gap is gone from the note)'};
	const sides = sidesIn(front.html);
	const spoken = renderSide(template.front, note, {isFront: true, reading: 'kana'});
	const back = renderBack(template, note);
	return {
		...sides,
		cloze: {text: tidyText(front.html), hint: joinTexts(front.hints)},
		also: spoken.html === front.html ? [] : [sidesIn(spoken.html).answer],
		hint: sides.hint ?? joinTexts(front.hints),
		note: [back.added, joinTexts(back.hints)].filter(Boolean).join('\n'),
	};
}

const sideNote =
	/example|sentence|beispiel|ejemplo|exemple|picture|image|bild|photo|audio|sound|note|extra|comment|remark|source|mnemonic|ipa|pronunc|explanation|^also$/i;
const longestMainAnswer = 40;

/** Of a back such as word, example, picture and sound, the one short field that is not named as a side note, and the rest. */
function mainAnswer(
	{back}: Template,
	{fields, frontFields}: Note,
	added: string,
): {answer: string; rest: string} | undefined {
	if (fieldsIn(back).size < 3) return undefined;
	const shown = [...fieldsIn(back)].filter(name => !frontFields.has(name) && fields.get(name));
	if (shown.length < 2) return undefined;
	const [main, ...others] = shown.filter(
		name => !sideNote.test(name) && wordsOf(parse(tidyText(fields.get(name) ?? ''))) !== '',
	);
	const answer = tidyText(fields.get(main ?? '') ?? '');
	// The note types of our own export have the answer in Back, however long it is.
	const isPlain = back.includes(ownMark) || (answer.length <= longestMainAnswer && !answer.includes('\n'));
	if (!main || others.length > 0 || !isPlain || !added.includes(answer)) return undefined;
	return {
		answer,
		rest: added
			.replace(answer, '')
			.replaceAll(/\n{2,}/g, '\n')
			.trim(),
	};
}

function renderPlain(template: Template, note: Note): Omit<Fields, 'category'> {
	const front = renderSide(template.front, note, {isFront: true});
	const question = tidyText(front.html);
	const back = renderBack(template, note);
	const {added} = back;
	const typed = joinTexts(new Set([...front.typed, ...back.typed]));
	const hint = joinTexts(front.hints);
	// A card that asks for one field to be typed has that as its answer, and the rest of its back as a note.
	if (typed) return {question, answer: typed, hint, note: added === typed ? '' : added};
	const extra = joinTexts(back.hints);
	const spoken = template.back.includes('furigana:') ? renderBack(template, note, 'kana').added : added;
	if (!added) {
		// The back adds nothing but a reading to the front's characters, or nothing but a hint.
		const reading = tidyText(renderSide(template.back, note, {reading: 'kana'}).html);
		return {question, answer: reading === question ? extra : reading, hint};
	}
	const main = spoken === added ? mainAnswer(template, note, added) : undefined;
	if (main) return {question, answer: main.answer, hint, note: [main.rest, extra].filter(Boolean).join('\n')};
	if (spoken === added || !spoken.includes('\n')) return {question, answer: added, also: [spoken], hint, note: extra};
	return {question, answer: added, hint, note: [spoken, extra].filter(Boolean).join('\n')};
}

/** The card that Anki would show, as text. `pictures` gathers those that are embedded in it. */
export function renderCard(
	card: Pick<AnkiCard, 'flds' | 'tags' | 'ord'>,
	noteType: NoteType | undefined,
	deck: string,
	pictures?: Map<string, string>,
): Rendered | Skipped {
	const template = noteType?.templates[noteType.isCloze ? 0 : card.ord];
	if (!noteType || !template) return {reason: 'note or template missing from the package'};
	const values = withoutImageData(card.flds, pictures).split('\x1f');
	const tooLong = {reason: 'a field is over the length limit'};
	if (values.some(value => value.length > longestHtml)) return tooLong;
	const fields = new Map(noteType.fields.map((name, index) => [name, values[index] ?? '']));
	const special = {
		Tags: card.tags.trim(),
		Type: noteType.name,
		Card: template.name,
		Deck: deck,
		Subdeck: deck.split('::').at(-1) ?? '',
	};
	for (const name of specialFieldsIn(template)) if (!fields.has(name)) fields.set(name, textToHtml(special[name]));
	const note = {fields, clozeNumber: card.ord + 1, frontFields: fieldsIn(template.front)};
	let sides: ReturnType<typeof renderCloze>;
	try {
		if (isOcclusion(values, fields))
			sides = renderOcclusion(values, fields, note.clozeNumber) ?? {
				reason: 'image occlusion whose picture or mask is gone',
			};
		else sides = noteType.isCloze ? renderCloze(template, note) : renderPlain(template, note);
		if (!('reason' in sides)) sides = withSpeech(sides, template, note);
	} catch (error) {
		if (error instanceof TooLong) return tooLong;
		throw error;
	}
	if ('reason' in sides) return sides;
	if (!sides.question || !sides.answer) return {reason: `nothing to read on the ${sides.question ? 'back' : 'front'}`};
	const also = sides.also?.filter(reading => reading !== '' && reading !== sides.answer);
	const tags = card.tags.trim() === '' ? undefined : tagsOfList(card.tags.replaceAll('\0', '').split(/\s+/));
	// Spelt out, as a spread takes several times the time and the memory.
	const {question, answer, hint, note: text, extras, cloze} = sides;
	const rendered = {question, answer, category: subdeckOf(deck), also, hint, note: text, tags, extras, cloze};
	return hasOverlongField(rendered) ? tooLong : rendered;
}
