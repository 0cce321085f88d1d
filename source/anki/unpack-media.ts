import {existsSync, lstatSync, mkdirSync, rmSync, statfsSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {mediaKindOf} from '../content/media-names.js';
import {mayHoldMedia, parse} from '../content/parse.js';
import {partsOfKind} from '../content/parts.js';
import {isDeviceName} from '../decks/file-names.js';
import {mediaFolderOf} from '../decks/folder.js';
import {limits} from '../decks/limits.js';
import {bytesOfDataUri, percentDecoded} from '../media/find.js';
import {overlayOf} from '../media/masks.js';
import {removeStagedFiles, renamePatiently, stagedPathIn} from '../support/atomic-write.js';
import {sumOf, uniqueBy} from '../support/collections.js';
import {isSystemError, UserError} from '../support/errors.js';
import type {AnkiPackage, MediaEntry} from './package.js';
import type {Incoming} from './to-notes.js';

const megabyte = 1024 ** 2;

/** `missing` counts files that the package lacks, and `refused` those that are damaged, too large or wrongly named. */
export type MediaCounts = {unpacked: number; missing: number; refused: number};

type Wanted = {path: string; size: number; from: MediaEntry | string};

export type MediaPlan = {wanted: Wanted[]; counts: MediaCounts};

/** Only a plain name, of a picture or a sound. */
function isSafeName(name: string): boolean {
	return (
		mediaKindOf(name) !== undefined &&
		Buffer.byteLength(name) < 250 &&
		!/[/\\:\p{Cc}]|^\./u.test(name) &&
		!isDeviceName(name)
	);
}

function namesIn({fields: {question, answer, hint = '', note = ''}}: Incoming): string[] {
	const texts = [question, answer, hint, note].filter(mayHoldMedia);
	if (texts.length === 0) return [];
	const parts = partsOfKind(
		texts.flatMap(text => parse(text)),
		'picture',
		'sound',
	);
	return parts.flatMap(part => [
		part.source,
		...((part.kind === 'picture' && part.layers?.flatMap(layer => overlayOf(layer) ?? [])) || []),
	]);
}

/** What each deck's cards use and its media folder lacks. Throws if that is over the limit, or if there is no room for it. */
export function planMedia(
	decks: ReadonlyMap<string, readonly Incoming[]>,
	listed: ReadonlyMap<string, MediaEntry>,
	embedded: ReadonlyMap<string, string>,
	folder: string,
): MediaPlan {
	const counts = {unpacked: 0, missing: 0, refused: 0};
	const all = [...decks].flatMap(([deck, cards]) =>
		[...new Set(cards.flatMap(namesIn))].flatMap((written): Wanted | [] => {
			const name =
				[written, percentDecoded(written)].map(name => name.normalize()).find(name => listed.has(name)) ?? written;
			const [path, from] = [join(mediaFolderOf(deck), name), listed.get(name) ?? embedded.get(name)];
			if (isSafeName(name) && existsSync(path)) return [];
			const size = typeof from === 'string' ? from.length : (from?.size ?? 0);
			if (from && isSafeName(name) && size <= limits.mediaMegabytes * megabyte) return {path, size, from};
			counts[from ? 'refused' : 'missing']++;
			return [];
		}),
	);
	const wanted = uniqueBy(all, ({path}) => path);
	const total = sumOf(wanted, ({size}) => size);
	if (total > limits.importedMediaMegabytes * megabyte) {
		throw new UserError(
			`its pictures and sounds take more than the limit of ${limits.importedMediaMegabytes / 1024} GB; export fewer decks at a time`,
		);
	}
	const {bavail, bsize} = statfsSync(folder);
	if (total > bavail * bsize) {
		const [needed, free] = [total, bavail * bsize].map(bytes => Math.ceil(bytes / megabyte));
		throw new UserError(`its pictures and sounds need ${needed} MB, and ${folder} has room for ${free} MB`);
	}
	return {wanted, counts};
}

/** Each file appears whole or not at all. One that is larger than the package said is refused, so the plan's total holds. */
export async function unpackMedia(
	{wanted, counts}: MediaPlan,
	source: AnkiPackage,
	onProgress: (share: number) => void,
): Promise<MediaCounts> {
	const done = {...counts};
	for (const [index, {path, size, from}] of wanted.entries()) {
		const folder = dirname(path);
		mkdirSync(folder, {recursive: true});
		if (lstatSync(folder).isSymbolicLink())
			throw new UserError(`${folder} is a link, and nothing is unpacked through one`);
		if (folder !== dirname(wanted[index - 1]?.path ?? '')) removeStagedFiles(folder);
		const staged = stagedPathIn(folder);
		try {
			if (typeof from === 'string') writeFileSync(staged, bytesOfDataUri(from));
			else await source.unpack(from.entry, staged, size);
			renamePatiently(staged, path);
			done.unpacked++;
		} catch (error) {
			rmSync(staged, {force: true});
			if (isSystemError(error)) throw error;
			done.refused++;
		}
		onProgress((index + 1) / wanted.length);
	}
	return done;
}
