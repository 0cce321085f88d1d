// A card's state and its history as rows of the tables `states` and `histories`, and back.

import {sumBy} from 'es-toolkit';
import type {CardId} from '../../model/card-id.js';
import type {CardState} from '../../schedule/card-state.js';
import type {Value} from '../../support/sqlite.js';
import type {CardHistory, Folded} from './fold.js';

/** A card with no stability is not on the schedule. `pool` is that of its first answer in a review on `reviewed_day`. */
export const stateColumns = `
	card TEXT PRIMARY KEY, stability REAL, last_day INTEGER, fixed_due INTEGER, last_answer_day INTEGER,
	reviewed_day INTEGER, was_last_right INTEGER, is_suspended INTEGER, difficulty REAL, spread REAL,
	last_day_answers INTEGER, lapses INTEGER, joined_day INTEGER, pool TEXT, root TEXT, accepted TEXT, trace TEXT,
	last_miss_day INTEGER, buried_day INTEGER, flag INTEGER, step INTEGER
`;

/** In SQL. Such a card comes first among the new ones. */
export const isMissedInGame = 'stability IS NULL AND was_last_right = 0';

export const stateWidth = stateColumns.split(',').length;

export function stateRowOf(card: CardId, {state, joinedDay, reviewedDay, pool, traces, lastMissDay}: Folded): Value[] {
	const {schedule} = state;
	const row = [
		card,
		schedule?.stability,
		schedule?.lastDay,
		schedule?.fixedDue,
		state.lastAnswerDay,
		reviewedDay,
		state.wasLastRight === undefined ? undefined : Number(state.wasLastRight),
		state.isSuspended ? 1 : undefined,
		schedule?.difficulty,
		schedule?.spread,
		state.lastDayAnswers,
		state.lapses,
		joinedDay,
		pool,
		state.root,
		state.accepted && JSON.stringify(state.accepted),
		traces?.get(card),
		lastMissDay,
		state.buriedDay,
		state.flag,
		state.step,
	];
	return row.map(value => value ?? null);
}

/** In SQL, a state as `stateFrom` takes it. It is null for a card that has none. */
export const stateAsJson = `iif(states.card IS NULL, NULL, json_array(
	stability, difficulty, last_day, fixed_due, spread, was_last_right, last_answer_day, last_day_answers, lapses,
	states.is_suspended, root, json(accepted), buried_day, flag, step
))`;

type Maybe<Type> = Type | null;

export type StateJson = [
	stability: Maybe<number>,
	difficulty: number,
	lastDay: number,
	fixedDue: Maybe<number>,
	spread: Maybe<number>,
	wasLastRight: Maybe<number>,
	lastAnswerDay: Maybe<number>,
	lastDayAnswers: Maybe<number>,
	lapses: Maybe<number>,
	isSuspended: Maybe<number>,
	root: Maybe<CardId>,
	accepted: Maybe<string[]>,
	buriedDay: Maybe<number>,
	flag: Maybe<number>,
	step: Maybe<number>,
];

export function stateFrom(json: StateJson | null): CardState | undefined {
	if (!json) return undefined;
	const [
		stability,
		difficulty,
		lastDay,
		fixedDue,
		spread,
		wasLastRight,
		lastAnswerDay,
		lastDayAnswers,
		lapses,
		isSuspended,
		root,
		accepted,
		buriedDay,
		flag,
		step,
	] = json;
	return {
		schedule:
			stability === null
				? undefined
				: {stability, difficulty, lastDay, fixedDue: fixedDue ?? undefined, spread: spread ?? undefined},
		wasLastRight: wasLastRight === null ? undefined : wasLastRight === 1,
		lastAnswerDay: lastAnswerDay ?? undefined,
		lastDayAnswers: lastDayAnswers ?? undefined,
		lapses: lapses ?? undefined,
		isSuspended: isSuspended ? true : undefined,
		root: root ?? undefined,
		accepted: accepted ?? undefined,
		buriedDay: buriedDay ?? undefined,
		flag: flag ?? undefined,
		step: step ?? undefined,
	};
}

/**
 * `answers` and `misses` include those that were `inherited`. Days are set apart by commas, so that those of many cards
 * can be joined into one list.
 */
export const historyColumns = `
	card TEXT PRIMARY KEY, answers INTEGER NOT NULL, misses INTEGER NOT NULL, answered TEXT, recalled TEXT, forgotten TEXT,
	wrong_guesses TEXT, inherited TEXT
`;

export const historyWidth = historyColumns.split(',').length;

export function historyRowOf(card: CardId, history: CardHistory): Value[] {
	const {answered, recalled, forgotten, wrongGuesses, inherited} = history;
	const days = [answered, recalled, forgotten].map(list => list.join() || null);
	const others = [wrongGuesses, inherited].map(value => (value ? JSON.stringify(value) : null));
	const all = [history, ...Object.values(inherited ?? {})];
	return [card, sumBy(all, tally => tally.answered.length), sumBy(all, tally => tally.misses), ...days, ...others];
}

export const historyAsJson = 'json_array(answers, misses, json(wrong_guesses))';

export type HistoryJson = [answers: number, misses: number, wrongGuesses: Maybe<string[]>];

/** The part of a history that tells whether a card gives trouble. */
export type Trouble = {answers: number; misses: number; wrongGuesses?: string[]};

export function historyFrom(json: HistoryJson | null): Trouble | undefined {
	return json ? {answers: json[0], misses: json[1], wrongGuesses: json[2] ?? undefined} : undefined;
}
