// Anki's records as its schema 11 has them, under its own names. Keys that are not named here are carried along.

import type {Day} from '../../support/day.js';

export type Model = {
	id: number;
	name: string;
	/** 1 for a cloze type. */
	type: number;
	mod?: number;
	sortf?: number;
	css?: string;
	flds: Array<{name: string}>;
	tmpls: Array<{name?: string; qfmt: string; afmt: string}>;
};

export type AnkiDeck = {
	id: number;
	/** With `::` between the levels. */
	name: string;
	mod?: number;
	/** The id of its preset. */
	conf?: number;
	newLimit?: number | null;
	reviewLimit?: number | null;
	/** In percent. */
	desiredRetention?: number | null;
};

export type Preset = Partial<Record<'fsrsParams6' | 'fsrsParams5' | 'fsrsWeights', number[]>> & {
	id: number;
	mod?: number;
	new?: {perDay: number};
	rev?: {perDay: number};
	desiredRetention?: number;
};

/** Decks are given by name, as their ids differ between collections. */
export type AnkiCard = Record<
	'id' | 'ord' | 'mod' | 'type' | 'queue' | 'due' | 'odue' | 'ivl' | 'factor' | 'reps' | 'lapses' | 'left' | 'flags',
	number
> & {
	data: string;
	deck: string;
	/** Where it sits for now, away from its own deck. */
	filteredDeck?: string;
	/** The day from which its collection counts due days. */
	firstDay: Day;
};

/** `mod` is when it last changed, in seconds. `flds` are its fields, with `fieldSeparator` between them. */
export type AnkiNote = {
	id: number;
	guid: string;
	mid: number;
	mod: number;
	tags: string;
	flds: string;
	cards: AnkiCard[];
};

/** A row of the review log. Its time is its id. */
export type LogRow = [
	time: number,
	ease: number,
	type: number,
	factor: number,
	milliseconds: number,
	interval: number,
	lastInterval: number,
];

export const fieldSeparator = '\x1f';

/** A due value above this is a time in seconds, as for a card in learning. Below, it counts days. */
export const leastTimestamp = 1e9;

/** For a card that the learner put off until the next day. */
export const buriedQueue = -3;

/** The bits of a card's `flags` that give its colour. */
export const flagBits = 7;

export const suspendedQueue = -1;

/** The ids of fields and templates have more digits than a number holds, so they are carried as text. */
export function asLongId(digits: string | bigint): string {
	return `#${digits}`;
}

export function parseWithLongIds<Value>(json: string): Value {
	return JSON.parse(json.replaceAll(/(?<="id": ?)-?\d{16,}/g, digits => `"${asLongId(digits)}"`));
}

export function stringifyWithLongIds(value: unknown): string {
	return JSON.stringify(value).replaceAll(/(?<="id":)"#(-?\d+)"/g, '$1');
}
