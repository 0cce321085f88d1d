// An import, from the collection that has been unpacked to the files in their places.

import {dirname} from 'node:path';
import {setImmediate as breathe} from 'node:timers/promises';
import {maxBy} from 'es-toolkit';
import {topDeckOf} from '../../decks/anki-notes/names.js';
import type {NoteType} from '../../decks/anki-notes/note-type.js';
import {entryIdOf} from '../../decks/anki-notes/version.js';
import {deckOf} from '../../decks/deck-file.js';
import type {Card} from '../../model/card.js';
import {linkStudied, type Succession} from '../../progress/following/links.js';
import {noteFact} from '../../progress/local-facts.js';
import type {EventLog} from '../../progress/log/event-log.js';
import {eventAt} from '../../progress/log/events.js';
import type {LogThread} from '../../progress/log/log-thread.js';
import type {Progress} from '../../progress/progress.js';
import {noteBriefReadings} from '../../progress/readings.js';
import {defaultScheduler, parametersFrom} from '../../schedule/fsrs.js';
import {groupBy, inBatches} from '../../support/collections.js';
import {UserError} from '../../support/errors.js';
import {makeFolder} from '../../support/trees.js';
import {firstCardOf} from '../entries.js';
import {ExportedMedia} from '../export/media.js';
import {isOwnType} from '../export/note-types.js';
import {SentVersions} from '../kept/sent.js';
import {Shelf} from '../kept/shelf.js';
import {noteKnownCards} from '../known-cards.js';
import type {Collection} from '../package/collection.js';
import {optionsOf} from '../package/deck-options.js';
import type {AnkiPackage} from '../package/package.js';
import {addHistory, type Match} from './add-history.js';
import {Keeper, type Read} from './keeper.js';
import {NewEntries} from './new-entries.js';
import {readNoteTypes} from './note-types.js';
import {cardIdAt, type Outcome} from './outcome.js';
import {Shares} from './shares.js';
import {skippedOf, withNames} from './skipped.js';
import type {Staging} from './staging.js';
import {type ImportSummary, summaryOf} from './summary.js';
import {takeNote} from './take-note.js';
import type {Surroundings, Taken} from './taken.js';
import {planMedia, unpackMedia} from './unpack-media.js';
import {Whereabouts} from './whereabouts.js';
import {DeckWriter} from './write-decks.js';

/** `isWhole` is for a collection package. */
export type Job = {
	source: AnkiPackage;
	collection: Collection;
	isWhole: boolean;
	folder: string;
	progress: Progress;
	logThread: LogThread;
	staging: Staging;
	report(task: string, share: number): void;
};

/** Between batches the screen can draw. */
const batchSize = 200;

/** Takes the parameters that most of the cards have, unless the learner has some here already. */
function adoptParameters({cards, setup}: Collection, log: EventLog): boolean {
	const [deck = ''] = maxBy([...groupBy([...cards.values()].flat(), card => card.deck)], ([, own]) => own.length) ?? [];
	const weights = parametersFrom(optionsOf(deck, setup).weights);
	if (!weights || log.fitted.event || weights.join() === defaultScheduler.parameters.join()) return false;
	log.append([eventAt({kind: 'parameters', weights, reviews: 0, before: 0, after: 0}, Date.now())]);
	log.bringUpToDate();
	return true;
}

async function readNotes(
	{collection, report}: Job,
	types: ReadonlyMap<number, NoteType>,
	around: Surroundings,
	shares: Shares,
	writer: DeckWriter,
): Promise<Read[]> {
	const all: Read[] = [];
	for (const batch of inBatches(collection.notes(), batchSize)) {
		for (const note of batch) {
			const {guid, cards} = note;
			const type = types.get(note.mid);
			const taken: Taken =
				type && cards.length > 0
					? takeNote(note, type, collection.hasScheduling, around)
					: {home: '', skipped: cards.map(() => 'note or template missing from the package')};
			const entryId = entryIdOf(guid);
			const [tied] = around.here.tied.get(entryId) ?? [];
			if (tied && cards[0]) writer.noteHolder(topDeckOf(cards[0].deck), deckOf(firstCardOf(tied)));
			if (type && cards.length > 0) shares.note(note, type, taken);
			all.push({guid, noteId: note.id, entryId, cards, taken});
		}
		report('Reading cards', all.length / collection.noteCount);
		await breathe();
	}
	return all;
}

