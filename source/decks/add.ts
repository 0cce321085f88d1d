// Adds notes to a deck, all or none, and makes the file if need be.

import {basename} from 'node:path';
import {noFile} from '../model/card.js';
import {cardsOf} from '../model/cards-of.js';
import {blankNote, type Entry, type Fields, type Note} from '../model/note.js';
import {UserError} from '../support/errors.js';
import {listChoices} from '../support/text.js';
import {commit, inTurn, kindOfNew, type OpenFile, openToEdit, prepare, soundBytes} from './edit.js';
import {columnFieldsOf, extraNamesOf, fieldsOf} from './fields.js';
import {extensionOf, kindOf} from './file-kinds.js';
import {joinRow} from './formats/delimited/rows.js';
import {deckExtensions} from './formats/index.js';
import type {ReadContext} from './parsed-deck.js';
import {readBytesAsDeck} from './read-text.js';
import type {Splice} from './splices.js';

/** A header settles the separator and the columns, whatever the first card holds. */
function blankDeck(path: string, notes: readonly Fields[]): string {
	const separator = {'.csv': ',', '.txt': ',', '.tsv': '\t'}[extensionOf(path)];
	if (!separator) return extensionOf(path) === '.json' ? '[]\n' : '';
	return `${joinRow([...columnFieldsOf(notes), ...extraNamesOf(notes)], separator, false)}\n`;
}

/** Only Markdown keeps a text with gaps as one note. Any other format gets its cards. */
function notesFor(entry: Entry, file: OpenFile): Note[] {
	const isMarkdown = !!file.parsed.isMarkdown;
	const kind = entry.kind ?? kindOfNew(entry, true);
	const note = {...blankNote(), ...entry, kind};
	const parts: Entry[] = kind === 'basic' || isMarkdown ? [note] : cardsOf(note, noFile).map(fieldsOf);
	return parts.map(part => ({
		...prepare({...blankNote(), kind: part.kind ?? 'basic'}, part, file),
		...(part.extras && {extras: part.extras}),
	}));
}

/** In the syntax of the notes around them, if that can hold them. */
function splicesFor(file: OpenFile, added: readonly Note[]): Splice[] {
	const {editor, parsed} = file;
	const expected = [...parsed.notes, ...added];
	const inStyle = added.flatMap(note => editor.addInStyle?.(note) ?? editor.add(note));
	if (!editor.addInStyle || soundBytes(file, inStyle, expected)) return inStyle;
	return added.length > 1 && editor.entries ? editor.entries.addAll(added) : added.flatMap(note => editor.add(note));
}

/** The first note of a file shows how the others are to be set apart, so it is put in first. */
function withFirstNote(file: OpenFile, note: Note): OpenFile {
	const bytes = soundBytes(file, file.editor.add(note), [note]);
	if (!bytes)
		throw new UserError(`${basename(file.path)} can't hold the first of these cards, so nothing was written.`);
	const read = readBytesAsDeck(bytes, file.context);
	return {...file, ...read, bytes, editor: read.parsed.editor ?? file.editor};
}

/** `choose` is given the notes that the file has and those that are offered, and returns those to add. */
export function addNotes(
	path: string,
	entries: readonly Entry[],
	around: Omit<ReadContext, 'path'> = {},
	choose = (_present: readonly Note[], offered: Note[]): Note[] => offered,
): Note[] {
	if (kindOf(path) !== 'deck' && kindOf(path) !== 'workbook')
		throw new UserError(
			`A deck's name ends in ${listChoices(deckExtensions.filter(ending => ending !== '.org'))}, unlike ${basename(path)}.`,
		);
	return inTurn(path, () => {
		let file = openToEdit({...around, path}, undefined, blankDeck(path, entries));
		const {notes} = file.parsed;
		const added = choose(
			notes,
			entries.flatMap(entry => notesFor(entry, file)),
		);
		// With no category given, a note joins the last one if every note of the file has one.
		if (notes.every(note => note.category)) for (const note of added) note.category ||= notes.at(-1)?.category ?? '';
		const [first, ...others] = added;
		if (!first) return [];
		const startsFile = notes.length === 0 && others.length > 0;
		if (startsFile) file = withFirstNote(file, first);
		commit(file, splicesFor(file, startsFile ? others : added), [...notes, ...added]);
		return added;
	});
}

/** A note is added even if the file has it already. */
export function addNote(
	path: string,
	fields: Fields,
	around?: Omit<ReadContext, 'path'>,
): {isDuplicate: boolean; isRepeated: boolean} {
	let alike: Note[] = [];
	const [added] = addNotes(path, [fieldsOf(fields)], around, (present, offered) => {
		alike = present.filter(({question}) => question === offered[0]?.question);
		return offered;
	});
	return {isDuplicate: alike.some(({answer}) => answer === added?.answer), isRepeated: alike.length > 0};
}
