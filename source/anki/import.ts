import {mkdirSync, mkdtempSync, renameSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setImmediate as breathe} from 'node:timers/promises';
import {hasMedia} from '../decks/html.js';
import type {CardFields} from '../decks/reading.js';
import {type CardId, cardIdOf} from '../progress/card-id.js';
import {eventAt} from '../progress/events.js';
import {followEdits} from '../progress/follow-edits.js';
import type {Progress} from '../progress/progress.js';
import {stageFile} from '../support/atomic-write.js';
import {countOf, inBatches} from '../support/collections.js';
import {causeOf, UserError} from '../support/errors.js';
import {Collection} from './collection.js';
import {eventsFor, originEvent, sourceIdOf} from './history.js';
import {type Incoming, planFiles} from './plan-files.js';
import {renderCard} from './render-card.js';
import type {ImportSummary} from './summary.js';
import {unpackCollection} from './unpack.js';

export type ImportStatus = {task: string; share: number};

type Job = {folder: string; progress: Progress; report(task: string, share: number): void};

/** Between batches the screen can draw, and other processes can write. */
const batchSize = 500;

async function readCards(
	collection: Collection,
	{report}: Job,
): Promise<{cards: Incoming[]; skipped: Map<string, number>}> {
	const cards: Incoming[] = [];
	const skipped = new Map<string, number>();
	let done = 0;
	for (const batch of inBatches(collection.cards(), batchSize)) {
		for (const card of batch) {
			const deck = collection.deckNames.get(card.did) ?? 'Default';
			const fields = renderCard(card, collection.noteTypes.get(card.mid), deck);
			const {flds: _, ...source} = card;
			if ('reason' in fields) skipped.set(fields.reason, (skipped.get(fields.reason) ?? 0) + 1);
			else cards.push({source, fields, id: cardIdOf(fields), deck: deck.split('::')[0] || 'Default'});
		}
		done += batch.length;
		report('Reading cards', done / collection.cardCount);
		await breathe();
	}
	return {cards, skipped};
}

/** Returns the number of answers that were new to the log. */
async function addHistory(
	cards: readonly Incoming[],
	collection: Collection,
	{progress, report}: Job,
): Promise<number> {
	let [done, reviews] = [0, 0];
	// In the order of our ids, each transaction changes a few pages of the indexes and not all of them.
	for (const batch of inBatches(
		cards.toSorted((one, other) => (one.id < other.id ? -1 : 1)),
		batchSize,
	)) {
		const events = batch.flatMap(({source, id}) => [originEvent(source, id), ...eventsFor(source, id, collection)]);
		progress.require(log => {
			for (const {source, id} of batch) {
				// The card's text has changed in Anki since an earlier import.
				const earlier: CardId = log.cardOfEvent(sourceIdOf(source)) ?? id;
				if (earlier !== id)
					events.push(eventAt({kind: 'link', card: earlier, other: id}, Date.now(), `${sourceIdOf(source)}-${id}`));
			}
			reviews += countOf(log.append(events), event => event.kind === 'answer');
		});
		done += batch.length;
		report('Adding history', done / cards.length);
		await breathe();
	}
	return reviews;
}

async function importCollection(collection: Collection, job: Job): Promise<ImportSummary> {
	const {folder, progress} = job;
	const {cards, skipped} = await readCards(collection, job);
	if (cards.length === 0) {
		const reasons = [...skipped].map(([reason, count]) => `; ${count} skipped: ${reason}`);
		throw new UserError(`it has no cards to import${reasons.join('')}`);
	}
	const files = progress.require(log => planFiles(cards, folder, log));

	// Decks appear last and all at once. History without its deck is unseen, and a second try completes it.
	const staged: string[] = [];
	try {
		mkdirSync(folder, {recursive: true});
		for (const {text} of files) staged.push(stageFile(folder, [text]));
		const reviews = await addHistory(cards, collection, job);
		for (const [index, file] of files.entries()) {
			renameSync(staged[index] as string, file.path);
			progress.write(log => followEdits(log, file.path, file.cards, file.cards.map(cardIdOf)));
		}
		const leansOnMedia = ({question, answer}: CardFields): boolean => hasMedia(question) || hasMedia(answer);
		const written = files.flatMap(file => file.cards);
		return {
			files: files.map(({path, cards}) => ({path, cards: cards.length})),
			alreadyThere: cards.length - written.length,
			reviews,
			withMedia: countOf(written, leansOnMedia),
			skipped,
		};
	} finally {
		for (const path of staged) rmSync(path, {force: true});
	}
}

/** Turns an Anki package into Markdown decks in `folder`, and its review log into events. */
export async function importPackage(
	path: string,
	folder: string,
	progress: Progress,
	onStatus: (status: ImportStatus) => void,
): Promise<ImportSummary> {
	const report = (task: string, share: number): void => onStatus({task, share});
	const scratch = mkdtempSync(join(tmpdir(), 'flashcards-import-'));
	let collection: Collection | undefined;
	const cleanUp = (): void => {
		collection?.close();
		try {
			rmSync(scratch, {recursive: true});
		} catch {
			// Windows may still hold the file open, and clears its temporary folder by itself.
		}
	};
	// Ctrl+C ends the process without unwinding.
	process.once('exit', cleanUp);
	try {
		await unpackCollection(path, join(scratch, 'collection'), share => report('Unpacking', share));
		collection = new Collection(join(scratch, 'collection'));
		return await importCollection(collection, {folder, progress, report});
	} catch (error) {
		const isExplained = error instanceof UserError || (error as NodeJS.ErrnoException).syscall;
		const place = (error as NodeJS.ErrnoException).syscall ? `cannot write to ${folder}: ` : '';
		const cause = isExplained ? place + causeOf(error) : `its collection is damaged (${causeOf(error)})`;
		throw new UserError(`Cannot import ${path}: ${cause.replace(/\.$/, '')}.`);
	} finally {
		process.off('exit', cleanUp);
		cleanUp();
	}
}
