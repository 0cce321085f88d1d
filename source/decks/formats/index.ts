import type {Fields} from '../../model/note.js';
import type {ParsedDeck, ReadContext} from '../parsed-deck.js';
import {isAiken, readAiken} from './aiken.js';
import {isAnkiText} from './anki-text/layout.js';
import {readAnkiText} from './anki-text/read.js';
import {writeAnkiText} from './anki-text/write.js';
import {readDelimited} from './delimited/read.js';
import {isOurExport, writeCsv} from './delimited/write.js';
import {readFlashdown} from './flashdown.js';
import {isGift, readGift} from './gift.js';
import {looksLikeJson, readJson} from './json/read.js';
import {writeJson} from './json/write.js';
import {looksLikeMarkdown, readMarkdown} from './markdown/read.js';
import {writeMarkdown} from './markdown/write.js';
import {readUnread, unreadSyntaxOf} from './unread.js';
import {readYaml} from './yaml.js';

type Reader = {
	/** Endings that always mean this format. */
	extensions?: readonly string[];
	/** Whether a file with none of the endings is in this format. */
	recognises?(text: string): boolean;
	/** The text has Unix line endings. */
	read(text: string, context: ReadContext): ParsedDeck;
};

/** The first to recognise a text reads it, and failing that it is delimited. */
const readers: readonly Reader[] = [
	{extensions: ['.json'], recognises: looksLikeJson, read: readJson},
	{recognises: isOurExport, read: readDelimited},
	{extensions: ['.gift'], recognises: isGift, read: readGift},
	{recognises: isAiken, read: readAiken},
	{recognises: isAnkiText, read: readAnkiText},
	{extensions: ['.md', '.markdown'], recognises: looksLikeMarkdown, read: readMarkdown},
	{extensions: ['.yaml', '.yml'], read: readYaml},
	{extensions: ['.fd'], read: readFlashdown},
	{extensions: ['.org'], recognises: text => unreadSyntaxOf(text) !== undefined, read: readUnread},
];

export const deckExtensions = ['.txt', '.csv', '.tsv', ...readers.flatMap(reader => reader.extensions ?? [])];

export function readerOf(text: string, extension: string): Reader {
	return (
		readers.find(reader => reader.extensions?.includes(extension)) ??
		readers.find(reader => reader.recognises?.(text)) ?? {read: readDelimited}
	);
}

/** By the names that `export --format` takes. */
export const writers = {
	json: writeJson,
	csv: writeCsv,
	anki: writeAnkiText,
	markdown: writeMarkdown,
} satisfies Record<string, (cards: readonly Fields[], title: string) => string>;
