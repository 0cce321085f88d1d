import {clozesIn} from '../content/clozes.js';
import type {Note} from '../model/note.js';
import {UserError} from '../support/errors.js';
import {collapseSpaces, excerpt, formatCount} from '../support/text.js';
import {hasOverlongField} from './fields.js';
import {extensionOf} from './file-kinds.js';
import {formatOf} from './formats/index.js';
import {fieldTooLong, limits, tooManyGaps} from './limits.js';
import {error, type ParsedDeck} from './parsed-deck.js';
import {resolveSettings, type Surroundings} from './settings/resolve.js';

function hasTooManyLines(text: string): boolean {
	let [count, at] = [0, text.length > limits.fileLines ? 0 : -1];
	for (; at !== -1 && count <= limits.fileLines; at = text.indexOf('\n', at + 1)) count++;
	return count > limits.fileLines;
}

/** Whether the note makes a card. Whatever keeps one of its cards from being made is reported. */
function checkNote(note: Note, {problems}: ParsedDeck): boolean {
	const refuse = (message: string): false => {
		problems.push(error(note.line, message));
		return false;
	};
	if (note.end - note.start > limits.fieldLength && hasOverlongField(note)) return refuse(fieldTooLong);
	if (note.kind !== 'cloze') return true;
	const {numbers, hide} = clozesIn(note.question, note.gapSyntax);
	if (numbers.length > limits.gapsInText) return refuse(tooManyGaps);
	if (numbers.length === 0)
		return refuse(`no gap in "${excerpt(note.question)}"; put [brackets] around the words to hide`);
	const empty = numbers.filter(number => hide(number).gaps.every(gap => gap.hidden === ''));
	for (const number of empty) refuse(`the gap c${number} hides nothing; put text in it`);
	return empty.length < numbers.length;
}

/** Reads a deck's text, which has Unix line endings, in the format that it and the path show. */
export function readText(text: string, path: string, around: Surroundings = {}): ParsedDeck {
	if (hasTooManyLines(text)) {
		throw new UserError(`the file has more than the limit of ${formatCount(limits.fileLines)} lines; split it up`);
	}
	const parsed = formatOf(text, extensionOf(path)).read(text, extensionOf(path));
	parsed.settings = resolveSettings(parsed.settings, around);
	parsed.notes = parsed.notes.filter(note => checkNote(note, parsed));
	for (const note of parsed.notes) note.category = collapseSpaces(note.category);
	parsed.problems.sort((one, other) => one.line - other.line);
	return parsed;
}
