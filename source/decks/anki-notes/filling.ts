import {textToHtml} from '../../content/html/from-text.js';
import {withoutImageData} from '../../content/html/image-data.js';
import {htmlToText} from '../../content/html/to-text.js';
import {isOcclusion} from '../../content/occlusion.js';
import {parse} from '../../content/parse.js';
import {mediaMarker, wordsOf} from '../../content/parts.js';
import {memoize} from '../../support/collections.js';
import {collapseSpaces} from '../../support/text.js';
import {limits} from '../limits.js';
import {type Choices, choicesOf} from './choices.js';
import type {Template} from './note-type.js';
import {type FieldTag, furigana, hasFilter, isFilled, type Section} from './template.js';
import type {Version} from './version.js';

/** Markup may make a field or a side this much longer than its text. */
export const longestHtml = limits.fieldLength * 10;

/** A stretch of an entry's text, and the index of the field that it shows. */
export type Source = {field: number; text: string};

export function tidyText(html: string): string {
	const text = htmlToText(html);
	return /[\0\r]|\n\n\n/.test(text)
		? text
				.replaceAll('\0', '')
				.replaceAll(/\r\n?/g, '\n')
				.replaceAll(/\n{3,}/g, '\n\n')
				.trim()
		: text;
}

/** One note's fields, as the tags of its templates ask for them. */
export class Filling {
	readonly version: Version;
	/** Without the data of embedded pictures. */
	readonly htmls: readonly string[];
	/** Whether it is a note of image occlusion. */
	readonly hasMasks: boolean;
	readonly choices: Choices | undefined;
	/** The cards of a note share most of their HTML. */
	readonly textOf = memoize(tidyText);
	#card = {number: 1, deck: '', template: ''};

	constructor(version: Version) {
		this.version = version;
		this.htmls = version.fields.map(html => withoutImageData(html));
		const {fields} = version.type;
		this.hasMasks = isOcclusion(
			this.htmls,
			new Map(fields.includes('Question Mask') ? fields.map(name => [name, '']) : []),
		);
		this.choices = choicesOf(this);
	}

	/** From 1: the card's template, or its gap. */
	get number(): number {
		return this.#card.number;
	}

	turnTo(number: number, deck: string, {name}: Template): void {
		this.#card = {number, deck, template: name};
	}

	/** -1 for a name that is no field, such as `Tags`. */
	indexOf({field}: {field: string}): number {
		return this.version.type.fields.indexOf(field);
	}

	readonly isOn = (section: Section): boolean =>
		(section.field === `c${this.#card.number}` || isFilled(this.#valueOf(section))) === (section.section === '#');

	/** `reading` says what the filter `furigana` is to give. */
	htmlOf(tag: FieldTag, reading: Parameters<typeof furigana>[1] = 'furigana'): string {
		let html = this.#valueOf(tag);
		if (tag.filters.length === 0) return html;
		if (hasFilter(tag, 'text')) html = html.replaceAll(/<[^<>]*>/g, '');
		if (hasFilter(tag, 'kana') || hasFilter(tag, 'kanji'))
			return furigana(html, hasFilter(tag, 'kana') ? 'kana' : 'kanji');
		return hasFilter(tag, 'furigana') ? furigana(html, reading) : html;
	}

	sourceOf(tag: FieldTag, reading?: Parameters<typeof furigana>[1]): Source {
		return {field: this.indexOf(tag), text: this.textOf(this.htmlOf(tag, reading))};
	}

	/** For the filter `tts fr_FR voices=…`. A text with gaps is read as its side shows it. */
	speechOf(tag: FieldTag): string {
		const language = /\btts +([a-z]{2,3}(?:[_-]\w{2,8})?)/.exec(tag.filters.join(':'))?.[1] ?? 'en';
		if (hasFilter(tag, 'cloze') || hasFilter(tag, 'cloze-only')) return mediaMarker({kind: 'speech', language});
		const words = wordsOf(parse(this.textOf(furigana(this.#valueOf(tag), 'kana'))));
		const text = collapseSpaces(words.replaceAll(/[[\]]/g, ' ')).slice(0, 1000);
		return text && mediaMarker({kind: 'speech', language, text});
	}

	#valueOf(tag: {field: string}): string {
		const index = this.indexOf(tag);
		if (index !== -1) return this.htmls[index] as string;
		const {deck, template} = this.#card;
		switch (tag.field) {
			case 'Tags':
				return textToHtml(this.version.tags.join(' '));
			case 'Type':
				return textToHtml(this.version.type.name);
			case 'Card':
				return textToHtml(template);
			case 'Deck':
				return textToHtml(deck);
			case 'Subdeck':
				return textToHtml(deck.split('::').at(-1) ?? '');
			default:
				return '';
		}
	}
}
