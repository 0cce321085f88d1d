import {hash} from 'node:crypto';
import {markdownPathsIn} from '../decks/file-names.js';
import {importVersionLine} from '../decks/formats/markdown/first-import.js';
import {frontMatter, writeMarkdown} from '../decks/formats/markdown/write.js';
import {limits} from '../decks/limits.js';
import {isValueOf} from '../decks/settings/table.js';
import {defaultStudyRules} from '../model/deck-settings.js';
import type {Reading} from '../progress/follow-edits.js';
import {groupBy} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {collapseSpaces, compareText} from '../support/text.js';
import type {Collection} from './collection.js';
import type {DeckOptions} from './deck-options.js';
import {markOf} from './match-cards.js';
import {type Entry, type Incoming, readBack, toEntries} from './to-notes.js';

type PlannedFile = {path: string; title: string; text: string; cards: Incoming[]};

/** Those that are not the defaults, as lines of front matter. */
function settingLines({newPerDay, reviewsPerDay, retention}: DeckOptions): string[] {
	const isOwn = {
		newPerDay: newPerDay !== defaultStudyRules.newPerDay.count,
		reviewsPerDay: reviewsPerDay !== defaultStudyRules.reviewsPerDay.count,
		retention: retention !== defaultStudyRules.retention,
	};
	const given = Object.entries({newPerDay, reviewsPerDay, retention}) as Array<[keyof typeof isOwn, unknown]>;
	return given.flatMap(([name, value]) => (isOwn[name] && isValueOf(name, value ?? '') ? `${name}: ${value}` : []));
}

/** One text, or several where one would be over a deck's size limit. */
function writeDecks(title: string, settings: readonly string[], entries: Entry[]): Array<Omit<PlannedFile, 'path'>> {
	const text = `${frontMatter(title, markOf(title), importVersionLine, ...settings)}\n${writeMarkdown(entries.map(({note}) => note))}`;
	if (Buffer.byteLength(text) > (limits.fileMegabytes * 1024 * 1024) / 2) {
		const half = entries.length >> 1;
		return [
			...writeDecks(title, settings, entries.slice(0, half)),
			...writeDecks(title, settings, entries.slice(half)),
		];
	}
	return [{title, text, cards: entries.flatMap(entry => entry.cards)}];
}

/** What reading the file will give, once it is in place. Throws unless that is just its cards. */
export function readingOf({path, title, text, cards}: PlannedFile): Reading {
	const starts = readBack(text, cards)?.map(card => card.origin.note.start);
	if (!starts) throw new UserError(`the deck "${title}" would not read back as it was written`);
	return {
		path,
		digest: hash('sha256', text),
		cards: cards.map(({id, fields: {question, answer}}, index) => ({
			id,
			question,
			answer,
			origin: {note: {start: starts[index] ?? 0}},
		})),
	};
}

/** New files for the cards, one for each top-level deck. */
export function planFiles(cards: readonly Incoming[], folder: string, {deckNames, options}: Collection): PlannedFile[] {
	const pathFor = markdownPathsIn(folder);
	const deckIds = new Map([...deckNames].map(([id, name]) => [collapseSpaces(name), id]));
	return [...groupBy(cards, card => collapseSpaces(card.deck))].flatMap(([deck, own]) => {
		for (const {fields} of own) fields.category = collapseSpaces(fields.category) || deck;
		const sorted = toEntries(own).sort((one, other) => compareText(one.note.category, other.note.category));
		const settings = settingLines(options(deckIds.get(deck) ?? own[0]?.source.did ?? 1));
		return writeDecks(deck, settings, sorted).map(file => ({...file, path: pathFor(deck)}));
	});
}
