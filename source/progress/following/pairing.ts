import {groupBy} from '../../support/collections.js';

/** Past this many pairs in one group it is a new deck, not a batch of edits. */
const mostPairs = 10_000;

/** Matches cards that went with cards that came, in passes from the surest rule to the least. */
export class Pairing<Lost, Gained> {
	readonly pairs = new Map<Lost, Gained>();
	readonly #lost: Set<Lost>;
	readonly #gained: Set<Gained>;

	constructor(lost: readonly Lost[], gained: readonly Gained[]) {
		this.#lost = new Set(lost);
		this.#gained = new Set(gained);
	}

	get unpaired(): Lost[] {
		return [...this.#lost];
	}

	get unclaimed(): Gained[] {
		return [...this.#gained];
	}

	/** Pairs cards that have one key and match. A card with no key takes no part. Where a card has two matches, this pass takes neither. */
	pass(keyOf: (card: Lost | Gained) => unknown, isMatch = (_before: Lost, _after: Gained) => true): this {
		if (this.#lost.size === 0 || this.#gained.size === 0) return this;
		const candidates = groupBy(this.#gained, keyOf);
		for (const [key, befores] of groupBy(this.#lost, keyOf)) {
			const afters = (key !== undefined && candidates.get(key)) || [];
			if (befores.length * afters.length > mostPairs) continue;
			const matches = befores.map(before => afters.filter(after => isMatch(before, after)));
			const claims = groupBy(matches.flat(), after => after);
			for (const [index, [after, ...more]] of matches.entries()) {
				if (after === undefined || more.length > 0 || claims.get(after)?.length !== 1) continue;
				this.pairs.set(befores[index] as Lost, after);
				this.#lost.delete(befores[index] as Lost);
				this.#gained.delete(after);
			}
		}
		return this;
	}
}
