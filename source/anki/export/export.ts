import {createWriteStream, rmSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {pipeline} from 'node:stream/promises';
import type {DeckFile} from '../../decks/deck-file.js';
import {beginBulkWork} from '../../progress/database.js';
import {noteExport} from '../../progress/local-notes.js';
import type {Progress} from '../../progress/progress.js';
import {uniqueBy} from '../../support/collections.js';
import {loadLibrary} from '../../support/libraries.js';
import {makeScratchFolder} from '../../support/process-files.js';
import {noteKnownCards} from '../known-cards.js';
import {CollectionWriter} from './collection-writer.js';
import {type Filled, fillCollection} from './fill-collection.js';
import {ExportedMedia} from './media.js';

export type ExportSummary = {cards: number; reviews: number; media: number; missing: string[]};

async function writeCollection(
	path: string,
	decks: readonly DeckFile[],
	media: ExportedMedia,
	progress: Progress,
): Promise<Filled> {
	// Equal cards go out once.
	const cards = uniqueBy(
		decks.flatMap(deck => deck.cards),
		card => card.id,
	);
	const writer = new CollectionWriter(path, progress.scheduler.parameters);
	try {
		return await fillCollection(writer, cards, media, progress);
	} finally {
		await writer.close();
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
	let scratch: string | undefined;
	const cleanUp = (): void => {
		if (scratch) rmSync(scratch, {recursive: true, force: true});
	};
	const endBulkWork = progress.require(log => beginBulkWork(log.database));
	process.once('exit', cleanUp);
	try {
		scratch = makeScratchFolder('export');
		const [collection, media] = [join(scratch, 'collection'), new ExportedMedia()];
		const {cards, reviews, news} = await writeCollection(collection, decks, media, progress);
		// Before the package has its name, so that none exists whose cards would not be known when they come back.
		const [files] = await Promise.all([writeZip(output, collection, media), noteKnownCards(news, progress)]);
		progress.require(log => noteExport(log, resolve(from)));
		return {cards, reviews, ...files};
	} finally {
		process.off('exit', cleanUp);
		cleanUp();
		progress.write(endBulkWork);
	}
}
