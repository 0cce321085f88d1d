// Obsidian's tags: #flashcards/a/b puts the cards after it, or the card that it starts, in the category a/b.

import {splitTags} from '../../../../model/tags.js';
import {deckOfTag} from '../rules.js';
import type {Scan, Syntax} from '../scan.js';

export function setTags(scan: Scan, tags: readonly string[]): void {
	const decks = tags.map(tag => deckOfTag(tag, scan.rules.plugin));
	const others = tags.filter((_, index) => decks[index] === undefined);
	const hasOwn = others.length < tags.length;
	scan.tagged = {deck: hasOwn ? decks.find(Boolean) : scan.tagged.deck, tags: others.length > 0 ? others : undefined};
}

/** A line of nothing but tags. */
export const readTags: Syntax = (scan, index) => {
	const line = scan.line(index);
	if (
		!scan.rules.isTagged ||
		!/^\s*#[^\s#]/.test(line) ||
		!line
			.trim()
			.split(/\s+/)
			.every(word => /^#[^#]/.test(word))
	)
		return undefined;
	setTags(scan, splitTags(line));
	return index + 1;
};

/** Where a card's text starts, after any tag of the plugin's, and the category that such a tag gives at either end of its line. */
export function withoutDeckTag(scan: Scan, index: number, start: number): {start: number; category: string} {
	const first = /^\s*#[^\s#]+ +/.exec(scan.text.slice(start, Math.min(start + 200, scan.endOf(index))))?.[0] ?? '';
	const leading = first === '' ? undefined : deckOfTag(first.trim(), scan.rules.plugin);
	const trailing = / #flashcards\/([^\s<]+)/.exec(scan.line(index))?.[1];
	return {start: leading === undefined ? start : start + first.length, category: leading || trailing || scan.category};
}
