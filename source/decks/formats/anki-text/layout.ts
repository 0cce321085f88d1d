// The # lines at the top of Anki's "Notes in Plain Text" export, and what they say of its columns.

import {looksLikeHtml} from '../../../content/html/signs.js';
import {hasNumberedGap} from '../../../content/numbered-gaps.js';
import type {FieldName} from '../../../model/note.js';
import {limits} from '../../limits.js';
import {type Column, columnsNamedBy} from '../../tables/columns.js';
import {fieldsNamedBy} from '../../tables/field-names.js';
import {guessSeparators} from '../delimited/separators.js';

export const headerLine =
	/^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)$/gim;
const separators: Record<string, string> = {tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' '};
const sampleLength = 50_000;

function headersOf(text: string): Map<string, string> {
	const top = /^(?:#.*(?:\n|$))*/.exec(text.slice(0, 5000))?.[0] ?? '';
	return new Map([...top.matchAll(headerLine)].map(([, key = '', value = '']) => [key.toLowerCase(), value]));
}

/** Old exports have no headers, and show themselves by their tabs and markup. */
export function isAnkiText(text: string): boolean {
	const sample = text.slice(0, sampleLength);
	if (headersOf(text).size > 0) return true;
	const [first = ''] = sample.split('\n', 1);
	if (fieldsNamedBy(first.replaceAll('"', '').split(/[\t,;]/, 100))) return false;
	return hasNumberedGap(first) || (sample.includes('\t') && (looksLikeHtml(sample) || hasNumberedGap(sample)));
}

/** `deck`, `tags` and `noteType` are the indexes of Anki's own columns, or -1. */
export type AnkiLayout = {
	separator: string;
	isHtml: boolean;
	columns: Column[];
	deck: number;
	tags: number;
	noteType: number;
	/** Only then does Anki take a line that starts with # for a comment. */
	hasHeaders: boolean;
	defaultNoteType: string;
	defaultDeck: string;
	defaultTags: string;
};

export function readLayout(text: string): AnkiLayout {
	const headers = headersOf(text);
	// A spreadsheet pads each line with separators.
	const header = (key: string): string => headers.get(key)?.replace(/(?<=.)[\t ,;]+$/, '') ?? '';
	const named = header('separator');
	const separator = Object.hasOwn(separators, named.toLowerCase())
		? (separators[named.toLowerCase()] ?? '\t')
		: named.replace(/^\s+$/, spaces => spaces.charAt(0)) ||
			guessSeparators(text.replaceAll(headerLine, '').replaceAll('::', ''), '\t', true).betweenCells;
	const columnOf = (key: string): number => Number(header(`${key} column`)) - 1;
	const deck = columnOf('deck');
	const tags = columnOf('tags');
	const noteType = columnOf('notetype');
	const guid = columnOf('guid');
	const isField = (index: number): boolean => ![deck, tags, noteType, guid].includes(index);
	const names = header('columns').split(separator);
	const first: FieldName[] = ['question', 'answer', headers.size === 0 ? 'category' : 'note'];
	let count = 0;
	const byPosition = (_: unknown, index: number): Column => {
		if (!isField(index)) return {};
		const field = first[count++];
		// An old export has its tags in the third column.
		return field ? {field, isAlsoTags: field === 'category'} : {extra: names[index] || `Field ${count}`};
	};
	return {
		separator,
		isHtml: headers.has('html') ? /true/i.test(header('html')) : looksLikeHtml(text.slice(0, sampleLength)),
		columns:
			columnsNamedBy(names.map((name, index) => (isField(index) ? name : 'id'))) ??
			Array.from({length: limits.fieldsInCard}, byPosition),
		deck,
		tags,
		noteType,
		hasHeaders: headers.size > 0,
		defaultNoteType: header('notetype'),
		defaultDeck: header('deck'),
		defaultTags: header('tags'),
	};
}

/** `Spanish::Verbs` is the category Verbs. */
export function subdeckOf(deck: string): string {
	return deck.replace(/^.*?::/, '');
}
