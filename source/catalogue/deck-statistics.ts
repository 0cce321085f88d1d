// The statistics of some decks. A deck is read, and its cards' histories with it, only if it has changed or been played.

import type {DeckFile} from '../decks/deck-file.js';
import type {Card} from '../model/card.js';
import type {CardId, CardText} from '../model/card-id.js';
import type {CardHistory, Tally} from '../progress/fold.js';
import {addActivity, addPasts, hardestCount, type Past, pastOf} from '../progress/past.js';
import type {Progress} from '../progress/progress.js';
import {type Statistics, statisticsOf} from '../progress/statistics.js';
import {mixUpsAmong} from '../progress/trouble.js';
import type {Countable, ReviewDay} from '../schedule/card-state.js';
import {addIfNew, partition} from '../support/collections.js';
import type {Day} from '../support/day.js';
import type {DeckMemory} from './deck-memory.js';

/** `heirs` are the cards that took answers over from others. Whether those count depends on the other decks. */
export type DeckPast = {
	basis: string;
	past: Past;
	heirs: Array<[CardText, CardHistory]>;
	mixedUp: Statistics['mixedUp'];
};

/** `revision` changes with any event of the deck's cards. Without one, nothing is kept. */
export type StudiedDeck = {stamp: string; revision?: number; cards: readonly Countable[]; open(): DeckFile};

/** `repeats` are the indexes of the cards that count elsewhere. */
function readPast(deck: DeckFile, repeats: ReadonlySet<number>, progress: Progress): Omit<DeckPast, 'basis'> {
	const cards = deck.cards.filter((_, index) => !repeats.has(index));
	const histories = progress.read(log => log.cache.historiesOf(cards.map(card => card.id))) ?? [];
	const answered = cards.flatMap((card, index): Array<[Card, CardHistory]> => {
		const history = histories[index];
		return history ? [[card, history]] : [];
	});
	const [heirs, others] = partition(answered, ([, history]) => !!history.inherited);
	const guessed = answered.flatMap(([card, {wrongGuesses}]) => (wrongGuesses ? [[card, wrongGuesses] as const] : []));
	return {
		past: pastOf(others.map(([card, history]) => [card, [history]])),
		heirs: heirs.map(([{question, answer}, history]) => [{question, answer}, history]),
		mixedUp: mixUpsAmong(cards, guessed)
			.slice(0, hardestCount)
			.map(({card: {question, answer}, other, times}) => ({
				question,
				answer,
				otherQuestion: other.question,
				otherAnswer: other.answer,
				times,
			})),
	};
}

/** An answer that several cards took over from one counts for the first of them, or for that one if it is here. */
function pastOfHeirs(heirs: DeckPast['heirs'], isHere: (root: CardId) => boolean): Past {
	const counted = new Set<CardId>();
	const inheritedBy = ({inherited = {}}: CardHistory): Tally[] =>
		(Object.entries(inherited) as Array<[CardId, Tally]>).flatMap(([root, tally]) =>
			!isHere(root) && addIfNew(counted, root) ? tally : [],
		);
	return pastOf(heirs.map(([card, history]) => [card, [history, ...inheritedBy(history)]]));
}

/** A day of playing the cards the other way round keeps the streak too. */
function activityInReverse(
	cards: readonly Countable[],
	ids: ReadonlySet<CardId>,
	progress: Progress,
): Map<Day, number> {
	const activity = new Map<Day, number>();
	progress.read(log => {
		const others = new Set(log.cache.ids().filter(id => !ids.has(id)));
		const reversed = others.size === 0 ? [] : cards.map(({card}) => card.reversedId).filter(id => others.has(id));
		for (const history of log.cache.historiesOf(reversed)) if (history) addActivity(activity, history);
	});
	return activity;
}

export function statisticsOfDecks(
	decks: readonly StudiedDeck[],
	memory: DeckMemory<DeckPast>,
	progress: Progress,
	today: ReviewDay,
): Statistics {
	const ids = new Set<CardId>();
	const roots = new Set<CardId>();
	const cards: Countable[] = [];
	const pasts = decks.map(({stamp, revision, cards: own, open}): DeckPast => {
		const repeats = new Set<number>();
		for (const [index, studied] of own.entries()) {
			const isNew = addIfNew(ids, studied.card.id);
			const root = studied.state?.root;
			if (isNew) cards.push(studied);
			if (!isNew || (root && !addIfNew(roots, root))) repeats.add(index);
		}
		const basis = `${revision} ${[...repeats]}`;
		const known = memory.get(stamp);
		if (known?.basis === basis) return known;
		const read = {basis, ...readPast(open(), repeats, progress)};
		if (revision !== undefined) memory.set(stamp, read);
		return read;
	});
	const heirs = pastOfHeirs(
		pasts.flatMap(({heirs}) => heirs),
		root => ids.has(root) || roots.has(root),
	);
	const mixedUp = pasts.flatMap(({mixedUp}) => mixedUp).sort((one, other) => other.times - one.times);
	const history = {
		past: addPasts([...pasts.map(({past}) => past), heirs]),
		inReverse: activityInReverse(cards, ids, progress),
		mixedUp: mixedUp.slice(0, hardestCount),
	};
	return statisticsOf(
		cards,
		history,
		progress.read(log => log.fitted),
		today,
	);
}
