// Shares a package's notes, note types, decks and media out among the files that keep them.

import {withoutImageData} from '../../content/html/image-data.js';
import {topDeckOf} from '../../decks/anki-notes/names.js';
import type {NoteType} from '../../decks/anki-notes/note-type.js';
import {type AnkiNote, fieldSeparator} from '../../decks/anki-notes/schema.js';
import {groupBy, lazy, memoizeWeakly} from '../../support/collections.js';
import {caseless} from '../../support/paths.js';
import {compareText} from '../../support/text.js';
import {type KeptFile, keptPathOf} from '../kept/kept-file.js';
import {listedName, mediaNamesIn} from '../kept/kept-media.js';
import {sourceTextOf} from './note-types.js';
import type {Surroundings, Taken} from './taken.js';

type Job = {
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

export class Shares {
	/** The data of the pictures that stand in the fields themselves, by the names that they get. */
	readonly embedded = new Map<string, string>();
	readonly #job: Job;
	readonly #byHome = new Map<Taken['home'], Share>();
	/** By folder, the files that entries show from elsewhere than their note's home. */
	readonly #otherMedia = new Map<Taken['home'], Set<string>>();
	readonly #used = new Set<string>();
	readonly #listedByCaseless = lazy(() => new Map(Array.from(this.#job.listed.keys(), name => [caseless(name), name])));
	#shares: Map<KeptFile, Share> | undefined;

	constructor(job: Job) {
		this.#job = job;
	}

	note(note: AnkiNote, type: NoteType, {home, changes, shown, isOurs, pristine}: Taken): void {
		if (!this.#byHome.has(home)) this.#byHome.set(home, emptyShare());
		const share = this.#byHome.get(home) as Share;
		share.ids.push(note.id);
		share.types.add(type);
		const names = [...mediaNamesIn(note.flds), ...this.#namesMadeBy(type, note)].map(name => this.#asListed(name));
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
		const own = [...this.byFile()].map(([file, {media}]) => [file, media] as const);
		return [...own, ...others].map(([file, names]) => [file.mediaFolder, names]);
	}

	/** The one that keeps what belongs to no note. */
	restFile(): KeptFile {
		const files = [...this.#byHome.keys()]
			.map(home => this.#fileOf(home))
			.sort((one, other) => compareText(one.path, other.path));
		const {own} = this.#job.around.shelf;
		return files.find(file => file !== own) ?? own;
	}

	/** Worked out once every note has been seen. */
	byFile(): Map<KeptFile, Share> {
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
		const rest = this.#shares.get(this.restFile());
		for (const type of types.values()) if (!usedTypes.has(type)) rest?.types.add(type);
		for (const name of listed.keys()) if (!this.#used.has(name)) rest?.media.add(name);
		return this.#shares;
	}

	/** On Windows and macOS, Anki finds a file whatever the case in which a field names it. */
	#asListed(written: string): string {
		const name = listedName(written, this.#job.listed);
		return this.#job.listed.has(name) ? name : (this.#listedByCaseless().get(caseless(name)) ?? name);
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
}
