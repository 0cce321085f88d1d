import type {Card} from '../model/card.js';
import type {Game} from '../model/game.js';
import {replay} from '../model/game.js';

/** How many other cards come before a card returns. */
const cardsBetween = {afterMiss: 4, afterRight: 8};

/** A card that was missed `needs` so many right answers, and may return from the turn `readyAt`. */
type Waiting = {card: Card; number: number; readyAt: number; needs: number};

type Progress = {asked: number; waiting: readonly Waiting[]};

type Circumstances = {
	limit?: number;
	/** Lets a missed card go. */
	isSetAside(card: Card): boolean;
	/** An exam's plan has only so many answers a day, and gains more from a second look on another day. */
	hasExam(card: Card): boolean;
};

/** Asks a queue of cards, and each miss again until it has been right twice running, or under an exam once. */
export function reviewGame(
	queue: Pick<readonly Card[], 'at' | 'length'>,
	{limit = Number.POSITIVE_INFINITY, isSetAside, hasExam}: Circumstances,
): Game<never> {
	const cardAt = (index: number): Card | undefined => (index < limit ? queue.at(index) : undefined);
	const progressAfter = replay<Progress>({asked: 0, waiting: []}, ({asked, waiting}, {card, isCorrect}, at) => {
		const {number = asked + 1, needs: needed = 1} = waiting.find(other => other.card === card) ?? {};
		const needs = isCorrect ? needed - 1 : hasExam(card) ? 1 : 2;
		const gap = isCorrect ? cardsBetween.afterRight : cardsBetween.afterMiss;
		return {
			asked: Math.max(asked, number),
			waiting: [
				...waiting.filter(other => other.card !== card),
				...(needs > 0 ? [{card, number, needs, readyAt: at + gap + 1}] : []),
			],
		};
	});
	return {
		rules: 'A card you miss comes back until you know it.',
		stepAfter(turns) {
			const progress = progressAfter(turns);
			const waiting = progress.waiting.filter(({card}) => !isSetAside(card));
			const unasked = cardAt(progress.asked);
			const ready = waiting.find(({readyAt}) => readyAt <= turns.length);
			const next = ready ?? (unasked ? {card: unasked, number: progress.asked + 1} : waiting[0]);
			return {
				prompt: next && {card: next.card, number: next.number},
				length: Math.min(queue.length, limit),
				done: progress.asked - waiting.length,
			};
		},
	};
}
