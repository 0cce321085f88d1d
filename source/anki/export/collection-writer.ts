// Writes a collection of schema 11, which every version of Anki reads.

import {buriedQueue, leastTimestamp, stringifyWithLongIds} from '../../decks/anki-notes/schema.js';
import {type Day, localStartOf, today} from '../../support/day.js';
import {UserError} from '../../support/errors.js';
import type {Value} from '../../support/sqlite.js';
import {DatabaseThread} from '../../support/sqlite-thread.js';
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

/** The queue of a card that is neither suspended nor buried. It must agree with `usualQueueOf` in card-row.ts. */
const usualQueue = `iif(type IN (0, 2), type, iif(iif(odue, odue, due) > ${leastTimestamp}, 1, 3))`;

const mostBatchesWaiting = 20;

export class CollectionWriter {
	readonly #database: DatabaseThread;
	readonly #commits: Array<Promise<string | undefined>> = [];

	constructor(path: string) {
		// It is a scratch file, written in one transaction.
		this.#database = new DatabaseThread(
			path,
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
		this.#database.insert(`INSERT OR FAIL INTO ${table} VALUES`, columns[table].split(' ').length, values);
	}

	/** Starts writing the rows so far, and waits if the writing has fallen too far behind. */
	async flush(): Promise<void> {
		this.#commits.push(this.#database.commit());
		await this.#catchUp(mostBatchesWaiting);
	}

	/** `firstDay` is the one from which Anki counts. */
	async finish({models, decks, presets, config, createdAt}: Setup, firstDay: Day): Promise<void> {
		const now = Date.now();
		const settings = [JSON.stringify(config), byId(models), byId(decks), byId(presets)];
		this.insert('col', [1, createdAt, now, now, 11, 0, 0, 0, ...settings, '{}']);
		this.#keepBuriedToday(firstDay);
		for (const [name, keys] of Object.entries(indexes))
			this.#database.exec(`CREATE INDEX ix_${name} ON ${name.split('_')[0]} (${keys})`);
		this.#database.exec('COMMIT');
		await this.flush();
		await this.#catchUp(0);
	}

	close(): Promise<void> {
		return this.#database.close();
	}

	/**
	 * Anki brings back all buried cards as it opens, unless told that it has done so today.
	 * So if any was buried today it is told that, and those of earlier days are brought back here.
	 */
	#keepBuriedToday(firstDay: Day): void {
		const dayStart = localStartOf(today()).getTime() / 1000;
		const isAnyBuried = `EXISTS (SELECT 1 FROM cards WHERE queue = ${buriedQueue} AND mod >= ${dayStart})`;
		this.#database.exec(`
			UPDATE col SET conf = json_set(conf, '$.lastUnburied', ${today() - firstDay}) WHERE ${isAnyBuried};
			UPDATE cards SET queue = ${usualQueue}
				WHERE queue < -1 AND mod < ${dayStart} AND ${isAnyBuried}`);
	}

	async #catchUp(leftWaiting: number): Promise<void> {
		while (this.#commits.length > leftWaiting) {
			const failure = await this.#commits.shift();
			if (failure) throw new UserError(`Cannot write to the temporary folder: ${failure}.`);
		}
	}
}
