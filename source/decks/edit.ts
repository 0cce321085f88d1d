import {existsSync, mkdirSync} from 'node:fs';
import {basename, dirname} from 'node:path';
import type {Card} from '../model/card.js';
import {writeAtomically} from '../support/atomic-write.js';
import {categoryKey} from '../support/category.js';
import {causeOf, UserError} from '../support/errors.js';
import {collapseSpaces, listChoices} from '../support/text.js';
import {type DeckFile, defaultCategory, readText} from './deck-file.js';
import {decode, type Encoding, encode, withUnixLineEndings} from './encoding.js';
import {fieldsOf, fieldText} from './fields.js';
import {extensionOf, kindOf} from './file-kinds.js';
import {deckExtensions} from './formats/index.js';
import {
	type CardFields,
	type DeckEditor,
	type Entry,
	type FieldName,
	fieldNames,
	isError,
	type ParsedDeck,
	type Splice,
} from './parsed-deck.js';
import {readBytes, type Stamp, stampOf} from './read-bytes.js';

/** The change can't be made safely here, but can be in a text editor. */
export class NeedsEditor extends UserError {}

type OpenFile = {
	path: string;
	bytes: Buffer;
	stamp: Stamp;
	text: string;
	encoding: Encoding;
	parsed: ParsedDeck;
	editor: DeckEditor;
};

/** A header settles the separator and the columns, whatever the first card holds. */
const blankDecks: Record<string, string> = {
	'.json': '[]\n',
	'.csv': 'question,answer,category\n',
	'.txt': 'question,answer,category\n',
	'.tsv': 'question\tanswer\tcategory\n',
};

function changedOutside(path: string): UserError {
	return new UserError(`${basename(path)} has changed since it was read, so nothing was written. Open the card again.`);
}

function open(path: string, expectedStamp?: Stamp): OpenFile {
	const {bytes, stamp} = existsSync(path)
		? readBytes(path)
		: {bytes: Buffer.from(blankDecks[extensionOf(path)] ?? ''), stamp: ''};
	if (expectedStamp !== undefined && stamp !== expectedStamp) throw changedOutside(path);
	const {text, encoding} = decode(bytes);
	const parsed = readText(withUnixLineEndings(text), path);
	if (!parsed.editor) throw new NeedsEditor(`${basename(path)} is laid out in a way that only an editor can change.`);
	return {path, bytes, stamp, text, encoding, parsed, editor: parsed.editor};
}

/** Splices count in the text as it was read, where every line ends in one character. */
function applySplices(text: string, splices: readonly Splice[]): string {
	const lineEnding = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
	const toOffset = (offset: number): number => {
		let real = 0;
		for (let seen = 0; seen < offset; seen++) real += text.startsWith('\r\n', real) ? 2 : 1;
		return real;
	};
	return splices
		.toSorted((one, other) => one.start - other.start)
		.reduceRight(
			(result, splice) =>
				result.slice(0, toOffset(splice.start)) +
				splice.text.replaceAll('\n', lineEnding) +
				result.slice(toOffset(splice.end)),
			text,
		);
}

/** The guard for every format: writes only a file that reads back as exactly the cards expected. */
function commit(file: OpenFile, splices: readonly Splice[], expected: readonly CardFields[]): void {
	const {path, encoding, parsed} = file;
	const bytes = encode(applySplices(file.text, splices), encoding);
	const after = readText(withUnixLineEndings(decode(bytes).text), path);
	const fallback = defaultCategory(path, parsed.settings.title);
	const summary = (cards: readonly CardFields[]): string =>
		cards
			.map(card => JSON.stringify(fieldsOf({...card, category: categoryKey(card.category || fallback)})))
			.sort()
			.join();
	const isSound =
		encode(file.text, encoding).equals(file.bytes) &&
		summary(after.entries) === summary(expected) &&
		after.problems.filter(isError).length <= parsed.problems.filter(isError).length;
	if (!isSound) {
		const cause = encoding.name === 'windows-1252' ? ' (it is not saved as UTF-8)' : '';
		throw new NeedsEditor(
			`${basename(path)}${cause} would not read back with just this change, so nothing was written.`,
		);
	}
	if (stampOf(path) !== file.stamp) throw changedOutside(path);
	try {
		mkdirSync(dirname(path), {recursive: true});
		writeAtomically(path, [bytes]);
	} catch (error) {
		throw new UserError(`Cannot write ${basename(path)}: ${causeOf(error)}.`);
	}
}

/** The fields as the file is to hold them. */
function prepare(card: CardFields, {path, parsed, editor}: OpenFile): CardFields {
	const [question = '', answer = ''] = [card.question, card.answer].map(text => withUnixLineEndings(text).trim());
	if (question === '' || answer === '') throw new UserError('A card needs both a question and an answer.');
	const isDefault = card.category === defaultCategory(path, parsed.settings.title);
	const isImplied = isDefault && !parsed.entries.some(entry => entry.category === card.category);
	const prepared = {...card, question, answer, category: isImplied ? '' : collapseSpaces(card.category)};
	const homeless = fieldNames.find(name => fieldText(prepared, name) !== '' && !editor.fields.includes(name));
	// A category may also come from the file itself, as from an Anki export's tags.
	if (homeless && !(homeless === 'category' && parsed.entries.some(entry => entry.category === prepared.category))) {
		throw new NeedsEditor(`${basename(path)} has no ${homeless} column. Leave that out, or add the column.`);
	}
	return prepared;
}

function entryOf(card: Card, deck: DeckFile, {parsed}: OpenFile): Entry {
	const line = deck.lines[deck.cards.indexOf(card)];
	const sides = [card.question, card.answer];
	const entry = parsed.entries.find(
		entry => entry.line === line && sides.includes(entry.question) && sides.includes(entry.answer),
	);
	if (!entry) throw changedOutside(deck.path);
	return entry;
}

/** The fields that the file has room for. */
export function fieldsIn(deck: DeckFile): readonly FieldName[] {
	return open(deck.path, deck.stamp).editor.fields;
}

/** The card the way round that its file has it. */
export function writtenForm(deck: DeckFile, card: Card): CardFields {
	return {...fieldsOf(entryOf(card, deck, open(deck.path, deck.stamp))), category: card.category};
}

/** Creates the file if need be. */
export function addCard(path: string, card: CardFields): {isDuplicate: boolean} {
	if (kindOf(path) !== 'deck')
		throw new UserError(`A deck's name ends in ${listChoices(deckExtensions)}, unlike ${basename(path)}.`);
	const file = open(path);
	const added = prepare(card, file);
	const {entries} = file.parsed;
	// With no category given, a card joins the last one if every card of the file has one.
	if (entries.every(entry => entry.category)) added.category ||= entries.at(-1)?.category ?? '';
	commit(file, file.editor.add(added), [...entries, added]);
	return {isDuplicate: entries.some(({question, answer}) => question === added.question && answer === added.answer)};
}

export function replaceCard(deck: DeckFile, card: Card, fields: CardFields): void {
	const file = open(deck.path, deck.stamp);
	const entry = entryOf(card, deck, file);
	const replacement = prepare(fields, file);
	const expected = file.parsed.entries.map(other => (other === entry ? replacement : other));
	commit(file, file.editor.replace(entry, replacement), expected);
}

export function removeCard(deck: DeckFile, card: Card): void {
	const file = open(deck.path, deck.stamp);
	const entry = entryOf(card, deck, file);
	const expected = file.parsed.entries.filter(other => other !== entry);
	commit(file, file.editor.remove(entry), expected);
}
