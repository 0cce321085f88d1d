// What Obsidian's plugins, and our import, write beside a card to keep track of it.

import type {Note, WrittenSchedule} from '../../../model/note.js';
import {clamp} from '../../../support/collections.js';
import {parseDay} from '../../../support/day.js';

const mark =
	/<!--(?:ID|SR):[^>]{0,5000}>|(?<= )(?:#flashcards?(?:\/[^\s<]{0,200})?|\^[a-z\d-]{6,40})(?= *(?:<!--|\^|$))/g;

/** In a note that Obsidian reads, a block's id may be of any length. Elsewhere `2 ^3` is a power. */
const obsidianMark = new RegExp(mark.source.replace('[a-z\\d-]{6,40}', '[a-zA-Z\\d-]{1,100}'), 'g');

/** The line without the marks at its end. */
export function withoutBookkeeping(line: string, isObsidian = false): string {
	if (!/<!--|#flashcard| \^/.test(line)) return line;
	const end = [...line.matchAll(isObsidian ? obsidianMark : mark)].reduceRight(
		(end, {0: found, index}) => (line.slice(index + found.length, end).trim() ? end : index),
		line.length,
	);
	return end === line.length ? line : line.slice(0, end).trimEnd();
}

/** Newer versions of the plugin put the schedule in a callout. */
export function isBookkeepingLine(line: string): boolean {
	return /^(?:> *)?<!--/.test(line) ? /^>?$/.test(withoutBookkeeping(line)) : /^> *\[!sr\|/.test(line);
}

/** From `<!--ID: x-->`, which an import writes as `<!--ID: x card 2-->` or `<!--ID: x gaps-->`. */
export function noteIdIn(text: string): Pick<Note, 'id' | 'slot'> {
	const [, id, gaps, card] = /<!--ID: *([^\s>]{1,100}?)(?: (gaps)| card (\d{1,4}))? *-->/.exec(text) ?? [];
	return {id, slot: gaps ? 'gaps' : card ? Number(card) : undefined};
}

export function noteIdLine(id: string, slot: Note['slot']): string {
	return `<!--ID: ${id}${slot === undefined ? '' : slot === 'gaps' ? ' gaps' : ` card ${slot}`}-->`;
}

/** The plugin gives this day to a card whose sibling has been reviewed and which has not. */
const neverReviewed = '2000-01-01';

/** An ease of 2.5 is where a card starts, and 1.3 the lowest. FSRS's difficulty runs from 1 to 10. */
export function difficultyOf(ease: number): number | undefined {
	return ease > 0 ? clamp(5 + (2.5 - ease) / 0.24, 1, 10) : undefined;
}

export function writtenSchedule(
	time = '',
	interval: number,
	memory: Partial<WrittenSchedule>,
): WrittenSchedule | undefined {
	const due = time.slice(0, 10);
	const isSound =
		/^\d{4}-\d\d-\d\d$/.test(due) && !Number.isNaN(parseDay(due)) && Number.isFinite(interval) && interval >= 0;
	return isSound && due !== neverReviewed ? {...memory, due, interval: Math.max(1, interval)} : undefined;
}

/** `<!--SR:!2025-03-01,12,250!…-->` has a date, an interval and an ease for each card, or FSRS's memory after `fsrs`. */
export function schedulesIn(text: string): Array<WrittenSchedule | undefined> | undefined {
	return /<!--SR:!?([^>]*)-->/
		.exec(text)?.[1]
		?.split('!')
		.map(written => {
			const [first, ...rest] = written.split(',');
			if (first !== 'fsrs')
				return writtenSchedule(first, Number(rest[0]), {difficulty: difficultyOf(Number(rest[1]) / 100)});
			const [interval = 0, stability, difficulty] = rest
				.slice(1, 4)
				.map(text => (Number(text) > 0 && Number(text) < 1e6 ? Number(text) : undefined));
			return writtenSchedule(rest[0], interval, {stability, difficulty});
		});
}
