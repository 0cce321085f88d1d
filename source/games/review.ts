import type {Card} from '../model/card.js';
import type {Game} from '../model/game.js';

/** How many other cards come between a miss and its return. */
const cardsBetween = 4;

/** Asks a queue of cards, and each miss again until it is right. `isSetAside` lets a missed card go. */
export function reviewGame(queue: readonly Card[], isSetAside: (card: Card) => boolean): Game<never> {
	return {
		rules: 'A card you miss comes back until you get it right.',
		stepAfter(turns) {
			const lastTurnOf = new Map(turns.map((turn, index) => [turn.card, index]));
			const misses = [...lastTurnOf]
				.filter(([card, index]) => !turns[index]?.isCorrect && !isSetAside(card))
				.sort(([, one], [, other]) => one - other);
			const unasked = queue[lastTurnOf.size];
			const [missed, missedAt = 0] = misses[0] ?? [];
			const card = missed && (!unasked || turns.length - missedAt > cardsBetween) ? missed : unasked;
			return {prompt: card && {card}, length: turns.length + queue.length - lastTurnOf.size + misses.length};
		},
	};
}
