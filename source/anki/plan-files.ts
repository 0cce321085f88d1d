import {existsSync} from 'node:fs';
import {type DeckFile, deckOf, readFoundFile} from '../decks/deck-file.js';
import {decode} from '../decks/encoding.js';
import {markdownPathsIn} from '../decks/file-names.js';
import {findDeckFiles} from '../decks/folder.js';
import {importVersionLine} from '../decks/formats/markdown/first-import.js';
import {frontMatter, writeMarkdown} from '../decks/formats/markdown/write.js';
import {limits} from '../decks/limits.js';
import {readBytes} from '../decks/read-bytes.js';
import {SettingsFiles} from '../decks/settings/resolve.js';
import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Fields, Note} from '../model/note.js';
import type {EventLog} from '../progress/event-log.js';
import {groupBy, uniqueBy} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {collapseSpaces, compareText} from '../support/text.js';
import {sourceIdOf} from './history.js';
import {type Entry, type Incoming, readsBackAs, toEntries} from './to-notes.js';

type PlannedFile = {path: string; text: string; cards: Incoming[]};

/** Front matter by which a file tells, under any name, which Anki deck it came from. */
function markOf(deck: string): string {
	return `anki-deck: ${JSON.stringify(deck)}`;
}

function survey(folder: string): {present: Map<CardId, Card>; marks: Set<string>} {
	const files = existsSync(folder) ? findDeckFiles(folder).filter(file => file.kind === 'deck') : [];
	const settingsFiles = new SettingsFiles();
	const decks = files.map(file => readFoundFile(file, settingsFiles));
	const marksIn = ({path}: DeckFile): string[] =>
		decode(readBytes(path).bytes)
			.text.slice(0, 5000)
			.match(/^anki-deck: .*/gm) ?? [];
	return {
		present: new Map(decks.flatMap(deck => deck.cards.map(card => [card.id, card] as const))),
		marks: new Set(decks.filter(deck => deck.problems[0]?.line !== 0).flatMap(marksIn)),
	};
}

/** One text, or several where one would be over a deck's size limit. */
function writeDecks(title: string, entries: Entry[]): Array<Omit<PlannedFile, 'path'>> {
	const text = `${frontMatter(title, markOf(title), importVersionLine)}\n${writeMarkdown(entries.map(({note}) => note))}`;
	if (Buffer.byteLength(text) > (limits.fileMegabytes * 1024 * 1024) / 2) {
		const half = entries.length >> 1;
		return [...writeDecks(title, entries.slice(0, half)), ...writeDecks(title, entries.slice(half))];
	}
	const cards = entries.flatMap(entry => entry.cards);
	if (!readsBackAs(text, cards)) {
		throw new UserError(`the deck "${title}" would not read back as it was written`);
	}
	return [{text, cards}];
}

export type FilePlan = {
	files: PlannedFile[];
	/** Notes that stand as the first release misread them, with their right text. */
	corrections: Map<DeckFile, Map<Note, Fields>>;
	/** By the path of each new or existing deck, the package's cards that are in it. */
	homes: Map<string, Incoming[]>;
};

/**
 * New files for the cards that the folder lacks. A card from an earlier import that the learner has since edited or
 * deleted is not brought back.
 */
export function planFiles(cards: readonly Incoming[], folder: string, log: EventLog): FilePlan {
	const {present, marks} = survey(folder);
	const files: PlannedFile[] = [];
	const pathFor = markdownPathsIn(folder);
	const writtenAs = ({id, formerId}: Incoming): Card | undefined =>
		present.get(id) ?? (formerId && present.get(formerId));
	// Several cards may have been one, if they differ only in what the first release lost. One of them takes its place.
	const misread = uniqueBy(
		cards.filter(card => !present.has(card.id) && writtenAs(card)?.origin.note.kind === 'basic'),
		writtenAs,
	);
	const corrected = new Set(misread.map(card => card.id));
	for (const [deck, incoming] of groupBy(cards, card => collapseSpaces(card.deck))) {
		const earlier = marks.has(markOf(deck))
			? log.cardsOfEvents(incoming.map(({source}) => sourceIdOf(source)))
			: undefined;
		const isKnown = (card: Incoming): boolean => {
			const before = earlier?.get(sourceIdOf(card.source));
			const wasRemoved = before === card.id || (!!before && before === card.formerId && !present.has(before));
			return present.has(card.id) || corrected.has(card.id) || wasRemoved;
		};
		const fresh = incoming.filter(card => !isKnown(card));
		if (fresh.length === 0) continue;
		for (const {fields} of fresh) fields.category = collapseSpaces(fields.category) || deck;
		const sorted = toEntries(fresh).sort((one, other) => compareText(one.note.category, other.note.category));
		for (const file of writeDecks(deck, sorted)) files.push({...file, path: pathFor(deck)});
	}
	const corrections: FilePlan['corrections'] = new Map();
	for (const [deck, own] of groupBy(misread, card => deckOf(writtenAs(card) as Card))) {
		const notes = own.map(card => {
			const {note} = (writtenAs(card) as Card).origin;
			return [note, {...note, question: card.fields.question, answer: card.fields.answer}] as const;
		});
		corrections.set(deck, new Map(notes));
	}
	const existing = groupBy(cards.filter(writtenAs), card => (writtenAs(card) as Card).file.path);
	return {files, corrections, homes: new Map([...existing, ...files.map(({path, cards}) => [path, cards] as const)])};
}
