import {hash} from 'node:crypto';
import {basename, extname} from 'node:path';
import type {Card, CardFile} from '../model/card.js';
import {cardsOf} from '../model/cards-of.js';
import {causeOf, codeOf, UserError} from '../support/errors.js';
import {collapseSpaces} from '../support/text.js';
import {decode, withUnixLineEndings, workbookAdvice} from './encoding.js';
import type {FileKind} from './file-kinds.js';
import type {FoundFile} from './folder.js';
import {deckNameOf, namedFile} from './folder.js';
import {emptyDeck, error, isError, type ParsedDeck, type Problem} from './parsed-deck.js';
import {readBytes, type Stamp, stampOf} from './read-bytes.js';
import {readText} from './read-text.js';
import {SettingsFiles} from './settings/resolve.js';

export type DeckFile = CardFile & {
	/** A hash of the file's content. */
	digest: string;
	problems: readonly Problem[];
	/** False for a README and the like. */
	isDeck: boolean;
};

const refusals: Partial<Record<FileKind, string>> = {
	workbook: workbookAdvice,
	'anki-package': 'this is an Anki package; turn it into decks with "flashcards import"',
	sync: 'this is not a deck; .jsonl files carry progress for "flashcards sync"',
};

/** The category of the cards that name none. */
export function defaultCategory(path: string, title?: string): string {
	return title ?? (collapseSpaces(basename(path, extname(path))) || 'Cards');
}

function toDeckFile(
	found: FoundFile,
	{notes, problems, settings, isNoDeck, isMarkdown}: ParsedDeck,
	stamp: Stamp,
	digest = '',
): DeckFile {
	const {title, reverse: _reverse, tags: _tags, ...rules} = settings;
	const deck: DeckFile = {
		path: found.path,
		name: title ?? deckNameOf(found),
		category: defaultCategory(found.path, title),
		stamp,
		digest,
		isMarkdown: !!isMarkdown,
		settings,
		rules,
		cards: [],
		problems,
		isDeck: !isNoDeck || problems.some(isError),
	};
	const [forward, reversed] = [[] as Card[], [] as Card[]];
	for (const note of notes) {
		for (const card of cardsOf(note, deck)) (card.origin.face === 'reverse' ? reversed : forward).push(card);
	}
	// In a round as written, a reversed card would otherwise come just after its own answer.
	deck.cards = forward.concat(reversed);
	return deck;
}

/** Never throws: a file that can't be read is a deck with no cards and one problem. */
export function readFoundFile(found: FoundFile, settingsFiles: SettingsFiles): DeckFile {
	try {
		const refusal = found.failure ?? refusals[found.kind];
		if (refusal) throw new UserError(refusal);
		const {bytes, stamp} = readBytes(found.path);
		return toDeckFile(
			found,
			readText(withUnixLineEndings(decode(bytes).text), found.path, settingsFiles.around(found.path)),
			stamp,
			hash('sha256', bytes),
		);
	} catch (failure) {
		const isBrokenLink = codeOf(failure) === 'ENOENT';
		const cause = isBrokenLink ? 'no such file, or a link that leads nowhere' : causeOf(failure);
		const message = failure instanceof UserError ? failure.message : `cannot be read: ${cause}`;
		return toDeckFile(found, {...emptyDeck(), problems: [error(0, message)]}, stampOf(found.path));
	}
}

export function readDeckFile(path: string, settingsFiles = new SettingsFiles()): DeckFile {
	return readFoundFile(namedFile(path), settingsFiles);
}
