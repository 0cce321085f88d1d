import type {Fields} from '../model/note.js';
import {excerpt} from '../support/text.js';
import {fieldsNamedBy, namesBookkeeping, namesTags} from './field-names.js';
import {addExtra, fillField} from './fields.js';
import type {FieldName} from './parsed-deck.js';

/** What a column or a JSON key holds: a field, an extra field of that name, or nothing that is read. */
export type Column = {
	field?: FieldName;
	extra?: string;
	/** In a file with no better column for it, the tags are the category too. */
	isAlsoTags?: boolean;
};

/** Nothing when the names don't include both a question and an answer. */
export function columnsNamedBy(names: readonly string[]): Column[] | undefined {
	return fieldsNamedBy(names)?.map((field, index): Column => {
		const name = names[index] ?? '';
		if (namesTags(name)) return field ? {field, isAlsoTags: true} : {field: 'tags'};
		// A first column with no name is a row number.
		if (name.trim() === '' && index > 0) return {extra: `Column ${index + 1}`};
		return field || namesBookkeeping(name) ? {field} : {extra: excerpt(name)};
	});
}

export function fillColumn(fields: Fields, {field, extra, isAlsoTags}: Column, text: string): void {
	if (field) fillField(fields, field, text);
	if (isAlsoTags) fillField(fields, 'tags', text);
	if (extra) addExtra(fields, extra, text);
}
