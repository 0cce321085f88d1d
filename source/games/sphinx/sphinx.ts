import type {Random} from '../../model/random.js';
import type {Riddle} from './riddle.js';
import {gateCount, requireEnoughRiddles, sphinxReply} from './rules.js';

/** Asks riddles at random until three in a row are solved or one is missed, then starts a new round. */
export class Sphinx {
	readonly riddles: readonly Riddle[];
	readonly #random: Random;
	#unasked: Riddle[];
	#current: Riddle | undefined;
	#solved = 0;

	constructor(riddles: readonly Riddle[], random: Random = Math.random) {
		requireEnoughRiddles(riddles.length);
		this.riddles = [...riddles];
		this.#unasked = [...riddles];
		this.#random = random;
	}

	/** Riddles solved in this round. */
	get riddleCount(): number {
		return this.#solved;
	}

	/** The same question until it is answered. */
	askQuestion(): string {
		return this.#currentRiddle().question;
	}

	answer(guess: string): string {
		const isCorrect = this.#currentRiddle().isSolvedBy(guess);
		const reply = sphinxReply(isCorrect, ++this.#solved);
		this.#current = undefined;
		if (!isCorrect || this.#solved === gateCount) {
			this.#solved = 0;
			this.#unasked = [...this.riddles];
		}
		return reply;
	}

	#currentRiddle(): Riddle {
		this.#current ??= this.#unasked.splice(Math.floor(this.#random() * this.#unasked.length), 1)[0] as Riddle;
		return this.#current;
	}
}
