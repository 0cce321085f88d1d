// Stages the deck files that an import makes or changes.

import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {maxBy} from 'es-toolkit';
import type {DeckFile} from '../../decks/deck-file.js';
import {deckFileOf, partsFolderOf} from '../../decks/deck-parts.js';
import {markdownPathsIn} from '../../decks/file-names.js';
import {importMarkLines, importVersion} from '../../decks/formats/markdown/import-mark.js';
import {frontMatter} from '../../decks/formats/markdown/write.js';
import {readBytes} from '../../decks/read-bytes.js';
import {readBytesAsDeck} from '../../decks/read-text.js';
import {type Change, reviseDeck} from '../../decks/revise.js';
import {isValueOf} from '../../decks/settings/table.js';
import {defaultStudyRules} from '../../model/deck-settings.js';
import type {Note} from '../../model/note.js';
import {memoize} from '../../support/collections.js';
import {firstImportChanges, isEmptiedOverflow, isOverflow} from '../../upgrades/imports/old-files.js';
import {readEntries} from '../entries.js';
import {ankiDeckOf} from '../export/deck-names.js';
import {type DeckOptions, optionsOf} from '../package/deck-options.js';
import type {Setup} from '../package/setup.js';
import {markdownOf, type NewEntries, partSize, takePart, type WrittenEntry} from './new-entries.js';
import {Placed} from './placed.js';
import type {Staging} from './staging.js';

/** `cards` counts those that are new to the deck. */
export type WrittenFile = {path: string; cards: number; isNew: boolean; isRemoved?: boolean};

/** Those that are not the defaults, as lines of front matter. */
function settingLines({newPerDay, reviewsPerDay, retention}: DeckOptions): string[] {
	const defaults = {
		newPerDay: defaultStudyRules.newPerDay.count,
		reviewsPerDay: defaultStudyRules.reviewsPerDay.count,
		retention: defaultStudyRules.retention,
	};
	const given = Object.entries({newPerDay, reviewsPerDay, retention}) as Array<[keyof typeof defaults, unknown]>;
	return given.flatMap(([name, value]) =>
		value !== defaults[name] && isValueOf(name, value ?? '') ? `${name}: ${value}` : [],
	);
}

/** The text and its notes, without any entry that doesn't read back as one. */
function readBack(head: string, entries: readonly WrittenEntry[]): {text: string; notes: Note[]} {
	const text = head + markdownOf(entries);
	const notes = readEntries(text) ?? [];
	if (notes.length === entries.length && notes.every(({slot}) => slot)) return {text, notes};
	const isSound = (entry: WrittenEntry): boolean =>
		readEntries(head + markdownOf([entry, entry]))?.filter(({slot}) => slot).length === 2;
	const soundText = head + markdownOf(entries.filter(isSound));
	return {text: soundText, notes: readEntries(soundText) ?? []};
}

type Job = {folder: string; decks: readonly DeckFile[]; setup: Setup; staging: Staging; isHome: boolean};

export class DeckWriter {
	readonly placed = new Placed();
	readonly files: WrittenFile[] = [];
	readonly refused = new Set<Change>();
	readonly #job: Job;
	readonly #changes = new Map<DeckFile, Change[]>();
	readonly #newPathFor: (title: string) => string;
	/** For a deck that was renamed in Anki: a file that has other cards of it. */
	readonly #holders = new Map<string, DeckFile>();

	constructor(job: Job) {
		this.#job = job;
		this.#newPathFor = markdownPathsIn(job.folder);
	}

