import {pathToFileURL} from 'node:url';
import type {LogRow} from '../../decks/anki-notes/schema.js';
import {Database} from '../../support/sqlite.js';

/** A collection's review log by card. It is sorted into a file beside the collection, as it may be far too large for memory. */
export class ReviewLogs {
	/** Every card that has rows, deleted ones too. */
	readonly cards: ReadonlySet<number>;
	readonly #database: Database;

	/** `lastColumns` give the last three values of a row in SQL. */
	constructor(collection: string, lastColumns: readonly string[], hasFirstScheduler: boolean) {
		// That had no Hard button while learning, so its 2 and 3 mean Good and Easy.
		const ease = hasFirstScheduler ? 'ease + (type IN (0, 2) AND ease IN (2, 3))' : 'ease';
		this.#database = new Database(`${collection}-logs`);
		try {
			this.#database.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -40000;
				ATTACH '${pathToFileURL(collection).href.replaceAll("'", '%27')}?immutable=1' AS anki;
				CREATE TABLE logs (card INTEGER PRIMARY KEY, json TEXT);
				INSERT INTO logs SELECT cid, json_group_array(json_array(id, ${ease}, type, factor, ${lastColumns.join()}))
				FROM anki.revlog NOT INDEXED WHERE typeof(cid) = 'integer' GROUP BY cid;
				DETACH anki`);
			this.cards = new Set(this.#database.list('SELECT group_concat(card) FROM logs'));
		} catch (error) {
			this.close();
			throw error;
		}
	}

	/** The rows of each card, in no order. */
	of(cards: readonly number[]): Map<number, LogRow[]> {
		const query = `SELECT group_concat(coalesce((SELECT json FROM logs WHERE card = wanted.value), '[]'))
			FROM json_each(?) AS wanted`;
		const logs = this.#database.list<LogRow[]>(query, JSON.stringify(cards));
		return new Map(cards.map((id, index) => [id, logs[index] ?? []]));
	}

	/** The rows of a card as JSON. */
	textOf(card: number): string {
		return (this.cards.has(card) && this.#database.value<string>('SELECT json FROM logs WHERE card = ?', card)) || '[]';
	}

	close(): void {
		this.#database.close();
	}
}