/** History follows a card that the import changes, and one that was changed here past recognition. */
function successionsOf({guid, cards}: Read, outcome: Outcome, {shelf}: Surroundings): Succession[] {
	const {here} = outcome.taken;
	const kept = here && shelf.find(guid)?.note.cards;
	return cards.flatMap(({ord}) => {
		const ids = [
			outcome.taken.former?.get(ord) ?? kept?.find(card => card.ord === ord && card.hasEntry)?.card,
			here?.get(ord)?.id,
			cardIdAt(outcome, ord),
		].filter(id => id !== undefined);
		return ids
			.slice(1)
			.flatMap((other, index) => (ids[index] && ids[index] !== other ? {card: ids[index], other} : []));
	});
}

function absentFrom(notes: readonly Read[], {tied}: Whereabouts): Card[] {
	if (tied.size === 0) return [];
	const given = new Set(notes.map(({entryId}) => entryId));
	return [...tied].flatMap(([entryId, [entry]]) => (entry && !given.has(entryId) ? firstCardOf(entry) : []));
}

export async function takeCollection(job: Job): Promise<ImportSummary> {
	const {source, collection, folder, progress, staging, report} = job;
	const home = dirname(progress.path);
	const listed = await source.media();
	const types = await readNoteTypes(collection.setup.models, source, listed);
	const here = new Whereabouts(folder, progress, [...types.values()].some(isOwnType));
	const around: Surroundings = {
		here,
		shelf: new Shelf(here.decks, folder, home),
		sent: new SentVersions(home),
		fresh: new NewEntries(),
		media: new ExportedMedia(),
	};
	const writer = new DeckWriter({folder, decks: here.decks, setup: collection.setup, staging, isHome: here.isHome()});
	const shares = new Shares({types, listed, around, pathOf: writer.pathOf});
	const notes = await readNotes(job, types, around, shares, writer);
	if (notes.every(({cards, taken}) => cards.length === taken.skipped?.length)) {
		const skipped = notes.flatMap(({taken}) => taken.skipped ?? []);
		const reasons = [...groupBy(skipped, String)].map(([reason, own]) => `; ${own.length} skipped: ${reason}`);
		throw new UserError(`it has no cards to import${reasons.join('')}`);
	}

	makeFolder(folder);
	for (const {taken} of notes)
		for (const {deck, change} of taken.changes ?? []) writer.change(deck, change, around.fresh);
	writer.write(around.fresh);
	const outcomeOf = ({entryId, taken}: Read): Outcome => ({
		taken,
		isRefused: !!taken.changes?.some(({change}) => writer.refused.has(change)),
		placed: taken.isMisplaced ? [] : writer.placed.of(entryId),
	});
	const media = await unpackMedia(planMedia(shares.mediaByFolder(), listed, shares.embedded, folder), source, share =>
		report('Unpacking media', share),
	);

	// The log comes first, as adding to it twice does no harm.
	const hasParameters = progress.require(log => adoptParameters(collection, log));
	progress.require(log =>
		linkStudied(
			log,
			notes.flatMap(read => (read.taken.here ? successionsOf(read, outcomeOf(read), around) : [])),
		),
	);
	const matches = notes.flatMap(read => {
		const outcome = outcomeOf(read);
		const isOurs = !!(read.taken.isOurs && read.taken.here);
		return read.cards.flatMap((card): Match | [] => {
			const id = cardIdAt(outcome, card.ord);
			return id ? {guid: read.guid, card, id, isOurs} : [];
		});
	});
	await collection.logs.gathered();
	await addHistory(collection.hasScheduling ? matches : [], job);
	const keeper = new Keeper({...job, types, around, shares});
	keeper.write(notes, outcomeOf);
	const reviews = await job.logThread.finish();
	await noteKnownCards(keeper.news, progress);
	staging.commit();
	noteBriefReadings(progress, writer.placed.readings);
	if (notes.some(({taken}) => taken.here || taken.deleted?.size))
		progress.write(log => noteFact(log, 'awaits import', false));
	return summaryOf(notes, outcomeOf, {
		files: writer.files,
		keptFiles: keeper.written,
		reviews,
		absent: job.isWhole ? absentFrom(notes, here) : [],
		hasParameters,
		media,
		skipped: withNames(
			notes.flatMap(read => skippedOf(read, outcomeOf(read))),
			collection,
		),
	});
}
