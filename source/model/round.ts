import {createGrader} from '../grading/grader.js';
import type {Grader} from '../grading/verdict.js';
import {categoryKey} from '../support/category.js';
import type {Card} from './card.js';
import type {Deck} from './deck.js';
import {type Io, playDialogue} from './dialogue.js';
import {roundGame} from './game.js';
import {type Score, scoreOf} from './score.js';
import {withStandardIo} from './standard-io.js';
import {Turn} from './turn.js';

/** One pass through a deck. Percentages are of the turns taken so far, and are not rounded. */
export class Round {
	readonly deck: Deck;
	readonly #turns: Turn[] = [];
	readonly #grader: Grader;

	constructor(deck: Deck, grader: Grader = createGrader(deck.cards)) {
		this.deck = deck;
		this.#grader = grader;
	}

	get turns(): readonly Turn[] {
		return this.#turns;
	}

	/** `undefined` once every card has been played. */
	get currentCard(): Card | undefined {
		return this.deck.cards[this.#turns.length];
	}

	get numberCorrect(): number {
		return scoreOf(this.#turns).correct;
	}

	get percentCorrect(): number {
		return scoreOf(this.#turns).percent;
	}

	takeTurn(guess: string): Turn {
		if (!this.currentCard) throw new Error('The round is over: there is no card left to take a turn on.');
		const turn = new Turn(guess, this.currentCard, this.#grader);
		this.#turns.push(turn);
		return turn;
	}

	numberCorrectByCategory(category: string): number {
		return this.#scoreIn(category).correct;
	}

	percentCorrectByCategory(category: string): number {
		return this.#scoreIn(category).percent;
	}

	/** Plays the remaining cards in plain text, on stdin and stdout unless `io` is given. */
	start(io?: Io): Promise<void> {
		const player = {game: roundGame(this.deck.cards), turns: this.#turns, takeTurn: this.takeTurn.bind(this)};
		return io ? playDialogue(player, io) : withStandardIo(standard => playDialogue(player, standard));
	}

	#scoreIn(category: string): Score {
		const key = categoryKey(category);
		return scoreOf(this.#turns.filter(turn => categoryKey(turn.card.category) === key));
	}
}
