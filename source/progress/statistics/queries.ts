// What statistics ask of the index and the states. Equal cards count as one.

import type {CardId, CardText} from '../../model/card-id.js';
import type {Day} from '../../support/day.js';
import {type DeckIndex, type IndexedDeck, idsOf, inDecks} from '../index/deck-index.js';
import type {Tally} from '../states/fold.js';

const isInDecks = `EXISTS (SELECT 1 FROM deck_cards WHERE card = histories.card AND +${inDecks})`;

export type AllAnswers = Omit<Tally, 'misses'> & {
	/** For each card that took answers over from others, which have since gone their own way. */
	inherited: Array<Record<CardId, Tally>>;
};

export function allAnswersIn({database}: DeckIndex, decks: readonly IndexedDeck[]): AllAnswers {
	const query = `SELECT concat(
		'{"answered":[', group_concat(answered), '],"recalled":[', group_concat(recalled),
		'],"forgotten":[', group_concat(forgotten), '],"inherited":[', group_concat(inherited), ']}'
	) FROM histories WHERE ${isInDecks}`;
	return database.list<AllAnswers>(query, idsOf(decks))[0] as AllAnswers;
}

export type WrongGuesses = [card: CardId, deck: number, guesses: string[]];

/** For each card, what was typed when it was missed. One whose only miss was typed just as its answer is left out. */
export function wrongGuessesIn({database}: DeckIndex, decks: readonly IndexedDeck[]): WrongGuesses[] {
	const query = `SELECT group_concat(concat('["', card, '",', deck, ',', wrong_guesses, ']'))
		FROM deck_cards CROSS JOIN histories USING (card) WHERE +${inDecks} AND wrong_guesses != json_array(answer)`;
	return database.list(query, idsOf(decks));
}

/** Whether the card, or another wording of it, is in the decks. */
export function isPresent({database}: DeckIndex, decks: readonly IndexedDeck[], root: CardId): boolean {
	const query = `SELECT EXISTS (SELECT 1 FROM deck_cards WHERE +${inDecks}
		AND card IN (SELECT ?2 UNION ALL SELECT card FROM states WHERE root = ?2))`;
	return database.value(query, idsOf(decks), root) === 1;
}

/** The days of the answers to the cards asked the other way round, where no deck has them that way. */
export function answerDaysInReverse({database}: DeckIndex, decks: readonly IndexedDeck[]): Day[] {
	const query = `WITH others AS MATERIALIZED (
		SELECT card FROM histories EXCEPT SELECT card FROM deck_cards WHERE +${inDecks} ORDER BY card
	) SELECT group_concat(answered) FROM histories WHERE card IN (
		SELECT reversed FROM deck_cards WHERE EXISTS (SELECT 1 FROM others) AND +${inDecks} AND reversed IN others
	)`;
	return database.list(query, idsOf(decks));
}

export type HardCard = CardText & {deck: number; misses: number; answers: number};

export function mostMissed({database}: DeckIndex, decks: readonly IndexedDeck[], count: number): HardCard[] {
	const query = `SELECT deck, question, answer, misses, answers FROM (
		SELECT card, misses, answers FROM histories WHERE misses > 0 AND ${isInDecks} ORDER BY misses DESC, answers LIMIT ?2
	) CROSS JOIN deck_cards USING (card) WHERE +${inDecks} GROUP BY card ORDER BY misses DESC, answers, deck_cards.row`;
	return database.all(query, idsOf(decks), count);
}

export type WrittenCard = CardText & {id: CardId; family: string; deck: number};

function writtenCardsWhere(
	{database}: DeckIndex,
	decks: readonly IndexedDeck[],
	value: string,
	list: readonly string[],
): WrittenCard[] {
	const query = `SELECT group_concat(json_object('id', card, 'family', coalesce(note, card), 'deck', deck, 'question', question, 'answer', answer))
		FROM deck_cards WHERE ${value} IN (SELECT value FROM json_each(?2)) AND ${inDecks}`;
	return list.length > 0 ? database.list(query, idsOf(decks), JSON.stringify(list)) : [];
}

export function cardsWithIds(index: DeckIndex, decks: readonly IndexedDeck[], ids: readonly CardId[]): WrittenCard[] {
	return writtenCardsWhere(index, decks, 'card', ids);
}

/** The answers are given as a search has them: in lower case, and without accents. */
export function cardsAnswering(
	index: DeckIndex,
	decks: readonly IndexedDeck[],
	answers: readonly string[],
): WrittenCard[] {
	const afterQuestion = 'substr(words, instr(words, char(10)) + 1)';
	return writtenCardsWhere(index, decks, `substr(${afterQuestion}, 1, instr(${afterQuestion}, char(10)) - 1)`, answers);
}
