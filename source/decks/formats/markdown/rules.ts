// Which syntaxes count in a file. A note must not become cards by accident, so most need a sign that cards are meant.

import {basename, extname} from 'node:path';
import {hasNumberedGap} from '../../../content/numbered-gaps.js';
import {maskCode} from '../../../content/verbatim.js';
import type {ColumnsSetting, DeckSettings} from '../../../model/deck-settings.js';
import {tagKey} from '../../../model/tags.js';
import {foldLetters} from '../../../support/text.js';
import {variantOfImport} from '../../../upgrades/imports/version-1.js';
import type {ImportMark, ReadContext, Variant} from '../../parsed-deck.js';
import {defaultPlugin, isIgnored, type PluginSettings, type Vault} from '../../vault/vault.js';

/** A syntax counts never, or where it looks like cards, or whatever it looks like. */
type Trust = 'none' | 'likely' | 'any';

type Syntaxes = {
	/** Cards may be written with the plugin's separators. */
	hasSeparators: boolean;
	/** Markers other than `Q:` and `A:` count. */
	hasLooseMarkers: boolean;
	hasGaps: boolean;
	tables: Trust;
	details: Trust;
	/** With `tagged`, only those that have `#card` count. */
	headings: Trust | 'tagged';
};

export type Rules = Syntaxes & {
	plugin: PluginSettings;
	/** It has the plugin's tag or schedules, so it is surely in the plugin's syntax. */
	isTagged: boolean;
	variant?: Variant;
	columns?: ColumnsSetting;
	colonCards: ReadonlySet<string>;
};

function counting(
	hasSeparators: boolean,
	hasLooseMarkers: boolean,
	hasGaps: boolean,
	tables: Trust,
	details: Trust,
	headings: Syntaxes['headings'],
): Syntaxes {
	return {hasSeparators, hasLooseMarkers, hasGaps, tables, details, headings};
}

// biome-ignore format: a table
const byKind = {
	//                       separators, loose markers, gaps, tables, details, headings
	imported:       counting(true,  false, false, 'none',   'none',   'none'),
	noteInVault:    counting(false, true,  false, 'none',   'none',   'tagged'),
	markedInVault:  counting(true,  true,  false, 'none',   'none',   'tagged'),
	deckInVault:    counting(true,  true,  true,  'likely', 'likely', 'likely'),
	readme:         counting(true,  false, false, 'none',   'none',   'tagged'),
	namedReadme:    counting(true,  true,  true,  'likely', 'likely', 'likely'),
	ordinary:       counting(true,  true,  false, 'likely', 'likely', 'likely'),
	named:          counting(true,  true,  true,  'likely', 'any',    'likely'),
	meantForCards:  counting(true,  true,  true,  'any',    'any',    'any'),
};

type Kind = keyof typeof byKind;

/** What follows the plugin's tag, as `a/b` in `#flashcards/a/b`. Nothing for any other tag. */
export function deckOfTag(tag: string, plugin: PluginSettings): string | undefined {
	const own = plugin.tags.map(tagKey).find(key => `${tagKey(tag)}/`.startsWith(`${key}/`));
	return own === undefined ? undefined : tag.replace(/^#/, '').slice(own.length + 1);
}

const meansCards =
	/flash[ _-]?cards?|^(?:cards|deck)$|vocab|vokabel|wortschatz|word[ _-]?list|quiz|karteikarten|lernkarten|tarjetas|карточки|単語|单词|闪卡|단어/;

const aboutTheFolder = /^(?:readme|changelog|contributing|license|licence|security|code_of_conduct)\b/;

const ownMarkers = /^ {0,3}(?:Q|Question):[\s\S]*?^ {0,3}(?:A|Answer):|^ {0,3}C: /m;

/** The text without its code, and what it says of itself. */
type Signs = {prose: string; tags: readonly string[]; hasTag: boolean; settings: DeckSettings};

function kindInVault({prose, tags, hasTag, settings}: Signs, vault: Vault, path: string): Kind {
	if (vault.app !== 'obsidian') return 'noteInVault';
	if ((hasTag || vault.plugin.areFoldersDecks) && !isIgnored(vault, path, tags)) return 'deckInVault';
	const first = prose.search(/^ {0,3}(?:Q|Question|C):/m);
	const isMarked = (first !== -1 && ownMarkers.test(prose.slice(first, first + 5000))) || hasNumberedGap(prose);
	return isMarked || settings.colonCards?.length ? 'markedInVault' : 'noteInVault';
}

function kindElsewhere({prose, hasTag, settings}: Signs, {path, isNamed}: ReadContext): Kind {
	if (hasTag || settings.columns) return 'meantForCards';
	const name = foldLetters(basename(path, extname(path)));
	if (aboutTheFolder.test(name)) return isNamed ? 'namedReadme' : 'readme';
	const title = foldLetters(settings.title ?? /^# +(.{1,200})/m.exec(prose)?.[1] ?? '');
	if (meansCards.test(name) || meansCards.test(title)) return 'meantForCards';
	return isNamed ? 'named' : 'ordinary';
}

export function rulesFor(
	text: string,
	mark: ImportMark | undefined,
	settings: DeckSettings,
	context: ReadContext,
): Rules {
	const {path, vault} = context;
	const common = {
		columns: settings.columns,
		colonCards: new Set(settings.colonCards),
		variant: variantOfImport(mark),
	};
	// What we wrote ourselves needs no allowance for other ways of writing.
	if (mark) return {...common, ...byKind.imported, plugin: defaultPlugin, isTagged: false};
	const plugin = vault?.plugin ?? defaultPlugin;
	const prose = maskCode(text);
	const tags = [...new Set([...(settings.tags ?? []), ...(prose.match(/(?<!\S)#[^\s#.,;:!?()[\]]{1,200}/g) ?? [])])];
	const hasTag = prose.includes('<!--SR:') || tags.some(tag => deckOfTag(tag, plugin) !== undefined);
	const signs = {prose, tags, hasTag, settings};
	const kind = vault ? kindInVault(signs, vault, path) : kindElsewhere(signs, context);
	const tables = settings.columns ? 'any' : byKind[kind].tables;
	return {...common, ...byKind[kind], tables, plugin, isTagged: vault ? kind === 'deckInVault' : hasTag};
}
