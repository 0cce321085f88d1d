import {type FieldName, type Fields, fieldNames} from '../model/note.js';
import {joinTags, splitTags, tagsOfList} from '../model/tags.js';
import {isOverlong} from './limits.js';
import {joinList, splitList} from './lists.js';

/** A field as one piece of text. */
export function fieldText(fields: Fields, name: FieldName): string {
	const value = fields[name] ?? '';
	if (typeof value === 'string') return value;
	return name === 'tags' ? joinTags(value) : joinList(value);
}

/** Sets a field from its text. A list takes the text in addition to what it holds. */
export function fillField(fields: Fields, name: FieldName, written: string): void {
	const text = written.trim();
	if (text === '') return;
	if (name === 'tags') fields.tags = fields.tags ? tagsOfList([...fields.tags, ...splitTags(text)]) : splitTags(text);
	else if (name === 'also' || name === 'wrong') fields[name] = (fields[name] ?? []).concat(splitList(text));
	else fields[name] = text;
}

/** Like `fillField`, but the text replaces what the field held. */
export function setField(fields: Fields, name: FieldName, written: string): void {
	Object.assign(fields, {[name]: typeof fields[name] === 'string' ? '' : undefined});
	fillField(fields, name, written);
}

export function addExtra(fields: Fields, name: string, written: string): void {
	const text = written.trim();
	if (text !== '') fields.extras = [...(fields.extras ?? []), {name, text}];
}

export function changedFields(before: Fields, after: Fields): FieldName[] {
	return fieldNames.filter(name => fieldText(before, name) !== fieldText(after, name));
}

/** `fields`, with those in which `after` differs from `before` as `after` has them. */
export function withChanges<Changed extends Fields>(fields: Changed, before: Fields, after: Fields): Changed {
	return {...fields, ...Object.fromEntries(changedFields(before, after).map(name => [name, after[name]]))};
}

/** The fields of a card or a note as plain data, without those it doesn't use. */
export function fieldsOf({question, answer, category, also, wrong, options, hint, note, tags, extras}: Fields): Fields {
	return {
		question,
		answer,
		category,
		...(also?.length && {also}),
		...(wrong?.length && {wrong}),
		...(options && {options}),
		...(hint && {hint}),
		...(note && {note}),
		...(tags?.length && {tags}),
		...(extras?.length && {extras}),
	};
}

/** The fields that get a column: question, answer and category always, and any other that a card uses. */
export function columnFieldsOf(cards: readonly Fields[]): FieldName[] {
	return fieldNames.filter((name, index) => index < 3 || cards.some(card => fieldText(card, name)));
}

/** The names of all the cards' extra fields, for a format with columns. */
export function extraNamesOf(cards: readonly Fields[]): string[] {
	return [...new Set(cards.flatMap(card => card.extras?.map(extra => extra.name) ?? []))];
}

export function extraText({extras = []}: Fields, name: string): string {
	return extras.flatMap(extra => (extra.name === name ? extra.text : [])).join('\n');
}

export function hasOverlongField(fields: Fields): boolean {
	const texts = [...fieldNames.map(name => fieldText(fields, name)), ...(fields.extras ?? []).map(({text}) => text)];
	return texts.some(text => isOverlong(text));
}
