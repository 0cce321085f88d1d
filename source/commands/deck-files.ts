import {existsSync} from 'node:fs';
import {dirname, join, relative} from 'node:path';
import {sumBy} from 'es-toolkit';
import type {Catalogue} from '../catalogue/catalogue.js';
import {untakenSyncFiles} from '../catalogue/notices.js';
import {homeFolder, isFolder} from '../catalogue/places.js';
import type {Profile} from '../catalogue/profile.js';
import type {DeckFile} from '../decks/deck-file.js';
import {readFoundFile} from '../decks/deck-file.js';
import {type FoundFile, findDeckFiles} from '../decks/folder.js';
import {describeProblem, isError, unreadLinesIn, warningOf} from '../decks/problems.js';
import {SettingsFiles} from '../decks/settings/resolve.js';
import type {CardId} from '../model/card-id.js';
import type {Search} from '../search/parse.js';
import {UserError} from '../support/errors.js';
import {plural} from '../support/text.js';
import {tell} from './output.js';
import {openProfile} from './profile.js';

/** `shown` is the path as the learner would type it. */
export type NamedFile = FoundFile & {shown: string};

/** An Anki package in a folder waits to be imported, and is no fault. One that is named gets told so. */
export function filesUnder(path: string, found = findDeckFiles(path)): NamedFile[] {
	if (!isFolder(path))
		return found.map(file => ({
			...file,
			shown: file.isNamed ? path : join(dirname(path), file.relativePath),
		}));
	return found
		.filter(({kind}) => kind !== 'anki-package')
		.map(file => ({...file, shown: join(path, file.relativePath)}));
}

const mostErrorsShown = 5;

type Reading = Pick<DeckFile, 'problems' | 'whyNoDeck'> & {cards: {length: number}};

/** Reads the decks under a path, and says on stderr what was left unread. Throws if that is everything. */
export function readDecks<Deck extends Reading>(
	path: string,
	read: (file: NamedFile) => Deck,
	files = filesUnder(path),
): Deck[] {
	const decks = files.map(file => {
		const deck = read(file);
		return {deck, errors: deck.problems.filter(isError).map(problem => describeProblem(file.shown, problem))};
	});
	const errors = decks.flatMap(({errors}) => errors);
	const hasCards = decks.some(({deck}) => deck.cards.length > 0);
	if (!hasCards && errors.length === 1) throw new UserError(errors[0]);
	for (const error of errors.slice(0, mostErrorsShown)) tell(error);
	if (errors.length > 0) {
		const unread = sumBy(decks, ({deck}) => unreadLinesIn(deck.problems));
		tell(`${plural(unread, 'line')} unread. "flashcards check" lists every problem.`);
	}
	const [only, ...others] = decks;
	if (!isFolder(path) && others.length === 0 && only?.deck.whyNoDeck) tell(`${path}: ${only.deck.whyNoDeck}`);
	if (!hasCards && errors.length > 0) throw noCardsIn(path);
	return decks.map(({deck}) => deck).filter(deck => !deck.whyNoDeck);
}

/** Says what `readDecks` says, from the index. Only a deck with unread lines has to be read for that. */
export function tellUnread(path: string, catalogue: Catalogue): void {
	const indexed = new Map(catalogue.indexed().map(deck => [deck.path, deck]));
	const read = (file: FoundFile): Reading => {
		const deck = indexed.get(file.path);
		if (!deck || deck.problems?.unread) return catalogue.reopen(file.path);
		return {whyNoDeck: deck.whyNoDeck, problems: [], cards: {length: deck.cards}};
	};
	readDecks(path, read, filesUnder(path, catalogue.files));
}

/** Reads all the decks of a catalogue as `readDecks` does. */
export function openDecks(path: string, catalogue: Catalogue): DeckFile[] {
	const decks = catalogue.openAll();
	tellUnread(path, catalogue);
	return decks;
}

/** Reads the decks that hold any card that a search finds. Throws if there is none. */
export function openFound(path: string, catalogue: Catalogue, search: Search): {decks: DeckFile[]; only: Set<CardId>} {
	tellUnread(path, catalogue);
	const selection = catalogue.select();
	const only = selection.finder.cards(search);
	if (only.size === 0)
		throw selection.decks.length === 0 ? noCardsIn(path) : new UserError(`No card in ${path} fits that search.`);
	return {decks: selection.decksWith(search).map(deck => catalogue.reopen(deck.path)), only};
}

/** Offers the progress that lies among the decks, on stderr. */
export function tellUntaken(catalogue: Catalogue, profile: Profile): void {
	const folders = new Set(untakenSyncFiles(catalogue, profile).map(path => relative('', dirname(path)) || '.'));
	for (const folder of folders)
		tell(
			`${folder} holds progress that this machine has not taken. To take it and keep in step: flashcards sync ${folder}`,
		);
}

export function noCardsIn(path: string): UserError {
	return new UserError(`There are no cards in ${path}. A deck can be as simple as lines of question,answer,category.`);
}

/** Reads decks without recording anything. */
export function deckReader(path: string): {settingsFiles: SettingsFiles; read(file: FoundFile): DeckFile} {
	// Opening the profile writes any setting that an upgrade has for a note.
	if (existsSync(join(homeFolder(), 'progress.db')) && (isFolder(path) || /\.(?:md|markdown)$/i.test(path)))
		openProfile({path, saves: false});
	const settingsFiles = new SettingsFiles(homeFolder());
	return {settingsFiles, read: file => readFoundFile(file, settingsFiles)};
}

/** Says on stderr what is unsure about these decks. */
export function tellDoubts(decks: readonly DeckFile[]): void {
	for (const {found, doubts} of decks)
		for (const doubt of doubts) tell(describeProblem(found.relativePath, warningOf(doubt)));
}
