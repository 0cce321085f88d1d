import type {Card} from '../model/card.js';
import type {Game} from '../model/game.js';
import {replay} from '../model/game.js';

/** How many other cards come between a miss and its return. */
const cardsBetween = 4;

/** `misses` wait for their return, the oldest first. */
type Progress = {asked: number; misses: ReadonlyArray<{card: Card; at: number}>};

/** Asks a queue of cards, and each miss again until it is right. `isSetAside` lets a missed card go. */
export function reviewGame(
	queue: Pick<readonly Card[], 'at' | 'length'>,
	isSetAside: (card: Card) => boolean,
	limit = Number.POSITIVE_INFINITY,
): Game<never> {
	const cardAt = (index: number): Card | undefined => (index < limit ? queue.at(index) : undefined);
	const progressAfter = replay<Progress>({asked: 0, misses: []}, ({asked, misses}, {card, isCorrect}, at) => ({
		asked: asked + Number(card === cardAt(asked)),
		misses: [...misses.filter(miss => miss.card !== card), ...(isCorrect ? [] : [{card, at}])],
	}));
	return {
		rules: 'A card you miss comes back until you get it right.',
		stepAfter(turns) {
			const {asked, misses} = progressAfter(turns);
			const waiting = misses.filter(({card}) => !isSetAside(card));
			const [missed] = waiting;
			const unasked = cardAt(asked);
			const card = missed && (!unasked || turns.length - missed.at > cardsBetween) ? missed.card : unasked;
			return {prompt: card && {card}, length: turns.length + Math.min(queue.length, limit) - asked + waiting.length};
		},
	};
}
