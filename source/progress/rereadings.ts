// Tells which card a card became when it was read in another way, by a better reader or with other settings.

import {type Encoding, misreadAsWestern} from '../decks/encoding.js';
import type {CardId, CardText} from '../model/card-id.js';
import {memoize} from '../support/collections.js';
import type {Pairing} from './pairing.js';

/** `start` is where its note starts in the file. It is missing in what the first release remembered. */
export type Placed = CardText & {start?: number};

function lettersOf(text: string): string {
	return text.replaceAll(/[^\p{L}\p{N}]+/gu, '');
}

function overlap(left: string, right: string): boolean {
	return left !== '' && right !== '' && (left.includes(right) || right.includes(left));
}

/** Pairs cards that have the same words, but for marks and for text that was taken in or left out. */
export function pairByWords<Card extends CardText>(pairing: Pairing<Card, Card>): void {
	const letters = memoize(lettersOf);
	pairing
		.pass(card => lettersOf(card.question + card.answer) || card)
		.pass(
			card => lettersOf(card.question) || card,
			(before, after) => overlap(letters(before.answer), letters(after.answer)),
		)
		.pass(
			card => lettersOf(card.answer) || card,
			(before, after) => overlap(letters(before.question), letters(after.question)),
		);
}

/** In a file that has not changed, cards that start in one place come from one note. */
export function pairByPlace<Card extends Placed>(pairing: Pairing<Card, Card>): void {
	pairing
		.pass(card => `${card.start} ${lettersOf(card.answer)}`)
		.pass(card => `${card.start} ${lettersOf(card.question)}`)
		.pass(card => card.start ?? card);
}

/** The first release read every older encoding as Windows-1252. `known` are the ids of what it read. */
export function pairMisread<Card extends CardText & {id: CardId}>(
	pairing: Pairing<Card, Card>,
	known: ReadonlySet<CardId>,
	encoding: Encoding,
): void {
	pairing.pass(({id, question, answer}) => {
		const text = `${question} ${answer}`;
		return lettersOf(known.has(id) ? text : misreadAsWestern(text, encoding));
	});
}
