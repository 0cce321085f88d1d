import {maxBy} from 'es-toolkit';
import type {CardId, CardText} from '../../model/card-id.js';
import {groupBy, lazy, memoize} from '../../support/collections.js';
import {collapseSpaces, foldLetters} from '../../support/text.js';

type Mixable = CardText & {id: CardId; family: unknown};

/** Two cards, and how often the answer of either was typed for the other. */
export type MixUp<Known> = {card: Known; other: Known; times: number};

/** `answerOf` gives what a learner would type for a card. */
type Evidence<Known> = {wrongGuessesFor(card: Known): readonly string[] | undefined; answerOf(card: Known): string};

const keyOf = (text: string): string => collapseSpaces(text.slice(0, 200)).normalize().toLowerCase();

/** Among the cards of one deck. */
export function mixUpsAmong<Known extends Mixable>(
	cards: readonly Known[],
	{wrongGuessesFor, answerOf}: Evidence<Known>,
): Array<MixUp<Known>> {
	const answerKey = memoize((card: Known) => keyOf(answerOf(card)));
	const byAnswer = lazy(() => groupBy(cards, card => foldLetters(answerKey(card))));
	const found = cards.flatMap(card =>
		(wrongGuessesFor(card) ?? []).flatMap(guess => {
			if (guess === card.answer) return [];
			const owners = byAnswer().get(foldLetters(keyOf(guess))) ?? [];
			const other = maxBy(owners, owner => Number(answerKey(owner) === keyOf(guess)) * 2 + Number(owner === card));
			const isAnother =
				other &&
				answerKey(other) !== answerKey(card) &&
				other.question !== card.question &&
				other.family !== card.family;
			return isAnother ? {card, other} : [];
		}),
	);
	const pairs = groupBy(found, ({card, other}) => [card.id, other.id].sort().join());
	return [...pairs.values()].flatMap(all => (all[0] ? {...all[0], times: all.length} : []));
}
