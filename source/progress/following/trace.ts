// A machine that first reads a deck after an edit has never seen the old wording, and the log holds no card's text.
// So an answer carries a trace of its card: a few short hashes. They tell nothing, but can confirm a guess.

import {hash} from 'node:crypto';
import {basename, extname} from 'node:path';
import type {Card} from '../../model/card.js';
import type {CardId, CardText} from '../../model/card-id.js';
import {countOf, groupBy, memoize, memoizeWeakly} from '../../support/collections.js';
import type {EventLog} from '../log/event-log.js';
import {type Gist, gistOf, isLongAnswer, isRewording, wordOf, wordsIn} from './likeness.js';
import {linkStudied} from './links.js';
import {isContrary} from './opposites.js';
import {answerKeyOf, isDistinctive} from './pair-cards.js';
import {Pairing} from './pairing.js';

/**
 * In a trace they stand in this order. `sense` is of the question's numbers, negations and contrary words. `previous` and
 * `next` are the starts of the ids of the cards beside it.
 */
const partNames = ['deck', 'question', 'answer', 'gist', 'sense', 'previous', 'next'] as const;

type Trace = Record<(typeof partNames)[number], string>;

const partLength = 5;

/** In place of a side that other cards of the deck have too, or of a neighbour that it lacks. */
const blank = '.'.repeat(partLength);

const hashOf = (texts: readonly string[]): string => hash('sha256', texts.join(' '), 'base64').slice(0, partLength);

const textsIn = (words: Gist['words']): string[] => words.map(({text}) => text);

const deckPartOf = (path: string): string => hashOf([basename(path, extname(path)).normalize().toLowerCase()]);

function partsOf({question, answer}: CardText, path: string): Trace {
	const words = wordsIn(question);
	const gist = gistOf(words);
	return {
		deck: deckPartOf(path),
		question: hashOf(textsIn(words)),
		answer: hashOf(textsIn(wordsIn(answer))),
		gist: hashOf(textsIn(gist.words)),
		sense: hashOf([gist.pivots, String(countOf(gist.texts, isContrary))]),
		previous: blank,
		next: blank,
	};
}

type DeckFacts = {places: Map<Card, number>; sharedQuestions: Set<string>; sharedAnswers: Set<string>};

/** Worked out once for a deck, and not at each answer. */
const factsOf = memoizeWeakly((cards: readonly Card[]): DeckFacts => {
	const shared = (side: keyof CardText, other: keyof CardText): Set<string> => {
		const groups = [...groupBy(cards, card => card[side])];
		return new Set(groups.filter(([, own]) => own.some(card => card[other] !== own[0]?.[other])).map(([text]) => text));
	};
	return {
		places: new Map(cards.map((card, place) => [card, place])),
		sharedQuestions: shared('question', 'answer'),
		sharedAnswers: shared('answer', 'question'),
	};
});

/** Nothing for a card that its deck doesn't hold this way round. */
export function traceOf(card: Card): string | undefined {
	const {cards, path} = card.file;
	const {places, sharedQuestions, sharedAnswers} = factsOf(cards);
	const place = places.get(card);
	if (place === undefined) return undefined;
	const parts = partsOf(card, path);
	parts.previous = cards[place - 1]?.id.slice(0, partLength) ?? blank;
	parts.next = cards[place + 1]?.id.slice(0, partLength) ?? blank;
	if (sharedQuestions.has(card.question)) parts.question = blank;
	if (sharedAnswers.has(card.answer)) parts.answer = blank;
	return partNames.map(name => parts[name]).join('');
}

/** Whether the log has this trace for the card already. */
export function hasTrace({database}: EventLog, card: CardId, trace: string): boolean {
	return database.value('SELECT trace FROM states WHERE card = ?', card) === trace;
}

function parseTrace(text: string): Trace {
	return Object.fromEntries(
		partNames.map((name, index) => [name, text.slice(index * partLength, (index + 1) * partLength)]),
	) as Trace;
}

/** The word with one letter dropped, added, replaced or swapped with the next. */
function* slipsOf(word: string, letters: ReadonlySet<string>): Generator<string> {
	for (let at = 0; at <= word.length; at++) {
		const start = word.slice(0, at);
		yield start + word.slice(at + 1);
		yield start + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
		for (const letter of letters) {
			yield start + letter + word.slice(at);
			yield start + letter + word.slice(at + 1);
		}
	}
}

