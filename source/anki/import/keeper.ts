// Shares a package's notes, note types, decks and media out among the files that keep them.

import {withoutImageData} from '../../content/html/image-data.js';
import type {NoteType} from '../../decks/anki-notes/note-type.js';
import {type AnkiCard, type AnkiNote, fieldSeparator} from '../../decks/anki-notes/schema.js';
import {topDeckOf} from '../../decks/anki-notes/view.js';
import {groupBy, memoizeWeakly} from '../../support/collections.js';
import {compareText} from '../../support/text.js';
import {type KeptFile, keptPathOf} from '../kept/kept-file.js';
import {mediaNamesIn} from '../kept/kept-media.js';
import type {KeptNote} from '../kept/kept-note.js';
import {type KnownCard, knownCardEvent} from '../known-cards.js';
import {shownByOwn} from '../merge/own-notes.js';
import type {Collection} from '../package/collection.js';
import {sourceTextOf} from './note-types.js';
import {cardIdAt, type Outcome, placementAt} from './outcome.js';
import type {Staging} from './staging.js';
import {incomingOf} from './take-note.js';
import type {Incoming, Surroundings, Taken} from './taken.js';
import {listedName} from './unpack-media.js';
import {headFor, keptNoteOf} from './write-kept.js';

/** What is remembered of a note between reading it and keeping it. Its text is read again. */
export type Read = {guid: string; entryId: string; cards: readonly AnkiCard[]; taken: Taken};

type Job = {
	collection: Collection;
	isWhole: boolean;
	staging: Staging;
	types: ReadonlyMap<number, NoteType>;
	listed: ReadonlyMap<string, unknown>;
	around: Surroundings;
	pathOf(deck: string): string;
};

type Share = {ids: number[]; types: Set<NoteType>; topDecks: Set<string>; media: Set<string>};

const emptyShare = (): Share => ({ids: [], types: new Set(), topDecks: new Set(), media: new Set()});

const patternsOf = memoizeWeakly(({model}: NoteType) =>
	mediaNamesIn(sourceTextOf(model)).filter(name => name.includes('{{')),
);

export class Keeper {
	/** What the log is to note of the cards that were written here. */
	readonly news: KnownCard[] = [];
	/** The paths of the files beside the decks that are written. */
	readonly written: string[] = [];
	/** The data of the pictures that stand in the fields themselves, by the names that they get. */
	readonly embedded = new Map<string, string>();
	readonly #job: Job;
	readonly #byHome = new Map<Taken['home'], Share>();
	/** By folder, the files that entries show from elsewhere than their note's home. */
	readonly #otherMedia = new Map<Taken['home'], Set<string>>();
	readonly #used = new Set<string>();
	#shares: Map<KeptFile, Share> | undefined;

	constructor(job: Job) {
		this.#job = job;
	}

