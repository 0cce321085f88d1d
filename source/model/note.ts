import type {GapSyntax} from '../content/clozes.js';

/** A field with a name of the learner's own, such as a `Plural` column. */
export type Extra = {name: string; text: string};

/** What the learner wrote for one note. An empty category stands for the deck's name. */
export type Fields = {
	/** In a cloze note, the text with its gaps as written. */
	question: string;
	/** Empty in a cloze note. */
	answer: string;
	category: string;
	also?: readonly string[];
	wrong?: readonly string[];
	/** All of a quiz's options, in the order written. Those that are not `wrong` are right. */
	options?: readonly string[];
	/** The least and the greatest number that is right. */
	range?: readonly [number, number];
	hint?: string;
	note?: string;
	tags?: readonly string[];
	extras?: readonly Extra[];
	/** How the side in another script is pronounced. They are accepted when that side is asked for. */
	readings?: readonly string[];
};

/** The fields that a form or a column can hold. */
export const fieldNames = ['question', 'answer', 'category', 'also', 'wrong', 'hint', 'note', 'tags'] as const;

export type FieldName = (typeof fieldNames)[number];

/** A stretch of a file's text, by offsets, and the line on which it starts. */
export type Place = {line: number; start: number; end: number};

/** `due` is a day as `2026-03-01`, and `interval` is in days. */
export type WrittenSchedule = {due: string; interval: number; stability?: number; difficulty?: number};

/** One entry of a deck file. It makes one card or several, which are then siblings. */
export type Note = Fields &
	Place & {
		/** A `reversed` note is asked both ways. */
		kind: 'basic' | 'reversed' | 'cloze';
		gapSyntax?: GapSyntax;
		/** Entries with the same id are one note, as when an Anki note has several templates. */
		id?: string;
		/** Which of an Anki note's cards the entry is: a number from 1, or all its gaps. */
		slot?: number | 'gaps';
		/** What is shown over its cards, where their category says too little. */
		title?: string;
		/** What another program wrote of each card's schedule, in the order of the note's cards. */
		schedules?: ReadonlyArray<WrittenSchedule | undefined>;
	};

/** A note that has no place in a file yet. */
export type Entry = Fields & Partial<Pick<Note, 'kind' | 'id' | 'slot'>>;

export function blankNote({line, start, end}: Place = {line: 0, start: 0, end: 0}): Note {
	return {kind: 'basic', question: '', answer: '', category: '', line, start, end};
}
