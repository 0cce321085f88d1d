// The cards that a learner is likely to miss, and those that they mix up.

import {unmarked} from '../content/parse.js';
import type {Card, CardFile} from '../model/card.js';
import type {ReviewDay, Studied} from '../schedule/card-state.js';
import {groupBy, lazy, maxBy, memoize, uniqueBy} from '../support/collections.js';
import {collapseSpaces, foldLetters} from '../support/text.js';
import type {CardHistory} from './fold.js';

/** Two cards, and how often the answer of either was typed for the other. */
export type MixUp = {card: Card; other: Card; times: number};

const keyOf = (text: string): string =>
	collapseSpaces(unmarked(text.slice(0, 200)))
		.normalize()
		.toLowerCase();

/** The most frequent first. `cards` are all that were played together, and `guessed` those with the wrong guesses typed for them. */
export function mixUpsAmong(
	cards: readonly Card[],
	guessed: ReadonlyArray<readonly [Card, readonly string[]]>,
): MixUp[] {
	const byFile = lazy(() => groupBy(cards, card => card.file));
	const answersIn = memoize((file: CardFile) =>
		groupBy(byFile().get(file) ?? [], card => foldLetters(keyOf(card.answer))),
	);
	const found = guessed.flatMap(([card, guesses]) =>
		guesses.flatMap(guess => {
			if (guess === card.answer) return [];
			const owners = answersIn(card.file).get(foldLetters(keyOf(guess))) ?? [];
			const other = maxBy(owners, owner => Number(keyOf(owner.answer) === keyOf(guess)) * 2 + Number(owner === card));
			return other &&
				keyOf(other.answer) !== keyOf(card.answer) &&
				other.question !== card.question &&
				other.family !== card.family
				? {card, other}
				: [];
		}),
	);
	const pairs = groupBy(found, ({card, other}) => [card.id, other.id].sort().join());
	return [...pairs.values()]
		.flatMap(all => (all[0] ? {...all[0], times: all.length} : []))
		.sort((one, other) => other.times - one.times);
}

/** Below this chance of a miss, a card is no trouble. */
const leastRisk = 0.12;

/** From how often it was missed, whether it was last time, and how far its memory has faded. */
function riskOf({state}: Studied, history: CardHistory | undefined, {day, scheduler}: ReviewDay): number {
	const {schedule, wasLastRight} = state ?? {};
	const fading = schedule ? 1 - scheduler.recall(schedule.stability, day - schedule.lastDay) : 0;
	const missRate = history ? history.misses / (history.answered.length + 1) : 0;
	return 1 - (1 - fading) * (1 - missRate) * (wasLastRight === false ? 0.5 : 1);
}

/** The riskiest first, each followed by the cards that it was mixed up with. `histories` are in the order of the cards. */
export function troubleAmong(
	cards: readonly Studied[],
	histories: ReadonlyArray<CardHistory | undefined>,
	today: ReviewDay,
): {cards: Studied[]; mixUps: MixUp[]} {
	const guessed = cards.flatMap(({card}, index) =>
		histories[index]?.wrongGuesses ? [[card, histories[index].wrongGuesses] as const] : [],
	);
	const mixUps = mixUpsAmong(
		cards.map(({card}) => card),
		guessed,
	);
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
	return {cards: uniqueBy(inOrder, ({card}) => card), mixUps};
}
