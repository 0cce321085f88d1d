// The signs that a table's columns may have been taken wrongly.

import {countOf} from '../../support/collections.js';
import {excerpt} from '../../support/text.js';
import {fieldsNamedBy, isHeadingWord, likelyFields, namesKey, namesMeanings, namesSideOutright} from './field-names.js';
import type {Layout, TableRow} from './layout.js';
import {looksLikeKey} from './options.js';

type Table = Layout & {
	names: readonly string[];
	body: readonly TableRow[];
	/** The cells of a column that are not empty. */
	cellsIn(column: number): string[];
	/** A column, as a message names it. */
	called(column: number): string;
	columnOf(field: string): number;
};

/** Gives the reason for a doubt, if the table shows the sign. */
type Sign = (table: Table) => string | undefined;

/** Fewer cards than this may well have a category each. */
const fewCards = 8;

const isUnused = ({columns}: Table, index: number): boolean => {
	const {field, isReading, articleOf} = columns[index] ?? {};
	return !isReading && !articleOf && (field === undefined || field === 'category');
};

const unusedKey: Sign = table => {
	const {columns, names, header, cellsIn, called, columnOf} = table;
	const couldBeKey = (index: number): boolean =>
		header ? namesKey(names[index] ?? '') || (columns.length > 3 && !fieldsNamedBy(names)) : columns.length > 3;
	const key = columns.findIndex(
		(_, index) =>
			index > 0 &&
			isUnused(table, index) &&
			couldBeKey(index) &&
			cellsIn(index).length > 0 &&
			cellsIn(index).every(looksLikeKey),
	);
	return key === -1
		? undefined
		: `${called(key)} looks like an answer key, but ${called(columnOf('answer'))} was taken as the answer`;
};

const keylessAnswers: Sign = ({columns, names, called, columnOf}) =>
	!columns.some(({isOption}) => isOption) && countOf(names, name => /^answer\W*[\da-d]$/i.test(name)) > 2
		? `no column says which answer is right, so ${called(columnOf('answer'))} was taken`
		: undefined;

const unnamedSide: Sign = ({header, names, called, columnOf}) => {
	if (!header || fieldsNamedBy(names)) return undefined;
	const named = likelyFields(names);
	const sides = ['question', 'answer'].filter(side => !/question|answer/.test(named[columnOf(side)] ?? ''));
	// Of two columns with other names, the first can only be the question.
	if (sides.length === 2 && names.length === 2) return undefined;
	const taken = sides.map(side => called(columnOf(side))).join(' and ');
	return `no column is named as the ${sides.join(' or the ')}, so ${taken} ${sides.length > 1 ? 'were' : 'was'} taken`;
};

const unusedMeanings: Sign = table => {
	const {names, cellsIn, called, columnOf} = table;
	if (namesSideOutright(names[columnOf('answer')] ?? '')) return undefined;
	const column = names.findIndex(
		(name, index) =>
			isUnused(table, index) && namesMeanings(name) && !/example|sentence/i.test(name) && cellsIn(index).length > 0,
	);
	return column === -1
		? undefined
		: `${called(column)} may hold the meanings, but ${called(columnOf('answer'))} was taken as the answer`;
};

const unnamedColumns: Sign = ({header, columns}) =>
	!header && columns.length > 3
		? `no header names these ${columns.length} columns, so they were read in order`
		: undefined;

/** A row with `answer` or the like in it, or a row of labels over sentences or over words in small letters. */
const unknownHeader: Sign = ({header, body: [first, ...others]}) => {
	if (header || !first || others.length < 2) return undefined;
	const isLabel = (cell: string): boolean => /^\s*\p{Lu}[\p{L}_]*(?:[ /]+\p{L}+){0,2}\s*$/u.test(cell);
	const areLabels = ({cells}: TableRow): boolean => cells.slice(0, 2).every(isLabel);
	const standsOut =
		areLabels(first) && first.cells.slice(0, 2).some(isHeadingWord) && countOf(others, areLabels) * 4 < others.length;
	const namesSide = first.cells.some(cell => /^\s*(?:question|answer)s?\s*$/i.test(cell));
	return standsOut || namesSide ? 'the first row may be a header, but was taken for a card' : undefined;
};

const manyCategories: Sign = ({names, body, cellsIn, called, columnOf}) => {
	const column = columnOf('category');
	const count = new Set(cellsIn(column)).size;
	// A category has a capital more often than a meaning has.
	const areWords = count > 3 && count === body.length && cellsIn(column).every(cell => /^\p{Ll}/u.test(cell));
	return (areWords || (body.length >= fewCards && count >= body.length * 0.7)) &&
		!/^\s*category\s*$/i.test(names[column] ?? '')
		? `${called(column)} was taken as the category, though it differs on nearly every card`
		: undefined;
};

const signs = [unusedKey, keylessAnswers, unnamedSide, unusedMeanings, unnamedColumns, unknownHeader, manyCategories];

/** So many rows are enough to judge a table by. */
const sampleRows = 500;

/** The first reason to doubt the layout. */
export function reasonToDoubt(layout: Layout, rows: readonly TableRow[]): string | undefined {
	const names = layout.header?.cells.slice(0, 100).map(name => name.trim()) ?? [];
	const body = rows.slice(0, sampleRows);
	const table: Table = {
		...layout,
		names,
		body,
		cellsIn: column => body.map(({cells}) => cells[column]?.trim() ?? '').filter(Boolean),
		called: column => (names[column] ? `"${excerpt(names[column])}"` : `column ${column + 1}`),
		columnOf: field => layout.columns.findIndex(column => column.field === field),
	};
	return layout.setting === 'used' || body.length === 0 ? undefined : signs.map(sign => sign(table)).find(Boolean);
}
