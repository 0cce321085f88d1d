// A deck without its text. It is kept between starts, so that a new day is counted without reading any deck.

import type {DeckFile} from '../decks/deck-file.js';
import {unreadLinesIn} from '../decks/problems.js';
import type {Card, CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {addIfNew, groupBy, memoize} from '../support/collections.js';
import {plural} from '../support/text.js';

/** What the picker shows of a deck that doesn't depend on progress. */
export type DeckFacts = Pick<DeckFile, 'name' | 'whyNoDeck' | 'hasSections'> & {
	/** Whether the learner has yet to confirm how it is read. */
	hasDoubt: boolean;
	/** Whether it has columns to choose. */
	isTable: boolean;
	problems?: {count: number; first: string; unread?: string};
};

export type DeckOutline = {
	facts: DeckFacts;
	file: CardOutline['file'];
	/** Each card's id and that of its reverse, end to end. One long string is read far faster than many short ones. */
	ids: string;
	categoryNames: string[];
	/** For each card, an index into `categoryNames`. */
	categories: number[];
	/** By the card's index, for those that may have siblings. */
	families: Record<number, string>;
	/** The indexes of the cards that repeat an earlier one. */
	twins: number[];
};

export const idLength = 16;

/** `2 lines unread`, if any are. */
export function describeUnread({problems}: DeckFile): string | undefined {
	if (problems[0]?.line === 0) return 'unreadable';
	const count = unreadLinesIn(problems);
	return count > 0 ? `${plural(count, 'line')} unread` : undefined;
}

function factsOf(deck: DeckFile): DeckFacts {
	const {name, whyNoDeck, hasSections, problems} = deck;
	return {
		// A file that is no deck goes by its path.
		name: whyNoDeck ? '' : name,
		whyNoDeck,
		hasSections,
		hasDoubt: deck.doubts.length > 0,
		isTable: !!deck.table,
		problems: problems[0] && {count: problems.length, first: problems[0].message, unread: describeUnread(deck)},
	};
}

export function outlineOf(deck: DeckFile): DeckOutline {
	const {path, stamp, study, cards} = deck;
	const categoryNames: string[] = [];
	const numberOf = memoize((name: string) => categoryNames.push(name) - 1);
	const categories = cards.map(card => numberOf(card.category));
	const seen = new Set<CardId>();
	const twins = [...cards.keys()].filter(index => !addIfNew(seen, (cards[index] as Card).id));
	const families: DeckOutline['families'] = {};
	for (const [family, indexes] of groupBy(cards.keys(), index => cards[index]?.family)) {
		if (typeof family !== 'string' && indexes.length === 1) continue;
		for (const index of indexes) families[index] = typeof family === 'string' ? family : `${indexes[0]} ${path}`;
	}
	const ids = cards.map(card => card.id + card.reversedId).join('');
	return {facts: factsOf(deck), file: {path, stamp, study}, ids, categoryNames, categories, families, twins};
}

export function idAt({ids}: DeckOutline, place: number): CardId {
	return ids.slice(place * idLength, (place + 1) * idLength) as CardId;
}

export function cardIdAt(outline: DeckOutline, index: number): CardId {
	return idAt(outline, index * 2);
}

export function idsIn(outline: DeckOutline): CardId[] {
	return outline.categories.map((_, index) => cardIdAt(outline, index));
}

/** Each once, with those of the cards asked the other way round. */
export function idsBothWays(outline: DeckOutline): CardId[] {
	return [...new Set(Array.from({length: outline.categories.length * 2}, (_, place) => idAt(outline, place)))];
}

export function allIndexesIn({categories}: DeckOutline): number[] {
	return categories.map((_, index) => index);
}

export function cardAt(outline: DeckOutline, index: number): CardOutline {
	const {file, categoryNames, categories, families} = outline;
	const id = cardIdAt(outline, index);
	const category = categoryNames[categories[index] ?? 0] as string;
	return {id, reversedId: idAt(outline, index * 2 + 1), category, family: families[index] ?? id, file};
}
