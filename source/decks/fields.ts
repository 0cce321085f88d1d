import {limits} from './limits.js';
import {joinList, splitList} from './lists.js';
import {type CardFields, type FieldName, fieldNames} from './parsed-deck.js';

/** A field as one piece of text. */
export function fieldText(card: CardFields, name: FieldName): string {
	const value = card[name] ?? '';
	return typeof value === 'string' ? value : joinList(value);
}

/** Sets a field from its text. A list takes the text in addition to what it holds. */
export function fillField(card: CardFields, name: FieldName, written: string): void {
	const text = written.trim();
	if (text === '') return;
	if (name === 'also' || name === 'wrong') card[name] = (card[name] ?? []).concat(splitList(text));
	else card[name] = text;
}

export function blankFields(): CardFields {
	return {question: '', answer: '', category: ''};
}

/** The fields of a card as plain data, without those it doesn't use. */
export function fieldsOf({question, answer, category, also, wrong, hint, note}: CardFields): CardFields {
	return {
		question,
		answer,
		category,
		...(also?.length && {also}),
		...(wrong?.length && {wrong}),
		...(hint && {hint}),
		...(note && {note}),
	};
}

export function hasOverlongField(card: CardFields): boolean {
	return fieldNames.some(name => fieldText(card, name).length > limits.fieldLength);
}
