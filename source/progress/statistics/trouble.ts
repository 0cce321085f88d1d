// The cards that a learner is likely to miss.

import {uniqBy} from 'es-toolkit';
import {wordsOf} from '../../content/parts.js';
import type {Card} from '../../model/card.js';
import type {ReviewDay, Studied} from '../../schedule/card-state.js';
import {groupBy} from '../../support/collections.js';
import type {Trouble} from '../states/state-columns.js';
import {type MixUp, mixUpsAmong} from './mix-ups.js';

/** Below this chance of a miss, a card is no trouble. */
const leastRisk = 0.12;

/** From how often it was missed, whether it was last time, and how far its memory has faded. */
function riskOf({state}: Studied, history: Trouble | undefined, {day, scheduler}: ReviewDay): number {
	const {schedule, wasLastRight} = state ?? {};
	const fading = schedule ? 1 - scheduler.recall(schedule.stability, day - schedule.lastDay) : 0;
	const missRate = history ? history.misses / (history.answers + 1) : 0;
	return 1 - (1 - fading) * (1 - missRate) * (wasLastRight === false ? 0.5 : 1);
}

/** The riskiest first, each followed by the cards that it was mixed up with. `histories` are in the order of the cards. */
export function troubleAmong(
	cards: readonly Studied[],
	histories: ReadonlyArray<Trouble | undefined>,
	today: ReviewDay,
): {cards: Studied[]; mixUps: Array<MixUp<Card>>} {
	const guesses = new Map(cards.map(({card}, index) => [card, histories[index]?.wrongGuesses]));
	const mixUps = [...groupBy(guesses.keys(), card => card.file).values()]
		.flatMap(deck =>
			mixUpsAmong(deck, {wrongGuessesFor: card => guesses.get(card), answerOf: card => wordsOf(card.back)}),
		)
		.sort((one, other) => other.times - one.times);
	const partners = groupBy(
		mixUps.flatMap(({card, other}) => [[card, other] as const, [other, card] as const]),
		([card]) => card,
	);
	const byCard = new Map(cards.map(studied => [studied.card, studied]));
	const ranked = cards
		.map((studied, index) => ({studied, risk: riskOf(studied, histories[index], today)}))
		.filter(({studied, risk}) => risk >= leastRisk || partners.has(studied.card))
		.sort((one, other) => other.risk - one.risk);
	const inOrder = ranked.flatMap(({studied}) => [
		studied,
		...(partners.get(studied.card) ?? []).flatMap(([, other]) => byCard.get(other) ?? []),
	]);
	return {cards: uniqBy(inOrder, ({card}) => card), mixUps};
}
