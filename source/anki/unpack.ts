import {closeSync, openSync, statSync, writeFileSync} from 'node:fs';
import type {Readable} from 'node:stream';
import {promisify} from 'node:util';
import type {Entry, Options, ZipFile} from 'yauzl';
import {causeOf, isSystemError, UserError} from '../support/errors.js';
import {loadLibrary} from '../support/libraries.js';

/** Newest first. A package with a newer collection also holds a decoy under the oldest name. */
const collectionNames = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];

const largestCollection = 2 * 1024 ** 3;

function findCollection(zip: ZipFile): Promise<Entry | undefined> {
	const found = new Map<string, Entry>();
	return new Promise((resolve, reject) => {
		zip.on('entry', (entry: Entry) => {
			if (collectionNames.includes(String(entry.fileName))) found.set(String(entry.fileName), entry);
			zip.readEntry();
		});
		zip.on('end', () => resolve(collectionNames.map(name => found.get(name)).find(Boolean)));
		zip.on('error', reject);
		zip.readEntry();
	});
}

async function extract(
	zip: ZipFile,
	entry: Entry,
	target: string,
	sizeLimit: number,
	onProgress: (share: number) => void,
): Promise<void> {
	const tooLarge = new UserError('its collection unpacks to more than the limit of 2 GB');
	if (entry.uncompressedSize > sizeLimit) throw tooLarge;
	const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
	const file = openSync(target, 'w');
	try {
		let [read, written] = [0, 0];
		const write = (bytes: Uint8Array): void => {
			written += bytes.length;
			if (written > sizeLimit) throw tooLarge;
			writeFileSync(file, bytes);
		};
		// The zstd frame doesn't state its size, so the limit is kept as the bytes come.
		const zstd = String(entry.fileName).endsWith('b') ? new (loadLibrary('fzstd').Decompress)(write) : undefined;
		for await (const chunk of stream) {
			if (zstd) zstd.push(chunk);
			else write(chunk);
			read += chunk.length;
			onProgress(read / entry.uncompressedSize);
		}
		zstd?.push(new Uint8Array(), true);
	} finally {
		closeSync(file);
	}
}

/** Copies a package's collection to `target`, and touches none of its media. */
export async function unpackCollection(
	path: string,
	target: string,
	onProgress: (share: number) => void,
	sizeLimit = largestCollection,
): Promise<void> {
	let zip: ZipFile | undefined;
	try {
		if (!statSync(path).isFile()) throw new UserError('it is not a file');
		// Names stay undecoded so that an odd one among the media can't fail the whole package.
		zip = await promisify<string, Options, ZipFile>(loadLibrary('yauzl').open)(path, {
			lazyEntries: true,
			autoClose: false,
			decodeStrings: false,
		});
		const entry = await findCollection(zip);
		if (!entry) throw new UserError('it is a zip file with no Anki collection inside');
		await extract(zip, entry, target, sizeLimit, onProgress);
	} catch (error) {
		const isExplained = error instanceof UserError || isSystemError(error);
		throw new UserError(
			isExplained ? causeOf(error) : 'it is not an Anki package, or it was cut short; export it from Anki again',
		);
	} finally {
		zip?.close();
	}
}
