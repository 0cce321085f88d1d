// Teaches cards from nothing: each is shown, picked from options, typed, and typed again after a longer gap.

import {minBy} from 'es-toolkit';
import {isFlipCard} from '../model/asking.js';
import type {Card} from '../model/card.js';
import {type Game, type Prompt, replay} from '../model/game.js';
import {countOf, memoize} from '../support/collections.js';
import {plural} from '../support/text.js';
import type {OptionMaker} from './choice.js';

/** Answers are stored with these numbers. */
export const steps = {show: 0, pick: 1, type: 2, recall: 3, learnt: 4};

/** How many other turns come before each step, if there are cards for them. */
const gapBefore = [1, 1, 2, 6];

/** So many cards are short of their last step at a time. */
const handful = 4;

/** A miss steps a card back. A showing that is right means "I know this", which leaves only the last step. */
export function stepAfter(step: number, isCorrect: boolean): number {
	if (step === steps.show) return isCorrect ? steps.recall : steps.pick;
	return isCorrect ? step + 1 : step - 1;
}

type Lesson = {
	cards: readonly Card[];
	/** The step that a card had reached before this game. */
	startOf(card: Card): number | undefined;
	optionsFor: OptionMaker;
	isSetAside(card: Card): boolean;
};

/** `at` is the turn in which the card was last seen. One that has not been begun lacks it. */
type Place = {card: Card; step: number; at?: number};

/** A card that has the other direction of an earlier one waits until that is learnt, and needs no showing. */
export function learnGame({cards, startOf, optionsFor, isSetAside}: Lesson): Game<never> {
	const leaderOf = memoize((card: Card) => cards.slice(0, cards.indexOf(card)).find(({id}) => id === card.reversedId));
	const hasOptions = memoize((card: Card) => !isFlipCard(card) && !!optionsFor(card, 0));
	const placed = (card: Card, step: number, at?: number): Place => ({
		card,
		step: step === steps.pick && !hasOptions(card) ? steps.type : step,
		at,
	});
	const start = cards.map(card => placed(card, startOf(card) ?? (leaderOf(card) ? steps.pick : steps.show)));
	const placesAfter = replay<readonly Place[]>(start, (places, {card, isCorrect}, at) =>
		places.map(place => {
			if (place.card !== card) return place;
			return placed(card, place.step === steps.learnt ? place.step : stepAfter(place.step, isCorrect), at);
		}),
	);

	function nextAmong(places: readonly Place[], turn: number): Place | undefined {
		const left = places.filter(({step}) => step < steps.learnt);
		const begun = left.filter(({at}) => at !== undefined);
		const turnsToWait = ({step, at = 0}: Place): number => at + (gapBefore[step] ?? 0) + 1 - turn;
		// The other direction of the last card would give the answer away as much as the card itself.
		const last = places.find(({at}) => at === turn - 1)?.card;
		const isFresh = ({card}: Place): boolean => card.family !== last?.family;
		const unbegun = left.filter(({card, at}) => at === undefined && !left.some(other => other.card === leaderOf(card)));
		const soonest = minBy(begun.filter(isFresh), turnsToWait);
		if (soonest && turnsToWait(soonest) <= 0) return soonest;
		const hasRoom = countOf(begun, ({step}) => step < steps.recall) < handful;
		const fresh = unbegun.find(isFresh);
		if (fresh && (hasRoom || !soonest)) return fresh;
		// At the very end, a card that is learnt already stands between two steps of the last.
		const between =
			left.length > 0
				? minBy(
						places.filter(place => place.step === steps.learnt && isFresh(place)),
						({at = 0}) => at,
					)
				: undefined;
		return soonest ?? between ?? unbegun[0] ?? begun[0];
	}

	function promptFor({card, step}: Place, turn: number): Prompt {
		return {
			card,
			number: cards.indexOf(card) + 1,
			step: step < steps.learnt ? step : undefined,
			options: step === steps.pick ? optionsFor(card, turn) : undefined,
			isShowing: step === steps.show,
			isPractice: step !== steps.recall,
		};
	}

	return {
		rules: 'Each card is shown, picked, typed, and later typed again.',
		stepAfter(turns) {
			const places = placesAfter(turns).filter(({card, step}) => step === steps.learnt || !isSetAside(card));
			const next = nextAmong(places, turns.length);
			const done = countOf(places, ({step}) => step === steps.learnt);
			return {
				prompt: next && promptFor(next, turns.length),
				length: cards.length,
				done,
				standings: places.map(({card, step, at}) => ({
					card,
					share: at === undefined && !startOf(card) ? 0 : step / steps.learnt,
				})),
				ending: !next && done > 0 ? `You learnt ${plural(done, 'card')}.` : undefined,
			};
		},
	};
}
