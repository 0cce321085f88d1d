import {closeSync, openSync, statSync, writeFileSync} from 'node:fs';
import {pipeline, type Readable} from 'node:stream';
import {promisify} from 'node:util';
import {createInflateRaw} from 'node:zlib';
import type {Entry, Options, ZipFile} from 'yauzl';
import {causeOf, isSystemError, UserError} from '../../support/errors.js';
import {loadLibrary} from '../../support/libraries.js';
import {Message} from './protobuf.js';

/** Newest first. A package with a newer collection also holds a decoy under the oldest name. */
const collectionNames = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];

const largestCollection = 2 * 1024 ** 3;
const largestMediaList = 100 * 1024 ** 2;

const largePiece = 1024 ** 2;

class TooLarge extends UserError {}

/** `size` is what the package says it is. */
export type MediaEntry = {entry: Entry; size: number};

function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
	const found = new Map<string, Entry>();
	return new Promise((resolve, reject) => {
		zip.on('entry', (entry: Entry) => {
			found.set(String(entry.fileName), entry);
			zip.readEntry();
		});
		zip.on('end', () => resolve(found));
		zip.on('error', reject);
		zip.readEntry();
	});
}

function explained(error: unknown): UserError {
	const isExplained = error instanceof UserError || isSystemError(error);
	return new UserError(
		isExplained ? causeOf(error) : 'it is not an Anki package, or it was cut short; export it from Anki again',
	);
}

/** The zip file that Anki exports, of any generation. Its entries are streamed, and never held whole. */
export class AnkiPackage {
	readonly #zip: ZipFile;
	readonly #entries: ReadonlyMap<string, Entry>;
	/** In the newest generation every entry is compressed once more, with zstd. */
	readonly #isNewest: boolean;

	private constructor(zip: ZipFile, entries: ReadonlyMap<string, Entry>) {
		this.#zip = zip;
		this.#entries = entries;
		this.#isNewest = entries.has('collection.anki21b');
	}

	static async open(path: string): Promise<AnkiPackage> {
		let zip: ZipFile | undefined;
		try {
			if (!statSync(path).isFile()) throw new UserError('it is not a file');
			// Names stay undecoded so that an odd one can't fail the whole package.
			const options = {lazyEntries: true, autoClose: false, decodeStrings: false};
			zip = await promisify<string, Options, ZipFile>(loadLibrary('yauzl').open)(path, options);
			return new AnkiPackage(zip, await entriesOf(zip));
		} catch (error) {
			zip?.close();
			throw explained(error);
		}
	}

	async unpackCollection(
		target: string,
		onProgress: (share: number) => void,
		limit = largestCollection,
	): Promise<void> {
		const entry = collectionNames.map(name => this.#entries.get(name)).find(Boolean);
		if (!entry) throw new UserError('it is a zip file with no Anki collection inside');
		try {
			await this.unpack(entry, target, limit, onProgress);
		} catch (error) {
			throw error instanceof TooLarge
				? new UserError('its collection unpacks to more than the limit of 2 GB')
				: explained(error);
		}
	}

	/** By the names that cards use. A list that is missing or damaged is an empty one. */
	async media(): Promise<Map<string, MediaEntry>> {
		const list = this.#entries.get('media');
		if (!list) return new Map();
		let listed: Array<[key: string, name: unknown, size?: number]> = [];
		try {
			const bytes = await this.#bytesOf(list, largestMediaList);
			listed = this.#isNewest
				? new Message(bytes)
						.messages(1)
						.map((file, index) => [String(file.numberIfSet(255) ?? index), file.text(1), file.number(2)])
				: Object.entries(JSON.parse(bytes.toString()));
		} catch {
			// The cards are worth having without their media, and the summary counts what is missing.
		}
		return new Map(
			listed.flatMap(([key, name, size]) => {
				const entry = this.#entries.get(key);
				return entry ? [[String(name).normalize(), {entry, size: size ?? entry.uncompressedSize}]] : [];
			}),
		);
	}

	/** Nothing for one that is damaged or past the limit. */
	async text(entry: Entry, limit: number): Promise<string | undefined> {
		const bytes = await this.#bytesOf(entry, limit).catch(() => undefined);
		return bytes?.toString();
	}

	/** Returns the size written. Throws `TooLarge` past the limit. */
	async unpack(entry: Entry, target: string, limit: number, onProgress?: (share: number) => void): Promise<number> {
		const file = openSync(target, 'wx');
		try {
			return await this.#read(entry, limit, bytes => writeFileSync(file, bytes), onProgress);
		} finally {
			closeSync(file);
		}
	}

	close(): void {
		this.#zip.close();
	}

	async #bytesOf(entry: Entry, limit: number): Promise<Buffer> {
		const pieces: Buffer[] = [];
		await this.#read(entry, limit, bytes => pieces.push(Buffer.from(bytes)));
		return Buffer.concat(pieces);
	}

	/** Inflates in far larger pieces than the library would, which takes half the time. */
	async #streamOf(entry: Entry): Promise<Readable> {
		const open = promisify<Entry, object, Readable>(this.#zip.openReadStream.bind(this.#zip) as never);
		if (!entry.isCompressed() || entry.uncompressedSize < largePiece) return open(entry, {});
		return pipeline(await open(entry, {decompress: false}), createInflateRaw({chunkSize: largePiece}), () => {});
	}

	async #read(
		entry: Entry,
		limit: number,
		take: (bytes: Uint8Array) => void,
		onProgress?: (share: number) => void,
	): Promise<number> {
		if (!this.#isNewest && entry.uncompressedSize > limit) throw new TooLarge();
		const stream = await this.#streamOf(entry);
		let read = 0;
		let written = 0;
		const write = (bytes: Uint8Array): void => {
			written += bytes.length;
			if (written > limit) throw new TooLarge();
			take(bytes);
		};
		// A zstd frame doesn't state its size, so the limit is kept as the bytes come.
		const zstd = this.#isNewest ? new (loadLibrary('fzstd').Decompress)(write) : undefined;
		for await (const chunk of stream) {
			if (zstd) zstd.push(chunk);
			else write(chunk);
			read += chunk.length;
			onProgress?.(read / entry.uncompressedSize);
		}
		zstd?.push(new Uint8Array(), true);
		return written;
	}
}
