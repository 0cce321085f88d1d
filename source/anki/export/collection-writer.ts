// Writes a collection of schema 11, which every version of Anki reads.

import {stringifyWithLongIds} from '../../decks/anki-notes/schema.js';
import {causeOf, UserError} from '../../support/errors.js';
import {Database, isStorageFailure, type Value} from '../../support/sqlite.js';
import type {Setup} from '../package/setup.js';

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

const byId = (items: ReadonlyArray<{id: number}>): string =>
	stringifyWithLongIds(Object.fromEntries(items.map(item => [item.id, item])));

function explained(write: () => void): void {
	try {
		write();
	} catch (error) {
		throw isStorageFailure(error) ? new UserError(`Cannot write to the temporary folder: ${causeOf(error)}.`) : error;
	}
}

export class CollectionWriter {
	readonly #database: Database;

	constructor(path: string) {
		// It is a scratch file, written in one transaction.
		this.#database = new Database(path);
		this.#database.exec(
			'PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -56000; BEGIN',
		);
		for (const [table, names] of Object.entries(columns)) {
			const declared = names
				.split(' ')
				.map(column => column.split(':'))
				.map(([name, type = 'integer']) => `${name} ${type} ${name === 'id' ? 'PRIMARY KEY' : 'NOT NULL'}`);
			this.#database.exec(`CREATE TABLE ${table} (${declared.join()})`);
		}
	}

	/** `values` are those of the rows, one after another. */
	insert(table: keyof typeof columns, values: readonly Value[]): void {
		// A statement that may be taken back first copies each page that it changes, which is gigabytes in all.
		explained(() =>
			this.#database.insert(`INSERT OR FAIL INTO ${table} VALUES`, columns[table].split(' ').length, values),
		);
	}

	finish({models, decks, presets, config, createdAt}: Setup): void {
		const now = Date.now();
		this.insert('col', [
			1,
			createdAt,
			now,
			now,
			11,
			0,
			0,
			0,
			JSON.stringify(config),
			byId(models),
			byId(decks),
			byId(presets),
			'{}',
		]);
		explained(() => {
			for (const [name, keys] of Object.entries(indexes))
				this.#database.exec(`CREATE INDEX ix_${name} ON ${name.split('_')[0]} (${keys})`);
			this.#database.exec('COMMIT');
		});
	}

	close(): void {
		this.#database.close();
	}
}
