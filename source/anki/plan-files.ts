import {existsSync} from 'node:fs';
import {type DeckFile, readFoundFile} from '../decks/deck-file.js';
import {decode} from '../decks/encoding.js';
import {markdownPathsIn} from '../decks/file-names.js';
import {findDeckFiles} from '../decks/folder.js';
import {importVersionLine} from '../decks/formats/markdown/first-import.js';
import {frontMatter, writeMarkdown} from '../decks/formats/markdown/write.js';
import {limits} from '../decks/limits.js';
import {readBytes} from '../decks/read-bytes.js';
import {SettingsFiles} from '../decks/settings/resolve.js';
import type {CardId} from '../model/card-id.js';
import type {EventLog} from '../progress/event-log.js';
import {groupBy} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {collapseSpaces, compareText} from '../support/text.js';
import {sourceIdOf} from './history.js';
import {type Entry, type Incoming, readsBackAs, toEntries} from './to-notes.js';

type PlannedFile = {path: string; text: string; cards: Incoming[]};

/** Front matter by which a file tells, under any name, which Anki deck it came from. */
function markOf(deck: string): string {
	return `anki-deck: ${JSON.stringify(deck)}`;
}

function survey(folder: string): {present: Set<CardId>; marks: Set<string>} {
	const files = existsSync(folder) ? findDeckFiles(folder).filter(file => file.kind === 'deck') : [];
	const settingsFiles = new SettingsFiles();
	const decks = files.map(file => readFoundFile(file, settingsFiles));
	const marksIn = ({path}: DeckFile): string[] =>
		decode(readBytes(path).bytes)
			.text.slice(0, 5000)
			.match(/^anki-deck: .*/gm) ?? [];
	return {
		present: new Set(decks.flatMap(deck => deck.cards.map(card => card.id))),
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

/**
 * New files for the cards that the folder lacks. No existing file is ever changed, and a card from
 * an earlier import that the learner has since edited or deleted is not brought back.
 */
export function planFiles(cards: readonly Incoming[], folder: string, log: EventLog): PlannedFile[] {
	const {present, marks} = survey(folder);
	const files: PlannedFile[] = [];
	const pathFor = markdownPathsIn(folder);
	for (const [deck, incoming] of groupBy(cards, card => collapseSpaces(card.deck))) {
		const earlier = marks.has(markOf(deck))
			? log.cardsOfEvents(incoming.map(({source}) => sourceIdOf(source)))
			: undefined;
		const isKnown = ({id, source}: Incoming): boolean => present.has(id) || earlier?.get(sourceIdOf(source)) === id;
		const fresh = incoming.filter(card => !isKnown(card));
		if (fresh.length === 0) continue;
		for (const {fields} of fresh) fields.category = collapseSpaces(fields.category) || deck;
		const sorted = toEntries(fresh).sort((one, other) => compareText(one.note.category, other.note.category));
		for (const file of writeDecks(deck, sorted)) {
			files.push({...file, path: pathFor(deck)});
		}
	}
	return files;
}
