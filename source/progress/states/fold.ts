import {stepAfter} from '../../games/learn.js';
import {type Mode, modes} from '../../games/modes.js';
import type {CardId} from '../../model/card-id.js';
import type {CardState} from '../../schedule/card-state.js';
import {afterImport, type Schedule, type Scheduler} from '../../schedule/fsrs.js';
import type {Rating} from '../../schedule/rating.js';
import {clamp} from '../../support/collections.js';
import {type Day, parseDay} from '../../support/day.js';
import {type EventOf, schedulingMode, startsSchedule} from '../log/events.js';
import {trueDays} from './answer-days.js';
import {type Lineage, rootWhenLastRated} from './lineage.js';

/** Raise it when the same events would fold to something else. Every state is then made again. */
export const foldVersion = 8;

/** What statistics need of some answers. A day stands in a list once for each answer. */
export type Tally = {
	answered: Day[];
	misses: number;
	/** True retention counts only a day's first scheduled answer, and only if the one before was on an earlier day. */
	recalled: Day[];
	forgotten: Day[];
};

/** Answers taken over from another card are kept apart, under its root, so that none is counted twice. */
export type CardHistory = Tally & {
	inherited?: Record<CardId, Tally>;
	/** What was typed at its last few misses. */
	wrongGuesses?: string[];
};

/** Retention is given for so many days. */
export const retentionDays = 30;

/** One sitting is little to go by, whatever FSRS makes of it. */
const mostDaysAfterLearning = 3;

const mostGuessesKept = 8;
const longestGuessKept = 80;

export type Folded = {
	state: CardState;
	history: CardHistory;
	/** When it joined the schedule. */
	joinedDay?: Day;
	/** When a review last asked it, and the daily limit that this counted against. */
	reviewedDay?: Day;
	pool?: string;
	lastMissDay?: Day;
	/** The latest trace of each of its wordings that has one. */
	traces?: Map<CardId, string>;
};

function emptyTally(): Tally {
	return {answered: [], misses: 0, recalled: [], forgotten: []};
}

function tallyFor(history: CardHistory, inheritedFrom: CardId | undefined): Tally {
	if (!inheritedFrom) return history;
	history.inherited ??= {};
	history.inherited[inheritedFrom] ??= emptyTally();
	return history.inherited[inheritedFrom];
}

type NextSchedule = (schedule: Schedule | undefined, rating: Rating, day: Day) => Schedule;

function applyAnswer(folded: Folded, tally: Tally, answer: EventOf<'answer'>, day: Day, next: NextSchedule): void {
	const {state, history} = folded;
	const {card, correct, rating, mode, guess, pool, shown, trace, step} = answer;
	if (typeof trace === 'string') folded.traces = new Map(folded.traces).set(card, trace);
	// A right pick among options may be luck, and a card that was just shown is not known yet.
	const definition = modes[mode as Mode];
	const mayHaveHelp = step !== undefined || definition?.isTest;
	const wasHelped = definition?.answeredBy === 'choosing' || (mayHaveHelp && !rating);
	if (!correct || !wasHelped) state.wasLastRight = correct;
	if (step !== undefined) state.step = stepAfter(step, correct);
	state.lastDayAnswers = state.lastAnswerDay === day ? (state.lastDayAnswers ?? 1) + 1 : undefined;
	state.lastAnswerDay = day;
	tally.answered.push(day);
	if (!correct && !shown) {
		tally.misses++;
		folded.lastMissDay = day;
	}
	if (!correct && rating && guess && guess.length <= longestGuessKept) {
		history.wrongGuesses = [...(history.wrongGuesses ?? []), guess].slice(-mostGuessesKept);
	}
	if (!rating || !(state.schedule || startsSchedule(answer))) return;
	const isLearnt = !state.schedule && mode !== schedulingMode;
	if (!state.schedule) {
		folded.joinedDay = day;
	} else if (day > state.schedule.lastDay) {
		(correct ? tally.recalled : tally.forgotten).push(day);
		if (!correct) state.lapses = (state.lapses ?? 0) + 1;
	}
	if ((mode === schedulingMode || isLearnt) && folded.reviewedDay !== day) {
		folded.reviewedDay = day;
		folded.pool = typeof pool === 'string' ? pool : undefined;
	}
	state.schedule = next(state.schedule, rating, day);
	state.step = undefined;
	if (isLearnt) state.schedule.fixedDue = day + clamp(Math.round(state.schedule.stability), 1, mostDaysAfterLearning);
}

/** Its answers stay in the statistics. */
function startAgain(folded: Folded): void {
	Object.assign(folded.state, {
		wasLastRight: undefined,
		lastAnswerDay: undefined,
		lastDayAnswers: undefined,
		lapses: undefined,
		step: undefined,
	});
	folded.reviewedDay = undefined;
}

/** A card's state and history. They follow from its events and the scheduler, and from nothing else. */
export function fold(lineage: Lineage, scheduler: Scheduler): Folded {
	const {group, events, inheritedFrom} = lineage;
	const folded: Folded = {state: group.length > 1 ? {root: group[0]} : {}, history: emptyTally()};
	const {state, history} = folded;
	const days = trueDays(events.filter(({kind}) => kind === 'answer').map(({day}) => parseDay(day)));
	const variedBy = rootWhenLastRated(lineage);
	const next: NextSchedule = (schedule, rating, day) => scheduler.afterAnswer(schedule, rating, day, variedBy);
	let answerCount = 0;
	for (const event of events) {
		if (event.kind === 'answer') {
			applyAnswer(folded, tallyFor(history, inheritedFrom(event)), event, days[answerCount++] as Day, next);
		} else if (event.kind === 'suspend' || event.kind === 'resume') {
			state.isSuspended = event.kind === 'suspend' || undefined;
		} else if (event.kind === 'bury') {
			state.buriedDay = event.on === undefined ? undefined : parseDay(event.on);
		} else if (event.kind === 'mark') {
			state.flag = event.flag || undefined;
		} else if (event.kind === 'accept') {
			state.accepted ??= [];
			state.accepted.push(event.guess);
		} else if (event.kind === 'schedule') {
			state.schedule = event.due
				? afterImport(state.schedule, {
						...event,
						due: parseDay(event.due),
						last: event.last ? parseDay(event.last) : undefined,
					})
				: undefined;
			if (event.due) state.wasLastRight ??= true;
			else startAgain(folded);
		}
	}
	// Only the latest are ever counted.
	const since = (state.lastAnswerDay ?? 0) - retentionDays - 1;
	history.recalled = history.recalled.filter(day => day > since);
	history.forgotten = history.forgotten.filter(day => day > since);
	return folded;
}
