import type {Fields} from '../../model/note.js';
import type {ParsedDeck} from '../parsed-deck.js';
import {isAnkiText} from './anki-text/layout.js';
import {readAnkiText} from './anki-text/read.js';
import {writeAnkiText} from './anki-text/write.js';
import {readDelimited} from './delimited/read.js';
import {isOurExport, writeCsv} from './delimited/write.js';
import {looksLikeJson, readJson} from './json/read.js';
import {writeJson} from './json/write.js';
import {looksLikeMarkdown, readMarkdown} from './markdown/read.js';
import {writeMarkdown} from './markdown/write.js';

type Format = {
	/** Endings that always mean this format. */
	extensions: readonly string[];
	/** Whether a file with none of the endings is in this format. */
	recognises(text: string): boolean;
	/** The text has Unix line endings. */
	read(text: string, extension: string): ParsedDeck;
	write(cards: readonly Fields[], title: string): string;
};

/** By the names that `export --format` takes. The first to recognise a text reads it, and failing that `csv` does. */
export const formats = {
	json: {extensions: ['.json'], recognises: looksLikeJson, read: readJson, write: writeJson},
	csv: {extensions: [], recognises: isOurExport, read: readDelimited, write: writeCsv},
	anki: {extensions: [], recognises: isAnkiText, read: readAnkiText, write: writeAnkiText},
	markdown: {extensions: ['.md', '.markdown'], recognises: looksLikeMarkdown, read: readMarkdown, write: writeMarkdown},
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;

const all: Format[] = Object.values(formats);

export const deckExtensions = ['.txt', '.csv', '.tsv', ...all.flatMap(format => format.extensions)];

export function formatOf(text: string, extension: string): Format {
	return (
		all.find(format => format.extensions.includes(extension)) ??
		all.find(format => format.recognises(text)) ??
		formats.csv
	);
}
