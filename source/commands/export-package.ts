import {basename, resolve} from 'node:path';
import {exportPackage} from '../anki/export/export.js';
import {finishInterruptedImport} from '../anki/import/staging.js';
import {listing, placeAndQuestionOf} from '../anki/listing.js';
import {Catalogue} from '../catalogue/catalogue.js';
import type {Profile} from '../catalogue/profile.js';
import {type DeckFile, readFoundFile} from '../decks/deck-file.js';
import type {Card} from '../model/card.js';
import {followDecks} from '../progress/readings.js';
import {adoptWrittenSchedules} from '../progress/written-schedules.js';
import {UsageError, UserError} from '../support/errors.js';
import {plural} from '../support/text.js';
import {type Flags, searchOf} from './arguments.js';
import {filesUnder, noCardsIn, readDecks} from './deck-files.js';
import {print, tell} from './output.js';
import {writeOutput} from './output-file.js';
import {openProfile, tellSettingsProblems} from './profile.js';

const advice = {
	apkg: 'In Anki, import it with "Import any learning progress" on. Anki takes no reviews for cards that it has already; for those, export --format colpkg.',
	colpkg:
		'Opening it in Anki REPLACES the whole collection there. First export from Anki and run "flashcards import", or the answers given there are lost.',
};

function printNotes(heading: string, cards: readonly Card[]): void {
	if (cards.length > 0) for (const line of [heading, ...listing(cards.map(placeAndQuestionOf))]) print(line);
}

function readWithHistory(path: string, {settingsFiles, progress}: Profile): DeckFile[] {
	const byFile = new Map(filesUnder(path).map(file => [file, readFoundFile(file, settingsFiles)]));
	// A file that is no deck may have been one, whose cards have moved.
	followDecks(progress, resolve(path), [...byFile.values()]);
	for (const {cards} of byFile.values()) adoptWrittenSchedules(progress, cards);
	return readDecks(path, file => byFile.get(file) as DeckFile, [...byFile.keys()]);
}

export async function runPackageExport(path: string, format: keyof typeof advice, flags: Flags): Promise<void> {
	const {output, force} = flags;
	const search = searchOf(flags);
	if (search && format === 'colpkg')
		throw new UsageError('A colpkg replaces all that Anki has, so it takes no --search. Use --format apkg.');
	if (!output?.toLowerCase().endsWith(`.${format}`))
		throw new UsageError(`--format ${format} needs --output with a file name that ends in .${format}.`);
	if (format === 'apkg' && /^collection\.apkg$|^backup-/i.test(basename(output))) {
		throw new UsageError(`Anki would let ${basename(output)} replace the whole collection. Choose another name.`);
	}
	const profile = openProfile({path});
	finishInterruptedImport(profile.home);
	const decks = readWithHistory(path, profile);
	const only = search && new Catalogue(path, profile).select().finder.cards(search);
	if (only?.size === 0) throw new UserError(`No card in ${path} fits that search.`);
	tellSettingsProblems(profile);
	if (decks.every(deck => deck.cards.length === 0)) throw noCardsIn(path);
	const {cards, reviews, media, missing, deleted, starters, stranded, conflicts} = await writeOutput(
		{output, force, decks, profile},
		staged =>
			exportPackage({decks, only, from: path, isWhole: format === 'colpkg', force: !!force}, staged, profile.progress),
	);
	for (const name of missing) tell(`${name} could not be read, and was left out. "flashcards check" says why.`);
	print(
		`Wrote ${plural(cards, 'card')}, ${plural(reviews, 'review')} and ${plural(media, 'media file')} to ${output}.`,
	);
	if (starters > 0) print(`Left out ${plural(starters, 'starter deck')} that you have not played.`);
	if (deleted > 0) print(`Left out ${plural(deleted, 'note')} that you deleted here.`);
	printNotes(
		`${plural(stranded.length, 'note has', 'notes have')} text that no field in Anki can take, which stays here.`,
		stranded,
	);
	printNotes(
		`In ${plural(conflicts.length, 'note')}, two cards changed the same words. Both texts went out: search for "conflict" in Anki.`,
		conflicts,
	);
	print(advice[format]);
}
