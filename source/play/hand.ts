import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Progress} from '../progress/progress.js';
import type {CardState, Studied} from '../schedule/card-state.js';

/** Reads a card from its deck. Nothing if it is no longer there. */
export type Fetch = () => Card | undefined;

/** The cards of a game in order, with their states. A card may be read from its deck only when the game comes to it. */
export class Hand {
	readonly #progress: Progress;
	#cards: Card[];
	/** The last is next. */
	readonly #unread: Fetch[];
	/** Read again from the log after each change to a card, so that drawing needs no query. */
	readonly #states: Map<CardId, CardState | undefined>;
	readonly #firstSteps: Map<CardId, number | undefined>;

	constructor(progress: Progress, dealt: readonly Studied[], unread: readonly Fetch[] = []) {
		this.#progress = progress;
		this.#cards = dealt.map(({card}) => card);
		this.#unread = unread.toReversed();
		this.#states = new Map(dealt.map(({card, state}) => [card.id, state]));
		this.#firstSteps = new Map(dealt.flatMap(({card, state}) => (state?.step ? [[card.id, state.step]] : [])));
	}

	get length(): number {
		return this.#cards.length + this.#unread.length;
	}

	get cards(): readonly Card[] {
		this.at(this.length);
		return this.#cards;
	}

	at(index: number): Card | undefined {
		while (index >= this.#cards.length && this.#unread.length > 0) {
			const card = this.#unread.pop()?.();
			if (!card) continue;
			this.#cards.push(card);
			this.restudy([card]);
		}
		return this.#cards[index];
	}

	after(card: Card): Card | undefined {
		return this.at(this.#cards.indexOf(card) + 1);
	}

	stateOf({id}: Card): CardState | undefined {
		return this.#states.get(id);
	}

	/** The step of learning that the card had reached when it was dealt. */
	firstStepOf({id}: Card): number | undefined {
		return this.#firstSteps.get(id);
	}

	/** After something happened to these cards. */
	restudy(cards: readonly Card[]): void {
		for (const {card, state} of this.#progress.study(cards)) this.#states.set(card.id, state);
	}

	drop(card: Card): void {
		this.#cards = this.#cards.filter(other => other !== card);
	}

	/** The cards that have been read from their decks so far. */
	get read(): readonly Card[] {
		return this.#cards;
	}

	replace(replacements: ReadonlyMap<Card, Card>, dropped: ReadonlySet<Card>): void {
		this.#cards = this.#cards.flatMap(card => (dropped.has(card) ? [] : (replacements.get(card) ?? card)));
		for (const [before, after] of replacements) this.#firstSteps.set(after.id, this.firstStepOf(before));
		this.restudy([...replacements].flatMap(([before, after]) => (before.id === after.id ? [] : after)));
	}
}
