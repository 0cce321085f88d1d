import {addActivity} from '../progress/past.js';
import type {Progress} from '../progress/progress.js';
import {recallSummaries, rememberSummaries} from '../progress/summary-cache.js';
import type {Day} from '../support/day.js';
import {type DeckOutline, idsBothWays} from './deck-outline.js';

/** `basis` names the decks and the log that were counted. */
type Tally = {basis: string; days: Map<Day, number>};

/** The answers given to a folder's cards, by day. That takes every card's history, so it is counted last, deck by deck. */
export class Activity {
	/** May be out of date while it is counted again. */
	days: ReadonlyMap<Day, number> | undefined;
	readonly #key: string;
	readonly #progress: Progress;
	#basis: string | undefined;
	#counting: (Tally & {left: Array<() => DeckOutline>}) | undefined;

	constructor(folder: string, progress: Progress) {
		this.#key = `activity of ${folder}`;
		this.#progress = progress;
		const known = progress.read(log => recallSummaries<{basis: string; days: Array<[Day, number]>}>(log, this.#key));
		this.#basis = known?.basis;
		this.days = known && new Map(known.days);
	}

	get isCounting(): boolean {
		return this.#counting !== undefined;
	}

	/** Starts a count, unless the last one holds. `shape` stands for the decks as they are. */
	update(shape: string, decks: Array<() => DeckOutline>): void {
		const basis = `${shape} ${this.#progress.read(log => log.lastSequence())}`;
		this.#counting = basis === this.#basis ? undefined : {basis, days: new Map(), left: decks};
	}

	countUntil(deadline: number): void {
		while (this.#counting && performance.now() < deadline) {
			const {basis, days, left} = this.#counting;
			const outline = left.pop()?.();
			if (outline) {
				const histories = this.#progress.read(log => log.cache.historiesOf(idsBothWays(outline))) ?? [];
				for (const history of histories) if (history) addActivity(days, history);
			} else {
				this.#basis = basis;
				this.days = days;
				this.#counting = undefined;
				this.#progress.write(log => rememberSummaries(log, this.#key, {basis, days: [...days]}));
			}
		}
	}
}