	/** The first file of the deck that a top-level Anki deck is, whether or not it is there yet. */
	readonly pathOf = memoize((name: string): string => {
		const {decks, isHome} = this.#job;
		const marked = maxBy(
			decks.filter(({importMark}) => importMark?.deck === name),
			({path}) => -deckFileOf(path).length,
		);
		// Cards that were added in Anki to a deck of the learner's own join it, if it is one in which entries can stand.
		const own = isHome
			? decks.find(
					deck =>
						deck.isMarkdown && !deck.context.vault && !deck.importMark && ankiDeckOf(deck, deck.category) === name,
				)
			: undefined;
		const path = (marked ?? this.#holders.get(name) ?? own)?.path;
		return path ? deckFileOf(path) : this.#newPathFor(name);
	});

	noteHolder(name: string, deck: DeckFile): void {
		if (deck.importMark && !this.#holders.has(name)) this.#holders.set(name, deck);
	}

	/** An entry of an old deck that would leave its file too large to edit moves to where new ones go. */
	change(deck: DeckFile, change: Change, fresh: NewEntries): void {
		const {importMark} = deck;
		const moves =
			importMark &&
			'entries' in change &&
			change.note &&
			(change.note.start > partSize || isOverflow(deck, this.pathOf(importMark.deck)));
		if (moves) for (const entry of change.entries) fresh.add(importMark.deck, entry);
		this.#changesTo(deck).push(moves ? {note: change.note, entries: []} : change);
	}

	write(fresh: NewEntries): void {
		const leftOver = Array.from(fresh.drain(), ([name, entries]) => ({
			name,
			entries,
			addition: this.#fillLastFile(name, entries),
		}));
		for (const [deck, changes] of this.#changes) this.#revise(deck, changes);
		for (const {name, entries, addition} of leftOver) {
			const refused = addition && this.refused.delete(addition.change) ? addition.entries : [];
			this.#writeNewFiles(name, [...refused, ...entries.splice(0)]);
		}
	}

	#changesTo(deck: DeckFile): Change[] {
		if (!this.#changes.has(deck)) this.#changes.set(deck, []);
		return this.#changes.get(deck) as Change[];
	}

	#fillLastFile(name: string, all: WrittenEntry[]): {change: Change; entries: WrittenEntry[]} | undefined {
		const first = this.pathOf(name);
		const last = this.#job.decks.findLast(({path}) => deckFileOf(path) === first);
		const entries = last ? takePart(all, partSize - readBytes(last.path).bytes.length) : [];
		if (!last || entries.length === 0) return undefined;
		const change = {entries: readBack(frontMatter(name, ...importMarkLines(name)), entries).notes};
		this.#changesTo(last).push(change);
		return {change, entries};
	}

	#revise(deck: DeckFile, changes: readonly Change[]): void {
		const isOld =
			(deck.importMark?.version ?? importVersion) < importVersion &&
			changes.some(change => 'entries' in change && change.note);
		const {bytes, refused} = reviseDeck(deck, [...changes, ...(isOld ? firstImportChanges(deck, changes) : [])], isOld);
		for (const change of refused) this.refused.add(change);
		if (!bytes) return;
		const {path} = deck;
		if (isOld && isEmptiedOverflow(deck, this.pathOf(deck.importMark?.deck ?? ''), bytes)) {
			this.#job.staging.remove(path, deck.stamp);
			this.files.push({path, cards: 0, isNew: false, isRemoved: true});
			return;
		}
		const cards = this.placed.add(readBytesAsDeck(bytes, deck.context).parsed.notes, deck);
		this.#job.staging.write(path, [bytes], deck.stamp);
		this.files.push({path, cards: Math.max(0, cards.length - deck.cards.length), isNew: false});
	}

	#writeNewFiles(name: string, entries: WrittenEntry[]): void {
		const first = this.pathOf(name);
		const settings = settingLines(optionsOf(name, this.#job.setup));
		for (let number = 1; entries.length > 0; number++) {
			const path = number === 1 ? first : join(partsFolderOf(first), `${String(number).padStart(3, '0')}.md`);
			if (existsSync(path)) continue;
			// The others take their title and their settings from the first.
			const head =
				number === 1
					? frontMatter(name, ...importMarkLines(name), ...settings)
					: ['---', ...importMarkLines(name), '---\n'].join('\n');
			const {text, notes} = readBack(head, takePart(entries));
			this.#job.staging.write(path, [text], '');
			this.files.push({path, cards: this.placed.addNewFile(path, text, notes), isNew: true});
		}
	}
}
