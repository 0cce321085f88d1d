import type {Database} from '../../support/sqlite.js';
import type {ReadCard} from './reading.js';

/** The ids of tags in the index. Decks share most of their tags, so one of these serves a whole transaction, and no more. */
export class TagIds {
	readonly #database: Database;
	readonly #ids = new Map<string, number>();

	constructor(database: Database) {
		this.#database = database;
	}

	/** Each card's tags as a JSON list of ids. Tags that are new to the index are added to it. */
	listsFor(cards: readonly ReadCard[]): string[] {
		const unknown = new Set<string>();
		for (const {tags = []} of cards) for (const name of tags) if (!this.#ids.has(name)) unknown.add(name);
		if (unknown.size > 0) this.#fetch([...unknown]);
		return cards.map(({tags = []}) => `[${tags.map(name => this.#ids.get(name))}]`);
	}

	#fetch(names: readonly string[]): void {
		const json = JSON.stringify(names);
		this.#database.run('INSERT OR IGNORE INTO tags (name) SELECT value FROM json_each(?)', json);
		const query = 'SELECT group_concat((SELECT id FROM tags WHERE name = value)) FROM json_each(?)';
		const ids = this.#database.list<number>(query, json);
		for (const [place, name] of names.entries()) this.#ids.set(name, ids[place] as number);
	}
}
