// Writes a collection of schema 11, which every version of Anki reads.

import {crc32} from 'node:zlib';
import type {StudyRules} from '../../model/deck-settings.js';
import {defaultStudyRules} from '../../model/deck-settings.js';
import {type Day, localStartOf} from '../../support/day.js';
import {UserError} from '../../support/errors.js';
import type {Value} from '../../support/sqlite.js';
import {DatabaseThread} from '../../support/sqlite-thread.js';
import {usualFactor} from '../review-rows.js';
import {ownTypes, style} from './note-types.js';

const columns = {
	col: 'id crt mod scm ver dty usn ls conf:text models:text decks:text dconf:text tags:text',
	notes: 'id guid:text mid mod usn tags:text flds:text sfld csum flags data:text',
	cards: 'id nid did ord mod usn type queue due ivl factor reps lapses left odue odid flags data:text',
	revlog: 'id cid usn ease ivl lastIvl factor time type',
	graves: 'usn oid type',
};

const indexes = {
	notes_usn: 'usn',
	notes_csum: 'csum',
	cards_usn: 'usn',
	cards_nid: 'nid',
	cards_sched: 'did, queue, due',
	revlog_cid: 'cid',
};

function presetOf(id: number, {newPerDay, reviewsPerDay, retention}: StudyRules, weights: readonly number[]): object {
	const name = id === 1 ? 'Default' : `flashcards ${newPerDay.count}, ${reviewsPerDay.count}, ${retention}`;
	return {
		...{id, name, mod: 0, usn: 0, maxTaken: 60, autoplay: true, timer: 0, replayq: true, dyn: false},
		// Siblings are held apart, as they are here.
		new: {
			delays: [1, 10],
			initialFactor: usualFactor,
			ints: [1, 4, 0],
			order: 1,
			perDay: Math.min(newPerDay.count, 9999),
			bury: true,
		},
		rev: {
			ease4: 1.3,
			ivlFct: 1,
			maxIvl: 36_500,
			perDay: Math.min(reviewsPerDay.count, 9999),
			hardFactor: 1.2,
			bury: true,
		},
		lapse: {delays: [10], leechAction: 1, leechFails: 8, minInt: 1, mult: 0},
		...{desiredRetention: retention, fsrsParams6: weights},
	};
}

const models = Object.values(ownTypes).map(({id, name, isCloze, fields, templates}) => ({
	...{id, name, type: Number(isCloze), mod: 0, usn: 0, sortf: 0, did: null, css: style},
	tmpls: templates.map(({name, front, back}, ord) => ({name, ord, qfmt: front, afmt: back})),
	flds: fields.map((name, ord) => ({name, ord, sticky: false, rtl: false, font: 'Arial', size: 20})),
}));

const byId = (items: ReadonlyArray<object>): string =>
	JSON.stringify(Object.fromEntries(items.map(item => [(item as {id: number}).id, item])));

const mostBatchesWaiting = 20;

export class CollectionWriter {
	readonly #database: DatabaseThread;
	readonly #commits: Array<Promise<string | undefined>> = [];
	readonly #weights: readonly number[];
	readonly #decks = new Map<string, object & {id: number}>();
	readonly #presets = new Map<number, object>();

	constructor(path: string, weights: readonly number[]) {
		// It is a scratch file, written in one transaction.
		this.#database = new DatabaseThread(
			path,
			'PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -56000; BEGIN',
		);
		this.#weights = weights;
		for (const [table, names] of Object.entries(columns)) {
			const declared = names
				.split(' ')
				.map(column => column.split(':'))
				.map(([name, type = 'integer']) => `${name} ${type} ${name === 'id' ? 'PRIMARY KEY' : 'NOT NULL'}`);
			this.#database.exec(`CREATE TABLE ${table} (${declared.join()})`);
		}
		this.#presets.set(1, presetOf(1, defaultStudyRules, weights));
		this.#addDeck('Default', 1);
	}

	/** The id of a deck, which is made with those above it if need be. */
	deckId(levels: readonly string[], rules: StudyRules): number {
		const name = levels.join('::');
		const known = this.#decks.get(name.toLowerCase());
		if (known) return known.id;
		if (levels.length > 1) this.deckId(levels.slice(0, -1), rules);
		// Anki adds a preset only under an id that it lacks, so the id follows from what the preset says.
		const preset = 1_600_000_000_000 + crc32(JSON.stringify(presetOf(2, rules, this.#weights)));
		this.#presets.set(preset, presetOf(preset, rules, this.#weights));
		return this.#addDeck(name, preset);
	}

	/** `values` are those of the rows, one after another. */
	insert(table: keyof typeof columns, values: readonly Value[]): void {
		// A statement that may be taken back first copies each page that it changes, which is gigabytes in all.
		this.#database.insert(`INSERT OR FAIL INTO ${table} VALUES`, columns[table].split(' ').length, values);
	}

	/** Starts writing the rows so far, and waits if the writing has fallen too far behind. */
	async flush(): Promise<void> {
		this.#commits.push(this.#database.commit());
		await this.#catchUp(mostBatchesWaiting);
	}

	/** Due days count from `firstDay`. */
	async finish(firstDay: Day, nextPosition: number): Promise<void> {
		const [created, now] = [localStartOf(firstDay), Date.now()];
		const conf = {
			schedVer: 2,
			sched2021: true,
			fsrs: true,
			rollover: created.getHours(),
			creationOffset: created.getTimezoneOffset(),
			nextPos: nextPosition,
		};
		const json = [
			JSON.stringify(conf),
			byId(models),
			byId([...this.#decks.values()]),
			byId([...this.#presets.values()]),
			'{}',
		];
		this.insert('col', [1, created.getTime() / 1000, now, now, 11, 0, 0, 0, ...json]);
		for (const [name, keys] of Object.entries(indexes))
			this.#database.exec(`CREATE INDEX ix_${name} ON ${name.split('_')[0]} (${keys})`);
		this.#database.exec('COMMIT');
		await this.flush();
		await this.#catchUp(0);
	}

	close(): Promise<void> {
		return this.#database.close();
	}

	async #catchUp(leftWaiting: number): Promise<void> {
		while (this.#commits.length > leftWaiting) {
			const failure = await this.#commits.shift();
			if (failure) throw new UserError(`Cannot write to the temporary folder: ${failure}.`);
		}
	}

	#addDeck(name: string, conf: number): number {
		const id = this.#decks.size === 0 ? 1 : 1_600_000_000_000 + this.#decks.size;
		const today = {lrnToday: [0, 0], revToday: [0, 0], newToday: [0, 0], timeToday: [0, 0]};
		this.#decks.set(name.toLowerCase(), {
			id,
			...{name, conf, mod: 0, usn: 0, collapsed: false, dyn: 0, desc: ''},
			...today,
		});
		return id;
	}
}
