// Where each card of a deck stands, as one number. These are kept between starts and put right for the cards that have
// had events since, so that a new day is counted without reading every card's state.

import type {Progress} from '../progress/progress.js';
import {type CardState, type Countable, isUnseen} from '../schedule/card-state.js';
import type {Scheduler} from '../schedule/fsrs.js';
import {memoize} from '../support/collections.js';
import {type Day, isAhead} from '../support/day.js';
import type {DeckMemory} from './deck-memory.js';
import {allIndexesIn, cardsIn, type DeckOutline, indexesOf} from './deck-outline.js';

/** The low bits of a mark. Above them is the due day of a card that is on the schedule. */
export const flags = {seen: 1, known: 2, missed: 4, suspended: 8, scheduled: 16, linked: 32};

export const dueDayIn = (mark: number): Day => mark >> 6;

export type Standing = {
	marks: number[];
	lastPlayed: Day;
	/** The log's length when it was last checked. */
	sequence: number;
	/** And when a mark last changed. */
	revision: number;
	/** The scheduler's. Without them, it holds for this moment only. */
	parameters?: string;
};

function markOf({card, state}: Countable, scheduler: Scheduler): number {
	if (!state) return 0;
	const {schedule, wasLastRight, isSuspended, root} = state;
	return (
		(schedule ? (scheduler.dueDay(schedule, card.file.study.retention) << 6) | flags.scheduled : 0) |
		(isUnseen(state) ? 0 : flags.seen) |
		(wasLastRight ? flags.known : wasLastRight === false ? flags.missed : 0) |
		(isSuspended ? flags.suspended : 0) |
		(root ? flags.linked : 0)
	);
}

/** Enough of a state to count a card and to queue it, but not to answer it: its memory is left blank. */
const stateIn = memoize(
	(mark: number): CardState => ({
		schedule: mark & flags.scheduled ? {stability: 0, difficulty: 0, lastDay: 0, fixedDue: dueDayIn(mark)} : undefined,
		wasLastRight: mark & (flags.known | flags.missed) ? !!(mark & flags.known) : undefined,
		lastAnswerDay: mark & flags.seen ? 0 : undefined,
		isSuspended: !!(mark & flags.suspended),
	}),
);

/** An exam plan weighs every card's memory, and after a wrong clock any card may be due. */
export function needsWholeStates({file}: DeckOutline, {lastPlayed}: Standing, today: Day): boolean {
	return (file.study.exam?.day ?? 0) >= today || isAhead(lastPlayed, today);
}

/** Some of a deck's cards with their states, for which the log is read only where the marks won't do. */
export function countablesIn(
	outline: DeckOutline,
	standing: Standing,
	indexes: number[],
	today: Day,
	progress: Progress,
): Countable[] {
	const cards = cardsIn(outline, indexes);
	if (needsWholeStates(outline, standing, today)) return progress.study(cards);
	const markAt = (place: number): number => standing.marks[indexes[place] as number] as number;
	const linked = progress.study(cards.filter((_, place) => markAt(place) & flags.linked)).reverse();
	return cards.map(
		(card, place) => (markAt(place) & flags.linked && linked.pop()) || {card, state: stateIn(markAt(place))},
	);
}

/** Gives the standing of any deck, for as long as the log stays as it is now. */
export function standingsNow(
	memory: DeckMemory<Standing>,
	progress: Progress,
): (stamp: string, outline: DeckOutline) => Standing {
	const {scheduler} = progress;
	const [sequence = 0, isCurrent] = progress.read(log => [log.lastSequence(), log.cache.isCurrent] as const) ?? [];
	// States change with no event in the log while new parameters are applied, and while answers can't be saved.
	const parameters = isCurrent && progress.saves && !progress.failure ? scheduler.parameters.join() : undefined;
	const changedSince = memoize((then: number) => progress.read(log => log.cardsChangedSince(then)));
	return (stamp, outline) => {
		const known = memory.get(stamp);
		const changed = parameters && known?.parameters === parameters ? changedSince(known.sequence) : undefined;
		const indexes = changed ? indexesOf(outline, changed) : allIndexesIn(outline);
		const standing: Standing = {
			marks: [],
			lastPlayed: 0,
			revision: sequence,
			...(changed && known),
			sequence,
			parameters,
		};
		for (const [place, studied] of progress.study(cardsIn(outline, indexes)).entries()) {
			standing.marks[indexes[place] as number] = markOf(studied, scheduler);
			standing.lastPlayed = Math.max(standing.lastPlayed, studied.state?.lastAnswerDay ?? 0);
			standing.revision = sequence;
		}
		if (parameters && standing.marks.length > 0 && !(changed && known?.sequence === sequence))
			memory.set(stamp, standing);
		return standing;
	};
}