const mostWordsTried = 30;

const alphabets = 'abcdefghijklmnopqrstuvwxyzабвгдежзиклмнопрстуфхцчшщъыьэюяαβγδεζηθικλμνξοπρστυφχψω';

/** Finds the old question by trying what the new one may have been: the same, one word less, or one word misspelt. */
function formerGist({words}: Gist, gistPart: string): Gist | undefined {
	const texts = textsIn(words);
	if (hashOf(texts) === gistPart) return gistOf(words);
	for (const [index, word] of words.slice(0, mostWordsTried).entries()) {
		if (hashOf(texts.toSpliced(index, 1)) === gistPart) return gistOf(words.toSpliced(index, 1));
		const isNear = (letter: string): boolean => Math.abs(letter.charCodeAt(0) - word.text.charCodeAt(0)) < 32;
		for (const slip of slipsOf(word.text, new Set([...word.text, ...[...alphabets].filter(isNear)]))) {
			if (hashOf(texts.with(index, slip)) === gistPart)
				return gistOf(words.with(index, wordOf(slip, word.isCapitalised)));
		}
	}
	return undefined;
}

type Traced = {id: CardId; trace: Trace};

function isMended({trace}: Traced, after: Traced & CardText): boolean {
	if (!isDistinctive(answerKeyOf(after)) && trace.gist !== after.trace.gist) return false;
	if (isLongAnswer(wordsIn(after.answer)) && trace.sense === after.trace.sense) return true;
	const gist = gistOf(wordsIn(after.question));
	const former = formerGist(gist, trace.gist);
	return !!former && isRewording(former, gist, true);
}

/** Traced cards of which this machine has never read any wording, each in its latest. `?1` is the start of their traces. */
const strangers = `SELECT card, trace, max((SELECT max(json ->> 'at') FROM events WHERE card = states.card AND json ->> 'kind' = 'answer'))
	FROM states WHERE trace >= ?1 AND trace < ?1 || '~'
		AND NOT EXISTS (SELECT 1 FROM deck_cards WHERE card = states.card)
		AND NOT EXISTS (SELECT 1 FROM removed_cards WHERE card = states.card)
		AND NOT EXISTS (SELECT 1 FROM states AS wording JOIN deck_cards USING (card) WHERE wording.root = states.root)
	GROUP BY coalesce(root, card)`;

function followInDeck(log: EventLog, path: string, missing: readonly Traced[]): void {
	const cards = log.index.cardsAt(path);
	const studied = log.states.idsWithEvents(cards.map(({id}) => id));
	const all = cards.map(card => ({...card, trace: partsOf(card, path)}));
	const holders = memoize((side: keyof Trace) => groupBy(all, ({trace}) => trace[side]));
	const bySide = (side: keyof Trace) => (card: Traced) =>
		holders(side).get(card.trace[side])?.length === 1 ? card.trace[side] : undefined;
	// Two decks may have one name and the same questions, as in two languages. They don't have the same cards.
	const idStarts = new Set(cards.map(({id}) => id.slice(0, partLength)));
	const wasInThisDeck = ({trace: {previous, next}}: Traced): boolean =>
		idStarts.has(previous) || idStarts.has(next) || (previous === blank && next === blank);
	const unstudied = all.filter(({id}) => !studied.has(id));
	const {pairs} = new Pairing(missing, unstudied)
		.pass(bySide('question'), wasInThisDeck)
		.pass(bySide('answer'), isMended);
	linkStudied(
		log,
		Array.from(pairs, ([before, after]) => ({card: before.id, other: after.id})),
	);
}

/** Links the cards that were studied elsewhere, and are not in the index, with their edits in these files. */
export function followTraces(log: EventLog, paths: readonly string[]): void {
	for (const path of paths) {
		const found = log.database.all<{card: CardId; trace: string}>(strangers, deckPartOf(path));
		const missing = found.map(({card, trace}): Traced => ({id: card, trace: parseTrace(trace)}));
		if (missing.length > 0) followInDeck(log, path, missing);
	}
}
