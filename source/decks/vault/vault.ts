// An Obsidian vault or a Logseq graph, and what its spaced repetition plugin is set to.

import {existsSync} from 'node:fs';
import {join, relative} from 'node:path';
import {parse} from 'jsonc-parser';
import {gapPatterns} from '../../content/pattern-gaps.js';
import {tagKey} from '../../model/tags.js';
import {loadLibrary} from '../../support/libraries.js';
import {decode} from '../encoding.js';
import {readBytes} from '../read-bytes.js';

export type PluginSettings = {
	/** A note with one of these tags, or a tag below one, holds cards. */
	tags: readonly string[];
	/** Every note does, tagged or not. */
	areFoldersDecks: boolean;
	/** Each is the start of a path, or a glob. */
	ignoredFolders: readonly string[];
	/** A note with one of these holds no cards, whatever other tag it has. */
	ignoredTags: readonly string[];
	oneLine: string;
	oneLineReversed: string;
	multiLine: string;
	multiLineReversed: string;
	/** If there is one, a card of several lines runs on to it, and may hold blank lines. */
	endMarker?: string;
	gaps: readonly string[];
};

export type Vault = {root: string; app: 'obsidian' | 'logseq'; plugin: PluginSettings};

export const defaultPlugin: PluginSettings = {
	tags: ['flashcards'],
	areFoldersDecks: false,
	ignoredFolders: [],
	ignoredTags: [],
	oneLine: '::',
	oneLineReversed: ':::',
	multiLine: '?',
	multiLineReversed: '??',
	gaps: [gapPatterns.highlight],
};

function readPlugin(root: string): PluginSettings {
	let written: Record<string, unknown>;
	try {
		const path = join(root, '.obsidian', 'plugins', 'obsidian-spaced-repetition', 'data.json');
		written = {...parse(decode(readBytes(path).bytes).text)?.settings};
	} catch {
		// The plugin is not installed, or has never been set up.
		return defaultPlugin;
	}
	const isText = (value: unknown): value is string =>
		typeof value === 'string' && value.trim() !== '' && value.length < 200;
	const text = (...keys: string[]): string | undefined =>
		keys
			.map(key => written[key])
			.find(isText)
			?.trim();
	const list = (key: string): string[] | undefined =>
		Array.isArray(written[key]) ? written[key].filter(isText).slice(0, 200) : undefined;
	const switchedOn = [
		written.convertHighlightsToClozes !== false && gapPatterns.highlight,
		written.convertBoldTextToClozes === true && gapPatterns.bold,
		written.convertCurlyBracketsToClozes === true && gapPatterns.curly,
	];
	return {
		tags: list('flashcardTags') ?? defaultPlugin.tags,
		areFoldersDecks: written.convertFoldersToDecks === true,
		ignoredFolders: list('noteFoldersToIgnore') ?? [],
		ignoredTags: list('flashcardTagsToIgnore') ?? [],
		// Early versions of the plugin spelt these with a small l.
		oneLine: text('singleLineCardSeparator', 'singlelineCardSeparator') ?? defaultPlugin.oneLine,
		oneLineReversed:
			text('singleLineReversedCardSeparator', 'singlelineReversedCardSeparator') ?? defaultPlugin.oneLineReversed,
		multiLine: text('multilineCardSeparator') ?? defaultPlugin.multiLine,
		multiLineReversed: text('multilineReversedCardSeparator') ?? defaultPlugin.multiLineReversed,
		endMarker: text('multilineCardEndMarker'),
		gaps: list('clozePatterns') ?? switchedOn.filter(pattern => pattern !== false),
	};
}

/** The vault whose top folder this is, if it is one. */
export function vaultAt(root: string): Vault | undefined {
	if (existsSync(join(root, '.obsidian'))) return {root, app: 'obsidian', plugin: readPlugin(root)};
	return existsSync(join(root, 'logseq', 'config.edn')) ? {root, app: 'logseq', plugin: defaultPlugin} : undefined;
}

/** Whether the plugin is set to pass over a note, by its path or by one of its tags. */
export function isIgnored({root, plugin}: Vault, path: string, tags: readonly string[]): boolean {
	const inVault = relative(root, path).replaceAll('\\', '/');
	// More stars than a learner would write make the matcher slow.
	const matches = (glob: string): boolean =>
		/[*?[{]/.test(glob) && glob.split(/\*+/).length < 7 && loadLibrary('picomatch').default(glob)(inVault);
	return (
		plugin.ignoredFolders
			.map(written => written.replace(/^\//, ''))
			.some(pattern => inVault.startsWith(pattern) || matches(pattern)) ||
		plugin.ignoredTags.some(ignored => tags.some(tag => `${tagKey(tag)}/`.startsWith(`${tagKey(ignored)}/`)))
	);
}
