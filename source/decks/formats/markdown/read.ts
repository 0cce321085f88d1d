import {blankNote, type Note} from '../../../model/note.js';
import {excerpt} from '../../../support/text.js';
import {addExtra, fillField} from '../../fields.js';
import {fieldTooLong, isOverlong, limits} from '../../limits.js';
import {emptyDeck, error, type ParsedDeck, report} from '../../parsed-deck.js';
import {type Block, BlockReader} from './blocks.js';
import {markdownEditor} from './edit.js';
import {guessNoteId} from './first-import.js';

/** The block's note, or why it has none. */
function noteOf(block: Block): Note | string {
	const {kind, fields, category, id} = block;
	if (fields.length > limits.fieldsInCard)
		return `this card has more than the limit of ${limits.fieldsInCard} fields; split it up`;
	const note: Note = {...blankNote(block), kind: kind === 'cloze' ? kind : 'basic', category, id};
	for (const {name, label, lines} of fields) {
		const text = lines.join('\n');
		if (isOverlong(text)) return fieldTooLong;
		const earlier = note[name];
		if (label) addExtra(note, label, text);
		else fillField(note, name, earlier && typeof earlier === 'string' ? `${earlier}\n${text.trim()}` : text);
	}
	if (kind === 'cloze') return note;
	if (note.question === '') return 'the question is empty; write it after "Q:"';
	const place = kind === 'inline' ? 'after the "::"' : 'on an "A:" line';
	return note.answer === '' ? `no answer for "${excerpt(note.question)}"; write it ${place}` : note;
}

/** For a .txt file that is written with Q: and A: lines. */
export function looksLikeMarkdown(text: string): boolean {
	const sample = text.slice(0, 5000);
	return /^Q:/m.test(sample) && /^A:/m.test(sample);
}

export function readMarkdown(text: string): ParsedDeck {
	const parsed: ParsedDeck = {...emptyDeck(), isMarkdown: true};
	const {blocks, category, isFirstImport, doubts} = new BlockReader(text, parsed);
	for (const block of blocks) {
		const note = noteOf(block);
		if (typeof note === 'string') report(parsed, error(block.line, note));
		else parsed.notes.push(isFirstImport ? {...note, id: guessNoteId(note)} : note);
	}
	// A deck that was just made has a title and nothing else.
	const isBlankDeck = parsed.settings.title !== undefined && text.trimEnd().endsWith('---');
	if (blocks.length === 0 && !isBlankDeck)
		parsed.whyNoDeck = 'no cards found; write a card as "Q:" and "A:" lines, or as question::answer';
	else for (const doubt of doubts) report(parsed, doubt);
	parsed.editor = markdownEditor({text, blocks, lastCategory: category, isFirstImport});
	return parsed;
}
