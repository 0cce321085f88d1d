import type {CardId} from '../model/card-id.js';
import {addIfNew} from '../support/collections.js';
import type {Countable} from './card-state.js';
import {isNewCard, type ReviewDeck} from './review-source.js';

/** One from each list, then the next from each. */
function* inTurn<Item>(lists: ReadonlyArray<Iterator<Item>>): Generator<Item> {
	const left = new Set(lists);
	while (left.size > 0) {
		for (const list of left) {
			const next = list.next();
			if (next.done) left.delete(list);
			else yield next.value;
		}
	}
}

/**
 * The cards that are not on the schedule yet, in the order to bring them in: those missed in a game, then the siblings of
 * those that are on it, then the rest. Within each, the decks take turns. A deck gives cards for as long as it `isOpen`.
 */
export function* newCardsInOrder<Item extends Countable>(
	decks: ReadonlyArray<ReviewDeck<Item>>,
	isOpen: (deck: ReviewDeck<Item>) => boolean = () => true,
): Generator<Item> {
	const begun = new Set<unknown>();
	for (const deck of decks) for (const {card, state} of deck.active) if (state?.schedule) begun.add(card.family);
	const rounds: Array<(deck: ReviewDeck<Item>) => Iterable<Item>> = [
		deck => deck.active.filter(({state}) => state?.wasLastRight === false),
		deck => deck.active.filter(({card, state}) => !state?.schedule && begun.has(card.family)),
		deck => deck.newCards(),
	];
	const given = new Set<CardId>();
	function* whileOpen(deck: ReviewDeck<Item>, cardsOf: (typeof rounds)[number]): Generator<Item> {
		if (!isOpen(deck)) return;
		for (const studied of cardsOf(deck)) {
			if (!isOpen(deck)) return;
			if (isNewCard(studied) && addIfNew(given, studied.card.id)) yield studied;
		}
	}
	for (const cardsOf of rounds) yield* inTurn(decks.map(deck => whileOpen(deck, cardsOf)));
}
