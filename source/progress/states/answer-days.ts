// The day of each answer, put right where a wrong clock dated it.

import {type Day, isAhead} from '../../support/day.js';

/** A wrong clock is noticed within this many days of study, and looking no further keeps a long history quick. */
const reach = 50;

/**
 * The last answer is taken to be dated right, as the learner's clock is most likely right by now. But if it is older than
 * the card's first answer, and fewer days agree with it than with that, then its clock was behind.
 */
function lastTrusted(days: readonly Day[]): number {
	const behind = days.length - 1 - days.findLastIndex(day => !isAhead(days[0] ?? day, day));
	return behind * 2 < days.length ? days.length - 1 - behind : days.length - 1;
}

/** The longest run of the days that never goes back and ends at `end`, by their indexes. Later ones win a tie. */
function longestRun(days: readonly Day[], end: number): Set<number> {
	const runs: Array<{length: number; previous: number}> = [];
	for (const [index, day] of days.slice(0, end + 1).entries()) {
		let best = {length: 1, previous: -1};
		for (let earlier = Math.max(0, index - reach); earlier < index; earlier++) {
			const length = (runs[earlier]?.length ?? 0) + 1;
			if (!isAhead(days[earlier] ?? day, day) && length >= best.length) best = {length, previous: earlier};
		}
		runs.push(best);
	}
	const run = new Set<number>();
	for (let index = end; index !== -1; index = runs[index]?.previous ?? -1) run.add(index);
	return run;
}

/** `written` are in the order in which the answers were given. A day that is out of line becomes that of its neighbour. */
export function trueDays(written: readonly Day[]): readonly Day[] {
	if (!written.some((day, index) => isAhead(written[index - 1] ?? day, day))) return written;
	const days = written.filter((day, index) => day !== written[index - 1]);
	const run = longestRun(days, lastTrusted(days));
	let at = -1;
	let trusted = days[[...run].at(-1) ?? 0] as Day;
	return written.map((day, index) => {
		if (day !== written[index - 1] && run.has(++at)) trusted = day;
		return trusted;
	});
}
