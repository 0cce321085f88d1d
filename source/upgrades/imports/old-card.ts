// What imports of versions 1 and 2 made of an Anki card. An entry that differs from this was edited by the learner.

import {sidesOf} from '../../content/gaps.js';
import {textToHtml} from '../../content/html/from-text.js';
import {withoutImageData} from '../../content/html/image-data.js';
import {namelessPicture} from '../../content/media-names.js';
import {numberedGaps} from '../../content/numbered-gaps.js';
import {isOcclusion, renderOcclusion} from '../../content/occlusion.js';
import {parse} from '../../content/parse.js';
import {wordsOf} from '../../content/parts.js';
import {tidyText} from '../../decks/anki-notes/filling.js';
import type {Template} from '../../decks/anki-notes/note-type.js';
import type {Version} from '../../decks/anki-notes/version.js';
import type {CardPlace} from '../../decks/anki-notes/view.js';
import {withQuestion} from '../../model/asking.js';
import type {Fields} from '../../model/note.js';
import {splitTags} from '../../model/tags.js';
import {fieldsIn, type Note, renderBack, renderSide} from './old-side.js';

/** For a cloze card, `cloze` is its note with every gap marked. */
export type OldCard = Fields & {cloze?: {text: string; hint: string}};

/** Speech stays out of a side that has words, so that the card has the id which it had without it. */
function withSpeech<Sides extends Omit<Fields, 'category'>>(sides: Sides, {front, back}: Template, note: Note): Sides {
	if (!front.includes('tts ') && !back.includes('tts ')) return sides;
	const speechOf = (side: typeof front): string => renderSide(side, note, {}).speech.join('');
	const asked = speechOf(front);
	const answered = speechOf(back);
	return {
		...sides,
		question: sides.question || asked,
		answer: sides.answer || answered,
		note: [sides.note, sides.answer && answered].filter(Boolean).join('\n'),
		extras: sides.question && asked ? [{name: withQuestion, text: asked}] : undefined,
	};
}

function joinTexts(htmls: ReadonlySet<string>): string {
	return htmls.size === 0 ? '' : [...new Set(Array.from(htmls, html => tidyText(html)))].filter(Boolean).join('\n');
}

function renderCloze(template: Template, note: Note): Omit<OldCard, 'category'> | undefined {
	const front = renderSide(template.front, note, {isFront: true});
	const sidesIn = (html: string): ReturnType<typeof sidesOf> =>
		sidesOf(numberedGaps(tidyText(html)).hide(note.clozeNumber));
	if (!numberedGaps(front.html).numbers.includes(note.clozeNumber)) return undefined;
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
	const isPlain = answer.length <= longestMainAnswer && !answer.includes('\n');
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

/** In version 1, lists lost their numbers, tables their columns and scripts their height, and embedded pictures had one name. */
function asFirstRead(html: string): string {
	return html
		.replaceAll(/(?<=<\/?)ol\b/gi, 'ul')
		.replaceAll(/(?<=<\/?)th\b/gi, 'td')
		.replaceAll(/<sup\b[^<>]*>/gi, '^')
		.replaceAll(/<\/?su[bp]\b[^<>]*>/gi, '')
		.replaceAll(/data:image[^"']+/g, namelessPicture);
}

/** In both versions, speech in a field stayed as it was written, and nothing kept two colons apart. */
function asSecondRead(html: string): string {
	return html
		.replaceAll('[anki:tts', '&#91;anki:tts')
		.replaceAll(/(?<=:)(?:<!--[^<>]*-->)+(?=:)/g, '')
		.replaceAll('&#58;', ':');
}

/** The HTML of the fields, as it must be for today's conversion to give the text of that version. */
export function oldHtmlsOf({fields}: Version, importVersion: number): string[] {
	return fields.map(html => withoutImageData(asSecondRead(importVersion === 1 ? asFirstRead(html) : html)));
}

/** Nothing for a card that was skipped. */
export function oldCardOf(version: Version, {ord, deck}: CardPlace, importVersion: number): OldCard | undefined {
	const {type} = version;
	const written = type.templates[type.isCloze ? 0 : ord];
	if (!written) return undefined;
	const template =
		importVersion === 1 ? {...written, front: asFirstRead(written.front), back: asFirstRead(written.back)} : written;
	const values = oldHtmlsOf(version, importVersion);
	const fields = new Map(type.fields.map((name, index) => [name, values[index] ?? '']));
	const special = {
		...(importVersion > 1 && {Tags: version.tags.join(' '), Type: type.name, Card: template.name}),
		Deck: deck,
		Subdeck: deck.split('::').at(-1) ?? '',
	};
	for (const [name, text] of Object.entries(special)) if (!fields.has(name)) fields.set(name, textToHtml(text));
	const note = {fields, clozeNumber: ord + 1, frontFields: fieldsIn(template.front)};
	const render = type.isCloze ? renderCloze : renderPlain;
	const sides = isOcclusion(values, fields)
		? renderOcclusion(values, fields, note.clozeNumber)
		: render(template, note);
	return sides && {...withSpeech(sides, template, note), category: '', tags: splitTags(`${version.tags.join()},`)};
}