	note(note: AnkiNote, type: NoteType, {home, changes, shown, isOurs, pristine}: Taken): void {
		if (!this.#byHome.has(home)) this.#byHome.set(home, emptyShare());
		const share = this.#byHome.get(home) as Share;
		share.ids.push(note.id);
		share.types.add(type);
		const names = [...mediaNamesIn(note.flds), ...this.#namesMadeBy(type, note)].map(name =>
			listedName(name, this.#job.listed),
		);
		for (const name of names) this.#used.add(name);
		// A note that went out from here has its media already, but for what was added to it.
		const [changed] = changes ?? [];
		if (!isOurs) for (const name of names) share.media.add(name);
		else if (changed)
			this.#alsoUnpack(
				this.#job.around.shelf.beside(changed.deck.path),
				names.filter(name => !shown?.flds.includes(name)),
			);
		for (const {deck} of note.cards) {
			const top = topDeckOf(deck);
			share.topDecks.add(top);
			if (pristine === true && top !== home) this.#alsoUnpack(top, names);
		}
	}

	mediaByFolder(): Array<[folder: string, names: Iterable<string>]> {
		const others = [...this.#otherMedia].map(([home, names]) => [this.#fileOf(home), names] as const);
		const own = [...this.#byFile()].map(([file, {media}]) => [file, media] as const);
		return [...own, ...others].map(([file, names]) => [file.mediaFolder, names]);
	}

	/** Stages each file that would not stay as it is. */
	write(notes: readonly Read[], outcomeOf: (read: Read) => Outcome): void {
		const {collection, isWhole, staging, around} = this.#job;
		const byGuid = new Map(notes.map(read => [read.guid, read]));
		const shares = this.#byFile();
		const allTopDecks = new Set([...shares.values()].flatMap(({topDecks}) => [...topDecks]));
		for (const [file, share] of shares) {
			const takesRest = file === this.#restFile();
			const head = headFor(
				file,
				{...share, strays: takesRest ? this.#strays() : {}, takesRest},
				collection,
				isWhole,
				allTopDecks,
			);
			const records = this.#changedRecords(file, share.ids, guid => outcomeOf(byGuid.get(guid) as Read));
			const first = records.next();
			if (first.done && JSON.stringify(head) === JSON.stringify(file.head)) continue;
			const all = (function* () {
				if (!first.done) yield first.value;
				yield* records;
			})();
			staging.write(file.path, file.contentWith(head, all), file.stamp);
			if (file !== around.shelf.own) this.written.push(file.path);
		}
	}

	*#changedRecords(file: KeptFile, ids: readonly number[], outcomeOf: (guid: string) => Outcome): Generator<KeptNote> {
		const {collection, types} = this.#job;
		for (const note of collection.notes(ids)) {
			const old = file.get(note.guid);
			const incoming = incomingOf(
				note,
				types.get(note.mid) as NoteType,
				old && {file, note: old},
				collection.hasScheduling,
			);
			const outcome = outcomeOf(note.guid);
			const base = outcome.isRefused ? outcome.taken.shown : incoming.isOlder ? old?.base : undefined;
			const record = keptNoteOf(incoming, ord => placementAt(outcome, ord), base, collection);
			if (outcome.taken.isOurs && !outcome.isRefused) this.#addNews(incoming, outcome);
			if (!old || JSON.stringify(record) !== JSON.stringify(old)) yield record;
		}
	}

	#addNews({note, theirs, isOlder}: Incoming, outcome: Outcome): void {
		for (const {ord} of isOlder ? [] : note.cards) {
			const id = cardIdAt(outcome, ord);
			const shown = shownByOwn(theirs, ord);
			const known = this.#job.around.here.knownAs(note.guid, ord);
			const at = Math.max(note.mod * 1000, (known.at(-1)?.at ?? 0) + 1);
			if (id && !known.some(event => event.shown === shown && (event === known.at(-1) || note.mod * 1000 <= event.at)))
				this.news.push(knownCardEvent(id, {guid: note.guid, ord}, shown, at));
		}
	}

	/** For a template that makes a file's name of a field, as in `<img src="{{Code}}.png">`, and for embedded pictures. */
	#namesMadeBy(type: NoteType, {flds}: AnkiNote): string[] {
		const embedded = new Map<string, string>();
		withoutImageData(flds, embedded);
		for (const [name, data] of embedded) this.embedded.set(name, data);
		const fields = patternsOf(type).length > 0 ? flds.split(fieldSeparator) : [];
		const made = patternsOf(type).map(pattern =>
			pattern.replaceAll(
				/\{\{(?:[^{}]*:)?([^{}:]*)\}\}/g,
				(_, name: string) => fields[type.fields.indexOf(name.trim())] ?? '',
			),
		);
		return [...embedded.keys(), ...made.filter(name => this.#job.listed.has(name.normalize()))];
	}

	#alsoUnpack(home: Taken['home'], names: readonly string[]): void {
		if (!this.#otherMedia.has(home)) this.#otherMedia.set(home, new Set());
		for (const name of names) this.#otherMedia.get(home)?.add(name);
	}

	#fileOf(home: Taken['home']): KeptFile {
		return typeof home === 'string' ? this.#job.around.shelf.at(keptPathOf(this.#job.pathOf(home))) : home;
	}

	#restFile(): KeptFile {
		const files = [...this.#byHome.keys()]
			.map(home => this.#fileOf(home))
			.sort((one, other) => compareText(one.path, other.path));
		const {own} = this.#job.around.shelf;
		return files.find(file => file !== own) ?? own;
	}

	/** Worked out once every note has been seen. */
	#byFile(): Map<KeptFile, Share> {
		if (this.#shares) return this.#shares;
		const {types, listed} = this.#job;
		this.#shares = new Map();
		for (const [file, all] of groupBy(this.#byHome, ([home]) => this.#fileOf(home))) {
			const parts = all.map(([, share]) => share);
			this.#shares.set(file, {
				ids: parts.flatMap(({ids}) => ids),
				types: new Set(parts.flatMap(part => [...part.types])),
				topDecks: new Set(parts.flatMap(part => [...part.topDecks])),
				media: new Set(parts.flatMap(part => [...part.media])),
			});
		}
		// Anki keeps the files of templates under names that start with an underscore.
		const assets = [...listed.keys()].filter(name => name.startsWith('_'));
		const usedTypes = new Set([...this.#shares.values()].flatMap(share => [...share.types]));
		for (const share of this.#shares.values()) {
			const text = [...share.types].map(({model, imported}) => sourceTextOf(model) + imported).join();
			for (const name of assets.filter(asset => text.includes(asset))) {
				share.media.add(name);
				this.#used.add(name);
			}
		}
		const rest = this.#shares.get(this.#restFile());
		for (const type of types.values()) if (!usedTypes.has(type)) rest?.types.add(type);
		for (const name of listed.keys()) if (!this.#used.has(name)) rest?.media.add(name);
		return this.#shares;
	}

	#strays(): Record<string, string> {
		const {cards, logs} = this.#job.collection;
		const present = new Set([...cards.values()].flatMap(own => own.map(({id}) => id)));
		return Object.fromEntries([...logs.cards].flatMap(id => (present.has(id) ? [] : [[id, logs.textOf(id)]])));
	}
}
