// Finds the text that Logseq's ((id)) stands for, where its block is on another page.

import {staysInside} from '../boundary.js';
import {decode, withUnixLineEndings} from '../encoding.js';
import {referencedTextsIn, withReferences} from '../formats/markdown/logseq.js';
import type {ParsedDeck} from '../parsed-deck.js';
import {report, warning} from '../problems.js';
import {readBytes, type Stamp} from '../read-bytes.js';

/** By id, each block of a graph that can be referred to, with its page and the state of that. */
export type References = ReadonlyMap<string | undefined, {text: string; path: string; stamp: Stamp}>;

export function referencesIn(pages: readonly string[], root: string): References {
	return new Map(
		pages.flatMap(path => {
			try {
				if (!staysInside(path, root, root)) return [];
				const {bytes, stamp} = readBytes(path);
				const texts = bytes.includes('id:: ') ? referencedTextsIn(withUnixLineEndings(decode(bytes).text)) : [];
				return Array.from(texts, ([id, text]) => [id, {text, path, stamp}] as const);
			} catch {
				// A reference to it is reported as not found.
				return [];
			}
		}),
	);
}

/** Puts the texts into the notes, and returns the state of each page that gave one. */
export function resolveReferences(parsed: ParsedDeck, all: () => References): Map<string, Stamp> {
	const stamps = new Map<string, Stamp>();
	for (const note of parsed.notes) {
		const textOf = (id: string): string | undefined => {
			const found = all().get(id);
			if (found) stamps.set(found.path, found.stamp);
			else report(parsed, warning(note.line, `the block ((${id})) was not found; its id is shown`));
			return found?.text;
		};
		for (const name of ['question', 'answer', 'note'] as const)
			if (note[name]) note[name] = withReferences(note[name], textOf);
	}
	return stamps;
}
