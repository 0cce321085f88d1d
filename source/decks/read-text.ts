import {uniqBy} from 'es-toolkit';
import {clozesIn} from '../content/clozes.js';
import {resolveSettings} from '../model/deck-settings.js';
import type {Note} from '../model/note.js';
import {UserError} from '../support/errors.js';
import {collapseSpaces, endOfLine, excerpt, formatCount} from '../support/text.js';
import {doubtsAboutNotes} from './doubts.js';
import {decode, type Encoding, withUnixLineEndings} from './encoding.js';
import {hasOverlongField} from './fields.js';
import {extensionOf, kindOf} from './file-kinds.js';
import {readerOf} from './formats/index.js';
import {readWorkbook} from './formats/workbook/read.js';
import {fieldTooLong, isOverlong, limits, repeatedTextLimit, titleTooLong, tooMany, tooManyGaps} from './limits.js';
import type {ParsedDeck, ReadContext} from './parsed-deck.js';
import {error, foldAlike, report, warning} from './problems.js';

function hasTooManyLines(text: string): boolean {
	if (text.length <= limits.fileLines) return false;
	let count = 0;
	let start = 0;
	while (start < text.length && count <= limits.fileLines) {
		start = endOfLine(text, start) + 1;
		count++;
	}
	return count > limits.fileLines;
}

/** The notes that make cards. Whatever keeps a card from being made is reported. */
function checkNotes(parsed: ParsedDeck, fileLength: number): Note[] {
	let room = repeatedTextLimit(fileLength);
	return parsed.notes.filter(note => {
		const refuse = (message: string): false => {
			report(parsed, error(note.line, message));
			return false;
		};
		if (note.end - note.start > limits.fieldLength && hasOverlongField(note)) return refuse(fieldTooLong);
		if (note.kind !== 'cloze') return true;
		const {numbers, hide} = clozesIn(note.question, note.gapSyntax);
		if (numbers.length > limits.gapsInText) return refuse(tooManyGaps);
		if (numbers.length === 0)
			return refuse(`no gap in "${excerpt(note.question)}"; put [brackets] around the words to hide`);
		room -= (numbers.length - 1) * note.question.length;
		if (room < 0) {
			const limit = formatCount(repeatedTextLimit(fileLength));
			throw new UserError(
				`by line ${note.line}, its gaps make more than the limit of ${limit} characters of cards; split the long texts up`,
			);
		}
		const empty = numbers.filter(number => hide(number).gaps.every(gap => gap.hidden === ''));
		for (const number of empty) refuse(`the gap c${number} hides nothing; put text in it`);
		return empty.length < numbers.length;
	});
}

/** A heading is the category of many notes. One that is too long is cut, and reported at the first of them. */
function tidyCategories(parsed: ParsedDeck): void {
	let written = '';
	let tidy = '';
	for (const note of parsed.notes) {
		if (note.category !== written) {
			written = note.category;
			const isTooLong = written.length > note.end - note.start && isOverlong(written, limits.titleLength);
			if (isTooLong) report(parsed, error(note.line, titleTooLong));
			tidy = isTooLong ? excerpt(written, limits.titleLength) : collapseSpaces(written);
		}
		note.category = tidy;
	}
}

/** Reads a deck's text, which has Unix line endings, in the format that it and the path show. */
export function readText(text: string, context: ReadContext): ParsedDeck {
	if (hasTooManyLines(text)) {
		throw new UserError(tooMany('lines', limits.fileLines));
	}
	const parsed = readerOf(text, extensionOf(context.path)).read(text, context);
	return finish(parsed, text.length, context);
}

/** What is done for every format. */
function finish(parsed: ParsedDeck, length: number, context: ReadContext): ParsedDeck {
	parsed.settings = resolveSettings(parsed.settings, context);
	parsed.notes = checkNotes(parsed, length);
	tidyCategories(parsed);
	parsed.problems = foldAlike(parsed.problems.sort((one, other) => one.line - other.line));
	const isSettled = parsed.settings.confirmed || parsed.importMark || parsed.notes.length === 0;
	parsed.doubts = isSettled ? [] : uniqBy([...parsed.doubts, ...doubtsAboutNotes(parsed)], ({reason}) => reason);
	return parsed;
}

/** By its ending, or by its content if it was only renamed to .csv. */
function isWorkbook(bytes: Buffer, path: string): boolean {
	return (
		kindOf(path) === 'workbook' ||
		(bytes.toString('latin1', 0, 4) === 'PK\x03\x04' && bytes.includes('xl/workbook.xml'))
	);
}

export type DecodedDeck = {parsed: ParsedDeck; text: string; encoding: Encoding};

/** `text` keeps the file's own line endings. */
export function readBytesAsDeck(bytes: Buffer, context: ReadContext): DecodedDeck {
	if (isWorkbook(bytes, context.path)) {
		return {
			parsed: finish(readWorkbook(bytes, context), bytes.length, context),
			text: '',
			encoding: {name: 'utf8', hasBom: false},
		};
	}
	const readAs = (setting?: string): DecodedDeck => {
		const {text, encoding} = decode(bytes, setting);
		return {parsed: readText(withUnixLineEndings(text), context), text, encoding};
	};
	const outer = resolveSettings({}, context).encoding;
	const first = readAs(outer);
	// The file may name its encoding itself, in plain letters that any guess gets right.
	const deck = first.parsed.settings.encoding === outer ? first : readAs(first.parsed.settings.encoding);
	const {name, isGuessed, rivals} = deck.encoding;
	const reason = `it is not UTF-8, and was read as ${name} by a guess`;
	if (!isGuessed || deck.parsed.whyNoDeck) return deck;
	if (rivals) deck.parsed.doubts.unshift({about: 'encoding', line: 1, reason});
	else deck.parsed.problems.unshift(warning(1, `${reason}; set "encoding" to confirm or change that`));
	return deck;
}
