import type {CardOutline} from '../model/card.js';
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
export function* newCardsInOrder<Known extends CardOutline>(
	decks: ReadonlyArray<ReviewDeck<Known>>,
	isOpen: (deck: ReviewDeck<Known>) => boolean = () => true,
): Generator<Known> {
	const begun = new Set<unknown>();
	for (const deck of decks) for (const {card, state} of deck.active) if (state?.schedule) begun.add(card.family);
	const newAmong = ({active}: ReviewDeck<Known>, test: (studied: Countable) => boolean): Known[] =>
		active.filter(studied => isNewCard(studied) && test(studied)).map(({card}) => card);
	const rounds: Array<(deck: ReviewDeck<Known>) => Iterable<Known>> = [
		deck => newAmong(deck, ({state}) => state?.wasLastRight === false),
		deck => newAmong(deck, ({card}) => begun.has(card.family)),
		deck => deck.newCards(),
	];
	const given = new Set<CardId>();
	function* whileOpen(deck: ReviewDeck<Known>, cardsOf: (typeof rounds)[number]): Generator<Known> {
		if (!isOpen(deck)) return;
		for (const card of cardsOf(deck)) {
			if (!isOpen(deck)) return;
			if (addIfNew(given, card.id)) yield card;
		}
	}
	for (const cardsOf of rounds) yield* inTurn(decks.map(deck => whileOpen(deck, cardsOf)));
}
