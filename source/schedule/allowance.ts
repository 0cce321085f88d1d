import {uniqBy} from 'es-toolkit';
import type {CardOutline} from '../model/card.js';
import type {StudyRules} from '../model/deck-settings.js';
import type {Countable, ReviewDay} from './card-state.js';

type LimitName = 'newPerDay' | 'reviewsPerDay';

/** The pool whose limit an answer counts against, for a card with no exam. */
export function poolOf({file: {study}}: CardOutline, isNew: boolean): string {
	return study[isNew ? 'newPerDay' : 'reviewsPerDay'].pool;
}

/** What is left today of one kind of daily limit. Decks that have theirs from one place share it. */
export class Allowance {
	readonly #limit: LimitName;
	readonly #usedByPool = new Map<string, number>();

	/** `cards` include those that were reviewed today. An allowance that `isExtra` starts from nothing. */
	constructor(limit: LimitName, cards: readonly Countable[], today: ReviewDay, isExtra: boolean) {
		this.#limit = limit;
		const isNew = limit === 'newPerDay';
		const spent = isExtra ? [] : uniqBy(today.reviewed, ({root}) => root).filter(({wasNew}) => wasNew === isNew);
		const pools = new Map(spent.map(({id, pool}) => [id, pool]));
		if (pools.size === 0) return;
		// A limit may have been set since the answer, so a card that is here counts where it now belongs.
		for (const {card} of cards) if (pools.has(card.id)) pools.set(card.id, poolOf(card, isNew));
		for (const pool of pools.values()) this.#use(pool);
	}

	hasRoom(study: StudyRules): boolean {
		const {count, pool} = study[this.#limit];
		return (this.#usedByPool.get(pool) ?? 0) < count;
	}

	/** Returns whether there was room for the card. */
	take({file}: CardOutline): boolean {
		if (!this.hasRoom(file.study)) return false;
		this.#use(file.study[this.#limit].pool);
		return true;
	}

	#use(pool: string): void {
		this.#usedByPool.set(pool, (this.#usedByPool.get(pool) ?? 0) + 1);
	}
}
