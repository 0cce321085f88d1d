import {basename, extname} from 'node:path';
import {Card, isCloze, reverseCard} from '../model/card.js';
import {causeOf, codeOf, UserError} from '../support/errors.js';
import {collapseSpaces, formatCount} from '../support/text.js';
import {decode, withUnixLineEndings, workbookAdvice} from './encoding.js';
import {hasOverlongField} from './fields.js';
import {extensionOf, type FileKind, kindOf} from './file-kinds.js';
import type {FoundFile} from './folder.js';
import {formatOf} from './formats/index.js';
import {fieldTooLong, limits} from './limits.js';
import {type Entry, emptyDeck, error, isError, type ParsedDeck, type Problem} from './parsed-deck.js';
import {readBytes, type Stamp, stampOf} from './read-bytes.js';

export type DeckFile = {
	path: string;
	title?: string;
	cards: readonly Card[];
	/** The line on which each card starts. */
	lines: readonly number[];
	problems: readonly Problem[];
	/** False for a README and the like. */
	isDeck: boolean;
	stamp: Stamp;
};

const refusals: Partial<Record<FileKind, string>> = {
	workbook: workbookAdvice,
	'anki-package': 'this is an Anki package; turn it into decks with "flashcards import"',
	sync: 'this is not a deck; .jsonl files carry progress for "flashcards sync"',
};

function hasTooManyLines(text: string): boolean {
	let [count, at] = [0, text.length > limits.fileLines ? 0 : -1];
	for (; at !== -1 && count <= limits.fileLines; at = text.indexOf('\n', at + 1)) count++;
	return count > limits.fileLines;
}

/** Reads a deck's text, which has Unix line endings. */
export function readText(text: string, path: string): ParsedDeck {
	if (hasTooManyLines(text)) {
		throw new UserError(`the file has more than the limit of ${formatCount(limits.fileLines)} lines; split it up`);
	}
	const parsed = formatOf(text, extensionOf(path)).read(text, extensionOf(path));
	parsed.entries = parsed.entries.filter(entry => {
		const mayBeTooLong = entry.end - entry.start > limits.fieldLength;
		const isTooLong = mayBeTooLong && hasOverlongField(entry);
		if (isTooLong) parsed.problems.push(error(entry.line, fieldTooLong));
		entry.category = collapseSpaces(entry.category);
		return !isTooLong;
	});
	parsed.problems.sort((one, other) => one.line - other.line);
	return parsed;
}

/** The category of the cards that name none. */
export function defaultCategory(path: string, title?: string): string {
	return title ?? (collapseSpaces(basename(path, extname(path))) || 'Cards');
}

function toDeckFile(path: string, {entries, problems, settings, isNoDeck}: ParsedDeck, stamp: Stamp): DeckFile {
	const {title, reverse, ...rules} = settings;
	const fallback = defaultCategory(path, title);
	// Most cards have no details of their own, and share these.
	const plain = {rules};
	const toCard = ({question, answer, category, also, wrong, hint, note}: Entry): Card =>
		new Card(
			question,
			answer,
			category || fallback,
			(also ?? wrong ?? hint ?? note) ? {also, wrong, hint, note, rules} : plain,
		);
	const reversible = reverse ? entries.filter(entry => !isCloze(entry)) : [];
	return {
		path,
		title,
		cards: [...entries.map(toCard), ...reversible.map(toCard).map(reverseCard)],
		lines: [...entries, ...reversible].map(entry => entry.line),
		problems,
		isDeck: !isNoDeck || problems.some(isError),
		stamp,
	};
}

function unreadable(path: string, message: string): DeckFile {
	return toDeckFile(path, {...emptyDeck(), problems: [error(0, message)]}, stampOf(path));
}

/** Never throws: a file that can't be read is a deck with no cards and one problem. */
export function readDeckFile(path: string): DeckFile {
	try {
		const refusal = refusals[kindOf(path)];
		if (refusal) throw new UserError(refusal);
		const {bytes, stamp} = readBytes(path);
		return toDeckFile(path, readText(withUnixLineEndings(decode(bytes).text), path), stamp);
	} catch (failure) {
		const isBrokenLink = codeOf(failure) === 'ENOENT';
		const cause = isBrokenLink ? 'no such file, or a link that leads nowhere' : causeOf(failure);
		const message = failure instanceof UserError ? failure.message : `cannot be read: ${cause}`;
		return unreadable(path, message);
	}
}

export function readFoundFile({path, failure}: FoundFile): DeckFile {
	return failure ? unreadable(path, failure) : readDeckFile(path);
}

/** `file:line: message`, as editors and build tools read it. */
export function describeProblem(file: string, {line, severity, message}: Problem): string {
	return `${file}:${Math.max(line, 1)}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}
