import {pathToFileURL} from 'node:url';
import {Database} from '../support/sqlite.js';
import {DatabaseThread} from '../support/sqlite-thread.js';

export type LogRow = [time: number, ease: number, type: number, factor: number, milliseconds: number];

/** A collection's review log by card. Another thread sorts it into a file beside the collection while the cards are read. */
export class ReviewLogs {
	readonly #path: string;
	readonly #gathering: Promise<string | undefined>;
	#database: Database | undefined;

	constructor(collection: string, hasDurations: boolean) {
		this.#path = `${collection}-logs`;
		const thread = new DatabaseThread(
			this.#path,
			`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -40000;
			ATTACH '${pathToFileURL(collection).href.replaceAll("'", '%27')}?immutable=1' AS anki`,
		);
		thread.exec(`CREATE TABLE logs (card INTEGER PRIMARY KEY, json TEXT);
			INSERT INTO logs SELECT cid, json_group_array(json_array(id, ease, type, factor, ${hasDurations ? 'time' : 0}))
			FROM anki.revlog NOT INDEXED WHERE typeof(cid) = 'integer' GROUP BY cid`);
		this.#gathering = thread.commit().finally(() => thread.close());
	}

	async gathered(): Promise<void> {
		const failure = await this.#gathering;
		if (failure) throw new Error(failure);
		this.#database = new Database(this.#path);
		// Cards are looked up in no order.
		this.#database.exec('PRAGMA mmap_size = 64000000');
	}

	/** The rows of each card, in no order. They must have been gathered. */
	of(cards: readonly number[]): Map<number, LogRow[]> {
		const query = `SELECT group_concat(coalesce((SELECT json FROM logs WHERE card = wanted.value), '[]'))
			FROM json_each(?) AS wanted`;
		const logs = this.#database?.list<LogRow[]>(query, JSON.stringify(cards));
		return new Map(cards.map((id, index) => [id, logs?.[index] ?? []]));
	}

	close(): void {
		this.#database?.close();
	}
}
