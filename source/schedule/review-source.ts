// What a review is planned from. Most cards have no part in a given day, so a source need not fetch them.

import type {StudyRules} from '../model/deck-settings.js';
import {groupBy, partition} from '../support/collections.js';
import {compareText} from '../support/text.js';
import {type Countable, distinct, isUnseen} from './card-state.js';
import type {Memories} from './exam/worth.js';
import type {Scheduler} from './fsrs.js';

export type ReviewDeck<Item> = {
	path: string;
	study: StudyRules;
	/**
	 * In the deck's order, at least the cards that are due, that were answered today or missed in a game, or whose notes
	 * are partly on the schedule.
	 */
	active: readonly Item[];
	/** The cards that are neither on the schedule nor suspended, in the deck's order. */
	newCards(): Iterable<Item>;
	/** Whether any of its cards has been answered. */
	isPlayed(): boolean;
};

/** An exam's cards, with none twice and none suspended: those on the schedule by their ids, and then `newCount` others. */
export type Syllabus<Item> = {memories: Memories; newCount: number; cardAt(index: number): Item | undefined};

export type ReviewSource<Item> = {
	decks: ReadonlyArray<ReviewDeck<Item>>;
	syllabusOf(decks: ReadonlyArray<ReviewDeck<Item>>): Syllabus<Item>;
};

export function isNewCard({state}: Countable): boolean {
	return !state?.schedule && !state?.isSuspended;
}

/** For cards that have been read already. */
export function sourceOf<Item extends Countable>(cards: readonly Item[], scheduler: Scheduler): ReviewSource<Item> {
	return {
		decks: Array.from(
			groupBy(cards, ({card}) => card.file),
			([{path, study}, own]) => ({
				path,
				study,
				active: distinct(own),
				newCards: () => own.filter(isNewCard),
				isPlayed: () => own.some(({state}) => !isUnseen(state)),
			}),
		),
		syllabusOf(decks) {
			const all = distinct(decks.flatMap(deck => deck.active)).filter(({state}) => !state?.isSuspended);
			const [fresh, learnt] = partition(all, isNewCard);
			learnt.sort((one, other) => compareText(one.card.id, other.card.id));
			const memories = [...learnt, ...fresh].map(
				({card, state}) =>
					state?.schedule && {...state.schedule, due: scheduler.dueDay(state.schedule, card.file.study.retention)},
			);
			return {memories, newCount: fresh.length, cardAt: index => learnt[index]};
		},
	};
}

/** The same source with only some of its decks. */
export function narrowed<Item>(
	source: ReviewSource<Item>,
	keeps: (deck: ReviewDeck<Item>) => boolean,
): ReviewSource<Item> {
	return {decks: source.decks.filter(keeps), syllabusOf: decks => source.syllabusOf(decks)};
}
