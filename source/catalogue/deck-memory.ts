import type {Progress} from '../progress/progress.js';
import {recallSummaries, rememberSummaries} from '../progress/summary-cache.js';
import {lazy} from '../support/collections.js';

/** Something worked out for each deck of a folder, and kept between starts under the deck's stamp. */
export class DeckMemory<Value> {
	readonly #key: string;
	readonly #progress: Progress;
	readonly #byStamp = lazy(
		() => new Map(this.#progress.read(log => recallSummaries<Array<[string, Value]>>(log, this.#key))),
	);
	#hasChanged = false;

	constructor(name: string, folder: string, progress: Progress) {
		this.#key = `${name} of ${folder}`;
		this.#progress = progress;
	}

	get(stamp: string): Value | undefined {
		return this.#byStamp().get(stamp);
	}

	set(stamp: string, value: Value): void {
		this.#byStamp().set(stamp, value);
		this.#hasChanged = true;
	}

	forget(stamp: string): void {
		this.#byStamp().delete(stamp);
	}

	/** Keeps the values of these decks, and forgets the rest. */
	save(stamps: ReadonlySet<string | undefined>): void {
		if (!this.#hasChanged) return;
		for (const stamp of this.#byStamp().keys()) if (!stamps.has(stamp)) this.#byStamp().delete(stamp);
		this.#progress.write(log => rememberSummaries(log, this.#key, [...this.#byStamp()]));
		this.#hasChanged = false;
	}
}
