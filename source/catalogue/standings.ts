// Where each card of a deck stands, as one number. These are kept between starts and put right for the cards that have
// had events since, so that a new day is counted without reading every card's state.

import type {Progress} from '../progress/progress.js';
import {type CardState, type Countable, isUnseen} from '../schedule/card-state.js';
import type {Scheduler} from '../schedule/fsrs.js';
import {memoize, memoizeWeakly} from '../support/collections.js';
import {type Day, isAhead} from '../support/day.js';
import type {DeckMemory} from './deck-memory.js';
import {allIndexesIn, cardAt, type DeckOutline} from './deck-outline.js';
import {indexesOf} from './id-search.js';
import {PackedMemories} from './memories.js';

/** The low bits of a mark. Above them is the due day of a card that is on the schedule. */
export const flags = {seen: 1, known: 2, missed: 4, suspended: 8, scheduled: 16, linked: 32};

export const dueDayIn = (mark: number): Day => mark >> 6;

export type Standing = {
	marks: number[];
	/** Only for a deck with an exam, whose plan weighs every card. */
	memories?: string;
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

export const memoriesIn = memoizeWeakly(({marks, memories}: Standing) => new PackedMemories(marks.length, memories));

/** After a wrong clock, any card may be due. */
export function needsWholeStates({lastPlayed}: Standing, today: Day): boolean {
	return isAhead(lastPlayed, today);
}

/** Without reading the log. */
export function countableAt(outline: DeckOutline, standing: Standing, index: number): Countable {
	const mark = standing.marks[index] as number;
	const state = stateIn(mark);
	const memory = standing.memories ? memoriesIn(standing).at(index, dueDayIn(mark)) : undefined;
	return {card: cardAt(outline, index), state: memory ? {...state, schedule: {...state.schedule, ...memory}} : state};
}

/** Some of a deck's cards with their states, for which the log is read only where the marks won't do. */
export function countablesIn(
	outline: DeckOutline,
	standing: Standing,
	indexes: number[],
	today: Day,
	progress: Progress,
): Countable[] {
	const marked = indexes.map(index => countableAt(outline, standing, index));
	const needsState = ({state}: Countable, place: number): boolean =>
		needsWholeStates(standing, today) ||
		!!((standing.marks[indexes[place] as number] as number) & flags.linked) ||
		// An exam plan counts today's answers.
		state?.schedule?.lastDay === today;
	const studied = progress.study(marked.filter(needsState).map(({card}) => card)).reverse();
	return marked.map((countable, place) => (needsState(countable, place) && studied.pop()) || countable);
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
		const memories =
			outline.file.study.exam && indexes.length > 0
				? new PackedMemories(outline.categories.length, standing.memories)
				: undefined;
		for (const [place, studied] of progress.study(indexes.map(index => cardAt(outline, index))).entries()) {
			standing.marks[indexes[place] as number] = markOf(studied, scheduler);
			memories?.set(indexes[place] as number, studied.state?.schedule);
			standing.lastPlayed = Math.max(standing.lastPlayed, studied.state?.lastAnswerDay ?? 0);
			standing.revision = sequence;
		}
		if (memories) standing.memories = memories.toString();
		if (parameters && standing.marks.length > 0 && !(changed && known?.sequence === sequence))
			memory.set(stamp, standing);
		return standing;
	};
}
