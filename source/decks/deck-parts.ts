// A deck too large to be edited quickly is `Name.md` and the files in `Name.parts/`. The first holds the settings of all.

import {extname} from 'node:path';

export function partsFolderOf(deck: string): string {
	return `${deck.slice(0, deck.length - extname(deck).length)}.parts`;
}

/** `Name.md` for `Name.parts/2.md`, whether or not it is there. Nothing for any other file. */
export function firstFileOf(path: string): string | undefined {
	const stem = /^(.+)\.parts[\\/][^\\/]+\.md$/s.exec(path)?.[1];
	return stem && `${stem}.md`;
}

/** The file that stands for the whole deck: the first of a deck in parts, or else the file itself. */
export function deckFileOf(path: string): string {
	return firstFileOf(path) ?? path;
}
