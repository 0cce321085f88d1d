// What FSRS knows of each card of a deck, as text that is read far faster than the cards' states are.

import type {Memory} from '../schedule/exam/worth.js';
import type {Schedule} from '../schedule/fsrs.js';
import type {Day} from '../support/day.js';

/** Stability, difficulty and the last day. A card that is not on the schedule has a stability of 0. */
const numbersPerCard = 3;

export class PackedMemories {
	readonly #numbers: Float64Array;

	constructor(cards: number, text = '') {
		this.#numbers = new Float64Array(cards * numbersPerCard);
		Buffer.from(this.#numbers.buffer).write(text, 'base64');
	}

	/** The due day is kept in the card's mark. */
	at(index: number, due: Day): Memory {
		const numbers = this.#numbers;
		const start = index * numbersPerCard;
		const stability = numbers[start];
		return stability
			? {stability, difficulty: numbers[start + 1] as number, lastDay: numbers[start + 2] as number, due}
			: undefined;
	}

	set(index: number, memory: Schedule | undefined): void {
		this.#numbers.set([memory?.stability ?? 0, memory?.difficulty ?? 0, memory?.lastDay ?? 0], index * numbersPerCard);
	}

	toString(): string {
		return Buffer.from(this.#numbers.buffer).toString('base64');
	}
}
