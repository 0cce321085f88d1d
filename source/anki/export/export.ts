import {createWriteStream, mkdirSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join, resolve} from 'node:path';
import {pipeline} from 'node:stream/promises';
import type {DeckFile} from '../../decks/deck-file.js';
import type {EventLog} from '../../progress/event-log.js';
import type {Progress} from '../../progress/progress.js';
import {noteExport} from '../../progress/summary-cache.js';
import {renamePatiently, stagedPathIn} from '../../support/atomic-write.js';
import {causeOf, isSystemError, UserError} from '../../support/errors.js';
import {loadLibrary} from '../../support/libraries.js';
import {ownName, removeAbandoned} from '../../support/process-files.js';
import {compareText} from '../../support/text.js';
import {CollectionWriter} from './collection-writer.js';
import {type Filled, fillCollection} from './fill-collection.js';
import {ExportedMedia} from './media.js';
import {toAnkiNotes} from './to-anki-notes.js';

export type ExportSummary = {cards: number; reviews: number; media: number; missing: string[]};

const scratchPrefix = 'flashcards-export-';
const longestExport = 86_400_000;

function writeCollection(path: string, decks: readonly DeckFile[], media: ExportedMedia, log: EventLog): Filled {
	const cards = decks.flatMap(deck => deck.cards);
	const writer = new CollectionWriter(path, log.fitted.scheduler.parameters);
	try {
		return fillCollection(
			writer,
			toAnkiNotes(cards, card => part => media.nameOf(part, card.file)),
			cards.length,
			log,
		);
	} finally {
		writer.close();
	}
}

async function writeZip(
	path: string,
	collection: string,
	media: ExportedMedia,
): Promise<Pick<ExportSummary, 'media' | 'missing'>> {
	const zip = new (loadLibrary('yazl').ZipFile)();
	const [names, missing] = [[] as string[], [] as string[]];
	zip.addFile(collection, 'collection.anki21', {compressionLevel: 1});
	for await (const {name, content} of media.files()) {
		if (content === undefined) missing.push(name);
		else if (typeof content === 'string') zip.addFile(content, String(names.push(name) - 1), {compress: false});
		else zip.addBuffer(content, String(names.push(name) - 1), {compress: false});
	}
	zip.addBuffer(Buffer.from(JSON.stringify({...names})), 'media');
	zip.end();
	await Promise.race([
		pipeline(zip.outputStream, createWriteStream(path, {flags: 'wx'})),
		new Promise((_, reject) => zip.on('error', reject)),
	]);
	return {media: names.length, missing};
}

/** A deck package and a whole collection are the same file. Anki tells them apart by the ending. */
export async function exportPackage(
	decks: readonly DeckFile[],
	from: string,
	output: string,
	progress: Progress,
): Promise<ExportSummary> {
	removeAbandoned(tmpdir(), scratchPrefix, longestExport);
	const [scratch, staged] = [join(tmpdir(), ownName(scratchPrefix)), stagedPathIn(dirname(output))];
	const cleanUp = (): void => {
		for (const path of [scratch, staged]) rmSync(path, {recursive: true, force: true});
	};
	process.once('exit', cleanUp);
	try {
		mkdirSync(scratch, {mode: 0o700});
		const [collection, media] = [join(scratch, 'collection'), new ExportedMedia()];
		const {cards, reviews, news} = progress.require(log => writeCollection(collection, decks, media, log));
		const files = await writeZip(staged, collection, media);
		// First, so that no package exists whose cards would not be known when they come back.
		progress.require(log => {
			log.append(news.sort((one, other) => compareText(one.id, other.id)));
			noteExport(log, resolve(from));
		});
		renamePatiently(staged, output);
		return {cards, reviews, ...files};
	} catch (error) {
		throw isSystemError(error) ? new UserError(`Cannot write ${output}: ${causeOf(error)}.`) : error;
	} finally {
		process.off('exit', cleanUp);
		cleanUp();
	}
}
