// What the index keeps of a deck file.

import {uniqBy} from 'es-toolkit';
import {plainTextOf, textOf, wordsOf} from '../../content/parts.js';
import type {DeckFile} from '../../decks/deck-file.js';
import {unreadLinesIn} from '../../decks/problems.js';
import {Card} from '../../model/card.js';
import type {CardId, CardText} from '../../model/card-id.js';
import {groupBy} from '../../support/collections.js';
import {collapseSpaces, foldLetters, plural} from '../../support/text.js';

/** All that can be said of a deck without its cards and without progress. */
export type DeckFacts = Pick<DeckFile, 'study' | 'isMarkdown' | 'whyNoDeck' | 'hasSections'> & {
	title?: string;
	/** Equal cards count as one. */
	cards: number;
	/** Whether the learner has yet to confirm how it is read. */
	hasDoubt: boolean;
	/** Whether it has columns to choose. */
	isTable: boolean;
	problems?: {count: number; first: string; unread?: string};
};

/** `start` is where its note starts in the file. Siblings have one `note`. */
export type ReadCard = CardText & {
	id: CardId;
	start: number;
	reversedId?: CardId;
	note?: string;
	category?: string;
	tags?: readonly string[];
	line?: number;
	words?: string;
};

/** Just enough of a file for its next reading to be compared with. Nothing can be counted or searched from it. */
export type BriefReading = {
	path: string;
	/** A hash of the file's bytes. */
	digest: string;
	/** Each once. It may take a while, and is only asked for if the file has changed. */
	cards(): readonly ReadCard[];
};

/** A file as it was read. */
export type Reading = BriefReading & {
	stamp: string;
	/** Stands for all else that the reading depends on: the build, and the settings around the file. */
	basis: string;
	facts: DeckFacts;
};

/** `2 lines unread`, if any are. */
export function describeUnread({problems}: DeckFile): string | undefined {
	if (problems[0]?.line === 0) return 'unreadable';
	const count = unreadLinesIn(problems);
	return count > 0 ? `${plural(count, 'line')} unread` : undefined;
}

function factsOf(deck: DeckFile, cards: number): DeckFacts {
	const {study, isMarkdown, whyNoDeck, hasSections, problems} = deck;
	return {
		// A file that is no deck goes by its path.
		title: whyNoDeck ? undefined : deck.settings.title,
		cards,
		study,
		isMarkdown,
		whyNoDeck,
		hasSections,
		hasDoubt: deck.doubts.length > 0,
		isTable: !!deck.table,
		problems: problems[0] && {count: problems.length, first: problems[0].message, unread: describeUnread(deck)},
	};
}

/** A line for each text, of which the second is the answer. One with gaps is found as it reads when it is whole. */
function wordsFor(card: Card): string {
	const {category, also, note = ''} = card;
	// A card keeps its sides once they are parsed, and most are never shown. So a copy is parsed.
	const {front, back} = new Card(card.question, card.answer, category, {}, card.origin);
	const question = wordsOf(front, {gap: gap => textOf(gap.parts)}) || textOf(front);
	return foldLetters([question, plainTextOf(back), category, note, ...also].map(collapseSpaces).join('\n'));
}

function readCardsOf(cards: readonly Card[]): ReadCard[] {
	const families = groupBy(cards, card => card.family);
	// A note with an id may have cards in other files too. Any other is named after its first card.
	const noteOf = ({family}: Card): string | undefined => {
		const [first, second] = families.get(family) ?? [];
		return typeof family === 'string' ? family : second && first?.id;
	};
	return cards.map(card => {
		const {id, reversedId, question, answer, category, tags} = card;
		const {start, line} = card.origin.note;
		return {id, reversedId, question, answer, category, tags, note: noteOf(card), start, line, words: wordsFor(card)};
	});
}

export function readingOf(deck: DeckFile, basis: string): Reading {
	const {path, digest, stamp} = deck;
	const cards = uniqBy(deck.cards, card => card.id);
	return {path, digest, stamp, basis, facts: factsOf(deck, cards.length), cards: () => readCardsOf(cards)};
}

export function briefCardsOf(cards: readonly Card[]): ReadCard[] {
	return uniqBy(cards, card => card.id).map(({id, question, answer, origin}) => ({
		id,
		question,
		answer,
		start: origin.note.start,
	}));
}
