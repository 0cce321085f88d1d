// Which syntaxes count in a file. A note must not become cards by accident, so most need a sign that cards are meant.

import {basename, extname} from 'node:path';
import {hasNumberedGap} from '../../../content/numbered-gaps.js';
import {maskCode} from '../../../content/verbatim.js';
import type {CardId} from '../../../model/card-id.js';
import type {ColumnsSetting, DeckSettings} from '../../../model/deck-settings.js';
import {tagKey} from '../../../model/tags.js';
import {foldLetters} from '../../../support/text.js';
import type {ReadContext} from '../../parsed-deck.js';
import {defaultPlugin, isIgnored, type PluginSettings} from '../../vault/vault.js';
import {importMarkIn} from './import-mark.js';

export type Rules = {
	plugin: PluginSettings;
	/** It has the plugin's tag or schedules, so it is surely in the plugin's syntax. */
	isTagged: boolean;
	/** Cards may be written with separators. In a vault, not in an ordinary note. */
	hasSeparators: boolean;
	/** Markers other than `Q:` and `A:` count. */
	hasLooseMarkers: boolean;
	hasGaps: boolean;
	/** A table or `<details>` is cards when it looks like them, or whatever it looks like, or never. */
	tables: 'likely' | 'any' | 'none';
	details: 'likely' | 'any' | 'none';
	isFirstImport: boolean;
	columns?: ColumnsSetting;
	hasHistory(card: CardId): boolean;
};

/** What follows the plugin's tag, as `a/b` in `#flashcards/a/b`. Nothing for any other tag. */
export function deckOfTag(tag: string, plugin: PluginSettings): string | undefined {
	const own = plugin.tags.map(tagKey).find(key => `${tagKey(tag)}/`.startsWith(`${key}/`));
	return own === undefined ? undefined : tag.replace(/^#/, '').slice(own.length + 1);
}

const meansCards =
	/flash[ _-]?cards?|^(?:cards|deck)$|vocab|vokabel|wortschatz|word[ _-]?list|quiz|karteikarten|lernkarten|tarjetas|карточки|単語|单词|闪卡|단어/;

const aboutTheFolder = /^(?:readme|changelog|contributing|license|licence|security|code_of_conduct)\b/;

const ownMarkers = /^ {0,3}(?:Q|Question):[\s\S]*?^ {0,3}(?:A|Answer):|^ {0,3}C: /m;

export function rulesFor(text: string, frontMatter: string, settings: DeckSettings, context: ReadContext): Rules {
	const {path, vault, isNamed = false, hasHistory = () => false} = context;
	const plugin = vault?.plugin ?? defaultPlugin;
	const mark = importMarkIn(frontMatter);
	const common = {plugin, columns: settings.columns, hasHistory, isFirstImport: mark?.version === 1};
	// What we wrote ourselves needs no allowance for other ways of writing.
	if (mark) {
		return {
			...common,
			plugin: defaultPlugin,
			isTagged: false,
			hasSeparators: true,
			hasLooseMarkers: false,
			hasGaps: false,
			tables: 'none',
			details: 'none',
		};
	}
	const prose = maskCode(text);
	const tags = [...(settings.tags ?? []), ...(prose.match(/(?<!\S)#[^\s#.,;:!?()[\]]{1,200}/g) ?? [])];
	const isTagged = prose.includes('<!--SR:') || [...new Set(tags)].some(tag => deckOfTag(tag, plugin) !== undefined);
	const shared = {...common, isTagged};
	if (vault) {
		const counts = vault.app === 'obsidian' && (isTagged || plugin.areFoldersDecks) && !isIgnored(vault, path);
		const first = prose.search(/^ {0,3}(?:Q|Question|C):/m);
		const isOurs = (first !== -1 && ownMarkers.test(prose.slice(first, first + 5000))) || hasNumberedGap(prose);
		const others = counts ? 'likely' : 'none';
		const hasSeparators = counts || (isOurs && vault.app === 'obsidian');
		return {
			...shared,
			isTagged: counts,
			hasSeparators,
			hasLooseMarkers: true,
			hasGaps: counts,
			tables: settings.columns ? 'any' : others,
			details: others,
		};
	}
	const name = foldLetters(basename(path, extname(path)));
	const titles = [name, foldLetters(settings.title ?? /^# +(.{1,200})/m.exec(prose)?.[1] ?? '')];
	const isAboutFolder = aboutTheFolder.test(name) && !isTagged && !settings.columns;
	const isMeant = isTagged || !!settings.columns || (!isAboutFolder && titles.some(title => meansCards.test(title)));
	const others = isAboutFolder && !isNamed ? 'none' : 'likely';
	return {
		...shared,
		hasSeparators: true,
		hasLooseMarkers: others !== 'none',
		hasGaps: isMeant || isNamed,
		tables: isMeant ? 'any' : others,
		details: isMeant || (isNamed && !isAboutFolder) ? 'any' : others,
	};
}
