// What each column of a table, or each key of an object, holds.

import type {Side} from '../../model/deck-settings.js';
import type {FieldName, Fields} from '../../model/note.js';
import {countOf} from '../../support/collections.js';
import {excerpt} from '../../support/text.js';
import {addExtra, fillField} from '../fields.js';
import {
	fieldsNamedBy,
	likelyFields,
	namesArticle,
	namesBookkeeping,
	namesEnglish,
	namesReading,
	namesTags,
	optionColumnsIn,
} from './field-names.js';

/** A column with neither a `field` nor the name of an `extra` field is not read. */
export type Column = {
	field?: FieldName;
	extra?: string;
	/** In a file with no better column for it, the tags are the category too. */
	isAlsoTags?: boolean;
	/** It says how a side is pronounced, as kana or pinyin do. */
	isReading?: boolean;
	/** It holds one of a quiz's options, or all of them. The answer's column then says which is right. */
	isOption?: boolean;
	/** The side whose noun it holds the article of. */
	articleOf?: Side;
};

/** The top of a file's first table, on which the learner can choose its columns. */
export type TablePreview = {rows: ReadonlyArray<readonly string[]>; hasHeader: boolean; columns: readonly Column[]};

export function extraColumn(names: readonly string[], index: number): Column {
	return {extra: excerpt(names[index] ?? '') || `Column ${index + 1}`};
}

/** The noun is on the side that is not English, else on the nearer side. */
export function sideOfArticle(
	fields: ReadonlyArray<FieldName | undefined>,
	names: readonly string[],
	index: number,
): Side {
	const question = fields.indexOf('question');
	const answer = fields.indexOf('answer');
	if (namesEnglish(names[question] ?? '')) return 'answer';
	return namesEnglish(names[answer] ?? '') || Math.abs(question - index) <= Math.abs(answer - index)
		? 'question'
		: 'answer';
}

function toColumns(names: readonly string[], fields: ReadonlyArray<FieldName | undefined>): Column[] {
	const options = optionColumnsIn(names);
	return names.map((name, index): Column => {
		const field = fields[index];
		if (field === 'wrong' && options.includes(index)) return {field, isOption: true};
		if (namesTags(name)) return field ? {field, isAlsoTags: true} : {field: 'tags'};
		// A first column with no name is a row number.
		if (field || (namesBookkeeping(name) && (name.trim() !== '' || index === 0))) return {field};
		const articleOf = namesArticle(name) ? sideOfArticle(fields, names, index) : undefined;
		return {...extraColumn(names, index), isReading: namesReading(name), articleOf};
	});
}

/** Nothing when the names don't include both a question and an answer. */
export function columnsNamedBy(names: readonly string[]): Column[] | undefined {
	const fields = fieldsNamedBy(names);
	return fields && toColumns(names, fields);
}

/** For a row that is known to be a header. The sides that it doesn't name are the first columns that are free. */
export function columnsUnder(names: readonly string[]): Column[] {
	const named = columnsNamedBy(names);
	if (named) return named;
	const fields = likelyFields(names);
	const isFree = (name: string, index: number): boolean =>
		!fields[index] && !(namesBookkeeping(name) && names.length > 2) && !(namesArticle(name) && names.length > 2);
	// One side that is named and stands after a free column is the answer, as in `Infinitive,English`.
	const question = fields.indexOf('question');
	if (question > 0 && names.slice(0, question).some(isFree)) fields[question] = 'answer';
	for (const side of ['question', 'answer'] as const) {
		const index = [names.findIndex(isFree), fields.findIndex(field => field !== 'question' && field !== 'answer')].find(
			at => at !== -1,
		);
		if (!fields.includes(side) && index !== undefined) fields[index] = side;
	}
	return toColumns(names, fields);
}

const articles =
	'der|die|das|el|la|los|las|le|les|il|lo|i|gli|o|a|os|as|un|une|una|uno|um|uma|de|het|en|ett|et|ei|den|det';
const article = new RegExp(`^(?:(?:${articles})(?: ?/ ?(?:${articles}))*(?: |$)|l['’])`, 'i');

/** `die Stadt` as `die` and `Stadt`. */
export function splitArticle(text: string): [article: string, noun: string] {
	const start = article.exec(text)?.[0] ?? '';
	return [start.trim(), text.slice(start.length)];
}

/** Whether cells hold several tags each, as Anki writes them, and so are no categories. */
export function areTagLists(cells: readonly string[]): boolean {
	return (
		countOf(cells, cell => /\S \S/.test(cell) && /\w(?:_|::)\w|(?:^| )#\w/.test(cell)) * 4 > countOf(cells, Boolean)
	);
}

export function fillColumn(fields: Fields, {field, extra, isAlsoTags, isReading}: Column, text: string): void {
	if (field) fillField(fields, field, text);
	if (isAlsoTags) fillField(fields, 'tags', text);
	if (extra) addExtra(fields, extra, text);
	if (isReading && text.trim()) fields.readings = [...(fields.readings ?? []), text.trim()];
}

/** Call it once the sides are filled. An article joins its noun. Anything else there, such as `m`, stays an extra field. */
export function joinArticles(fields: Fields, columns: readonly Column[]): void {
	for (const {articleOf: side, extra} of columns) {
		const [start, rest] = splitArticle((side && fields.extras?.find(({name}) => name === extra)?.text) ?? '');
		if (!side || start === '' || rest !== '' || fields[side] === '') continue;
		fields.extras = fields.extras?.filter(({name}) => name !== extra);
		if (!fields[side].toLowerCase().startsWith(`${start.toLowerCase()} `)) {
			fields[side] = `${start}${/\p{L}$/u.test(start) ? ' ' : ''}${fields[side]}`;
		}
	}
}
