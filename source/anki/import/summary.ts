import {sumBy} from 'es-toolkit';
import {deckFileOf} from '../../decks/deck-parts.js';
import type {Card} from '../../model/card.js';
import {countOf, groupBy} from '../../support/collections.js';
import {excerpt, plural} from '../../support/text.js';
import {listing, placeAndQuestionOf} from '../listing.js';
import type {Read} from './keeper.js';
import {cardIdAt, type Outcome} from './outcome.js';
import {describeSkipped, type SkippedCard} from './skipped.js';
import type {MediaCounts} from './unpack-media.js';
import type {WrittenFile} from './write-decks.js';

export type ImportSummary = {
	files: readonly WrittenFile[];
	keptFiles: readonly string[];
	cards: number;
	alreadyThere: number;
	reviews: number;
	/** Notes that were here already, and took over a change. */
	edited: number;
	/** Notes whose entries were not tied to them, and now have all their fields. */
	adopted: number;
	/** Decks that could not take a change. */
	uneditable: string[];
	/** The notes that both sides changed in one place, each by its file and its question. */
	conflicts: string[];
	/** A card of each note that came from Anki, and that its whole collection now lacks. */
	absent: readonly Card[];
	hasParameters: boolean;
	media: MediaCounts;
	skipped: readonly SkippedCard[];
};

type Given = Pick<ImportSummary, 'files' | 'keptFiles' | 'reviews' | 'absent' | 'hasParameters' | 'media' | 'skipped'>;

export function summaryOf(notes: readonly Read[], outcomeOf: (read: Read) => Outcome, given: Given): ImportSummary {
	const summary: ImportSummary = {
		...given,
		cards: 0,
		alreadyThere: 0,
		edited: 0,
		adopted: 0,
		uneditable: [],
		conflicts: [],
	};
	for (const read of notes) {
		const outcome = outcomeOf(read);
		const {here, deleted, changes = [], isAdopted, hasConflict} = read.taken;
		const played = read.cards.filter(({ord}) => cardIdAt(outcome, ord));
		const old = countOf(played, ({ord}) => here?.has(ord) || deleted?.has(ord));
		summary.alreadyThere += old;
		summary.cards += played.length - old;
		const [first] = changes;
		if (!first) continue;
		if (outcome.isRefused) summary.uneditable.push(first.deck.path);
		else summary[isAdopted ? 'adopted' : 'edited']++;
		if (hasConflict && !outcome.isRefused)
			summary.conflicts.push(`${first.deck.path}: ${excerpt(first.change.note?.question ?? '', 60)}`);
	}
	return {...summary, uneditable: [...new Set(summary.uneditable)]};
}

/** A deck takes one line, however many parts it has. */
function fileLines(files: readonly WrittenFile[]): string[] {
	const groups = groupBy(files, ({path, isRemoved}) => (isRemoved ? path : deckFileOf(path)));
	return [...groups].map(([path, own]) => {
		const {isRemoved} = own[0] as WrittenFile;
		const isNew = own.some(file => file.isNew && file.path === path);
		const cards = sumBy(own, file => file.cards);
		if (isRemoved) return `  ${path}: removed, as its cards have joined their deck`;
		return `  ${path}: ${isNew ? plural(cards, 'card') : cards > 0 ? `changed, ${plural(cards, 'card')} more` : 'changed'}`;
	});
}

export function describeImport(summary: ImportSummary): string[] {
	const {
		files,
		keptFiles,
		cards,
		alreadyThere,
		reviews,
		edited,
		adopted,
		uneditable,
		conflicts,
		absent,
		hasParameters,
		media,
		skipped,
	} = summary;
	const lines = [`Imported ${plural(cards, 'card')} and ${plural(reviews, 'review')}.`, ...fileLines(files)];
	if (keptFiles.length > 0 && files.some(({isNew}) => isNew))
		lines.push('Beside each deck, Name.anki.jsonl holds the notes as Anki has them. Keep the two together.');
	const add = (count: number, one: string, many: string, rest: string): void => {
		if (count > 0) lines.push(`${plural(count, one, many)} ${rest}.`);
	};
	add(alreadyThere, 'card was', 'cards were', 'here already');
	add(edited, 'note', 'notes', 'took the changes made in Anki');
	add(adopted, 'note', 'notes', 'of an earlier import got all fields, and the front that Anki shows');
	add(
		conflicts.length,
		'note was',
		'notes were',
		'changed in the same words on both sides. Both texts are on the card: search for "conflict"',
	);
	lines.push(...listing(conflicts));
	add(
		absent.length,
		'note from Anki is',
		'notes from Anki are',
		'not in this collection. What you do not delete here goes back with an export',
	);
	lines.push(...listing(absent.map(placeAndQuestionOf)));
	for (const path of uneditable)
		lines.push(`${path} could not take the edits made in Anki. They are kept, and go back with an export.`);
	if (hasParameters) lines.push("Anki's fitted FSRS parameters are now in use.");
	const addMedia = (count: number, rest: string): void => add(count, 'media file was', 'media files were', rest);
	addMedia(media.unpacked, 'unpacked beside the decks');
	addMedia(media.missing, 'not in the package. If you exported it with "Include media", see Check Media in Anki');
	addMedia(media.refused, 'left out as damaged, too large or wrongly named');
	return [...lines, ...describeSkipped(skipped)];
}
