// What a learner can do to cards besides answering them. Each is an event, so it syncs and can be taken back.

import type {CardId} from '../model/card-id.js';
import {type CardState, type Countable, distinct, isBuried, isUnseen} from '../schedule/card-state.js';
import {formatDay, today} from '../support/day.js';
import {plural} from '../support/text.js';
import type {EventBody} from './log/events.js';
import type {Progress} from './progress.js';

/** Something that was done, as the learner is told of it. Without `undo`, there was nothing to do. */
export type Change = {summary: string; undo?(): void};

type Definition = {
	isNeededBy(state: CardState | undefined): unknown;
	bodyFor(card: CardId): EventBody & {card: CardId};
	summary(cards: string): string;
};

/** Anki's red flag. */
const usualFlag = 1;

const definitions = {
	suspend: {
		isNeededBy: state => !state?.isSuspended,
		bodyFor: card => ({kind: 'suspend', card}),
		summary: cards => `Suspended ${cards}.`,
	},
	resume: {
		isNeededBy: state => state?.isSuspended,
		bodyFor: card => ({kind: 'resume', card}),
		summary: cards => `Resumed ${cards}.`,
	},
	bury: {
		isNeededBy: state => !isBuried(state, today()),
		bodyFor: card => ({kind: 'bury', card, on: formatDay(today())}),
		summary: cards => `Put ${cards} off until tomorrow.`,
	},
	unbury: {
		isNeededBy: state => isBuried(state, today()),
		bodyFor: card => ({kind: 'bury', card}),
		summary: cards => `Brought ${cards} back for today.`,
	},
	forget: {
		isNeededBy: state => !isUnseen(state),
		bodyFor: card => ({kind: 'schedule', card}),
		summary: cards => `Made ${cards} new again.`,
	},
	mark: {
		isNeededBy: state => !state?.flag,
		bodyFor: card => ({kind: 'mark', card, flag: usualFlag}),
		summary: cards => `Marked ${cards}.`,
	},
	unmark: {
		isNeededBy: state => state?.flag,
		bodyFor: card => ({kind: 'mark', card, flag: 0}),
		summary: cards => `Took the mark off ${cards}.`,
	},
} satisfies Record<string, Definition>;

export type ChangeName = keyof typeof definitions;

/** The cards that a change would do anything to, each once. */
export function cardsNeeding<Item extends Countable>(name: ChangeName, cards: readonly Item[]): Item[] {
	return distinct(cards.filter(({state}) => definitions[name].isNeededBy(state)));
}

export function changeCards(progress: Progress, name: ChangeName, cards: readonly Countable[]): Change {
	const {bodyFor, summary}: Definition = definitions[name];
	const changing = cardsNeeding(name, cards);
	if (changing.length === 0) return {summary: 'No card needed that.'};
	const undo = progress.recordAll(changing.map(({card}) => bodyFor(card.id)));
	return {summary: summary(cards.length === 1 ? 'the card' : plural(changing.length, 'card')), undo};
}

/** Calls `refresh` now that the change is made, and again if it is taken back. */
export function followedBy(refresh: () => void, {summary, undo}: Change): Change {
	refresh();
	const undoAndRefresh = (): void => {
		undo?.();
		refresh();
	};
	return {summary, undo: undo && undoAndRefresh};
}
