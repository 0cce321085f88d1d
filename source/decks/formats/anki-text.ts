// Anki's "Notes in Plain Text" export.

import {htmlToText, textToHtml, withoutImageData} from '../../content/html.js';
import {excerpt} from '../../support/text.js';
import {clozeSides, deletionNumbers, hasDeletion, hideDeletion} from '../cloze.js';
import {applySettingComment} from '../deck-settings.js';
import {fieldsNamedBy} from '../field-names.js';
import {fieldText, fillField} from '../fields.js';
import {fieldTooLong, limits, tooManyGaps} from '../limits.js';
import {
	appendLines,
	type CardFields,
	type DeckEditor,
	type Entry,
	emptyDeck,
	error,
	type FieldName,
	fieldNames,
	type ParsedDeck,
	removeLines,
} from '../parsed-deck.js';
import {joinRow, type Row, splitRows} from './delimited/rows.js';
import {findSeparator} from './delimited/separator.js';

const headerLine =
	/^#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)$/gm;
const separators: Record<string, string> = {tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' '};
const sampleLength = 50_000;

function hasMarkup(sample: string): boolean {
	const markup = /[^\s"]<br ?\/?>|<div>|[^\s"]&(?:nbsp|lt|gt|amp);|<img src=|\[sound:|<\/(?:span|b|i)>/;
	// In a deck that teaches HTML, a whole cell is one tag.
	return markup.test(sample) && !/(?:^|\t)<(?!img|br)\w+>(?:\t|$)/m.test(sample);
}

function headersOf(text: string): Map<string, string> {
	const top = /^(?:#.*(?:\n|$))*/.exec(text.slice(0, 5000))?.[0] ?? '';
	return new Map([...top.matchAll(headerLine)].map(([, key = '', value = '']) => [key, value]));
}

/** Old exports have no headers, and show themselves by their tabs and markup. */
export function isAnkiText(text: string): boolean {
	const sample = text.slice(0, sampleLength);
	if (headersOf(text).size > 0) return true;
	const [first = ''] = sample.split('\n', 1);
	if (fieldsNamedBy(first.replaceAll('"', '').split(/[\t,;]/, 100))) return false;
	return hasDeletion(first) || (sample.includes('\t') && (hasMarkup(sample) || hasDeletion(sample)));
}

type Columns = {
	separator: string;
	isHtml: boolean;
	/** What each column holds. */
	fields: Array<FieldName | undefined>;
	deck: number;
	tags: number;
	noteType: number;
	defaultDeck: string;
};

function readHeaders(text: string): Columns {
	const headers = headersOf(text);
	const header = (key: string): string => headers.get(key)?.replace(/(?<=.)[\t ]+$/, '') ?? '';
	const named = header('separator');
	const separator = Object.hasOwn(separators, named.toLowerCase())
		? (separators[named.toLowerCase()] ?? '\t')
		: named || findSeparator(text.replaceAll(headerLine, '').replaceAll('::', ''), '\t');
	const [deck = -1, tags = -1, noteType = -1, guid = -1] = ['deck', 'tags', 'notetype', 'guid'].map(
		key => Number(header(`${key} column`)) - 1,
	);
	const isOwn = (index: number): boolean => ![deck, tags, noteType, guid].includes(index);
	const unnamed: FieldName[] = ['question', 'answer', headers.size === 0 ? 'category' : 'note'];
	const fields =
		fieldsNamedBy(
			header('columns')
				.split(separator)
				.map((name, index) => (isOwn(index) ? name : '')),
		) ?? Array.from({length: 7}, (_, index) => (isOwn(index) ? unnamed.shift() : undefined));
	const isHtml = headers.has('html') ? /true/i.test(header('html')) : hasMarkup(text.slice(0, sampleLength));
	return {separator, isHtml, fields, deck, tags, noteType, defaultDeck: header('deck')};
}

/** `Spanish::Verbs` is the category Verbs. */
export function subdeckOf(deck: string): string {
	return deck.replace(/^.*?::/, '');
}

function readNote({cells, line, start, end}: Row, columns: Columns, {entries, problems}: ParsedDeck): void {
	const toText = columns.isHtml ? htmlToText : (text: string): string => text.trim();
	const source = (name: FieldName): string => cells[columns.fields.indexOf(name)] ?? '';
	const category =
		subdeckOf(cells[columns.deck] ?? columns.defaultDeck) || (cells[columns.tags]?.trim().split(' ')[0] ?? '');
	const entry: Entry = {question: '', answer: '', category, line, start, end};
	for (const [index, name] of columns.fields.entries()) if (name) fillField(entry, name, toText(cells[index] ?? ''));
	// The third field of this note type is a switch, not a note.
	if (/optional reversed/.test(cells[columns.noteType] ?? '')) entry.note = undefined;

	const numbers = deletionNumbers(source('question'));
	if (numbers.length > limits.gapsInText) {
		problems.push(error(line, tooManyGaps));
	} else if (numbers.length > 0) {
		for (const number of numbers) {
			const sides = clozeSides(hideDeletion(source('question'), number), toText);
			if (sides.question && sides.answer) entries.push({...entry, ...sides, note: entry.answer || undefined});
			else problems.push(error(line, `the gap c${number} hides nothing; put text in it`));
		}
	} else if (entry.question && entry.answer) {
		entries.push(entry);
	} else {
		const missing = entry.question ? `no answer for "${excerpt(entry.question)}"` : 'the question is empty';
		problems.push(error(line, `${missing}; a note needs two fields with the file's separator between them`));
	}
}

function ankiEditor(text: string, rows: readonly Row[], columns: Columns): DeckEditor {
	const rowFor = (card: CardFields, kept: readonly string[]): string => {
		const cells = [...kept];
		for (const [index, name] of columns.fields.entries()) {
			const value = name && fieldText(card, name);
			const old = cells[index] ?? '';
			// A field that reads the same keeps its formatting.
			if (value === undefined || value === (columns.isHtml ? htmlToText(old) : old)) continue;
			cells[index] = columns.isHtml ? textToHtml(value) : value;
		}
		const deck = cells[columns.deck];
		if (deck !== undefined && card.category && subdeckOf(deck) !== card.category) {
			cells[columns.deck] = `${deck.split('::')[0]}::${card.category}`;
		}
		return joinRow(
			Array.from(cells, cell => cell ?? ''),
			columns.separator,
		);
	};
	// A new note takes the last one's deck and note type. Without a guid, Anki gives it one.
	const model = rows.at(-1)?.cells.map((cell, index) => ([columns.deck, columns.noteType].includes(index) ? cell : ''));
	return {
		fields: fieldNames.filter(name => columns.fields.includes(name) || (name === 'category' && columns.deck >= 0)),
		add: card => appendLines(text, rowFor(card, model ?? [])),
		replace: ({start, end}, card) => [
			{start, end, text: rowFor(card, rows.find(row => row.start === start)?.cells ?? [])},
		],
		remove: entry => removeLines(text, entry),
	};
}

export function readAnkiText(text: string): ParsedDeck {
	const parsed = emptyDeck();
	const columns = readHeaders(text);
	const rows = splitRows(text, columns.separator).filter(({start, end, line, cells}) => {
		if (text[start] !== '#') return true;
		const source = text.slice(start, end);
		return !applySettingComment(parsed, source, line) && cells.length > 1 && source.search(headerLine) !== 0;
	});
	for (const row of rows) {
		row.cells = row.cells.map(cell => (cell.length > limits.fieldLength ? withoutImageData(cell) : cell));
		if (row.cells.some(cell => cell.length > limits.fieldLength)) parsed.problems.push(error(row.line, fieldTooLong));
		else readNote(row, columns, parsed);
	}
	parsed.editor = ankiEditor(text, rows, columns);
	return parsed;
}

export function writeAnkiText(cards: readonly CardFields[], title: string): string {
	const extras = fieldNames.slice(3).filter(name => cards.some(card => fieldText(card, name)));
	const parent = title.replaceAll(/[:\s]+/g, ' ').trim() || 'Flashcards';
	const rows = cards.map(card => [
		textToHtml(card.question),
		textToHtml(card.answer),
		`${parent}::${card.category}`,
		...extras.map(name => textToHtml(fieldText(card, name))),
	]);
	const headers = [
		'separator:tab',
		'html:true',
		`columns:${['Front', 'Back', 'Deck', ...extras].join('\t')}`,
		'deck column:3',
	];
	return [...headers.map(header => `#${header}`), ...rows.map(cells => joinRow(cells, '\t')), ''].join('\n');
}
