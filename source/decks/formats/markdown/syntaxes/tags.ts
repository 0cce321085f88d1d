// Obsidian's tags: #flashcards/a/b puts the cards after it, or the card that it starts, in the category a/b.

import {splitTags} from '../../../../model/tags.js';
import type {PluginSettings} from '../../../vault/vault.js';
import type {Above, Block, Page, Syntax} from '../page.js';
import {deckOfTag} from '../rules.js';

/** What holds below a line of tags. */
export function taggedWith(tags: readonly string[], plugin: PluginSettings, deckAbove?: string): Above['tagged'] {
	const decks = tags.map(tag => deckOfTag(tag, plugin));
	const others = tags.filter((_, index) => decks[index] === undefined);
	const hasOwn = others.length < tags.length;
	return {deck: hasOwn ? decks.find(Boolean) : deckAbove, tags: others.length > 0 ? others : undefined};
}

/** A line of nothing but tags. */
export const readTags: Syntax = (page, index, {tagged}) => {
	const line = page.line(index);
	if (
		!page.rules.isTagged ||
		!/^\s*#[^\s#]/.test(line) ||
		!line
			.trim()
			.split(/\s+/)
			.every(word => /^#[^#]/.test(word))
	)
		return undefined;
	return {end: index + 1, tagged: taggedWith(splitTags(line), page.rules.plugin, tagged.deck)};
};

/** Where a card's text starts, after any tag of the plugin's, and the category that such a tag gives at either end of its line. */
export function withoutDeckTag(page: Page, index: number, start: number): {start: number} & Partial<Block> {
	const first = /^\s*#[^\s#]+ +/.exec(page.text.slice(start, Math.min(start + 200, page.endOf(index))))?.[0] ?? '';
	const leading = first === '' ? undefined : deckOfTag(first.trim(), page.rules.plugin);
	const trailing = / #flashcards\/([^\s<]+)/.exec(page.line(index))?.[1];
	const category = leading || trailing;
	return {start: leading === undefined ? start : start + first.length, ...(category && {category, isFiledByTag: true})};
}
