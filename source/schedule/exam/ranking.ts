import {partition} from 'es-toolkit';
import type {Day} from '../../support/day.js';
import type {Scheduler} from '../fsrs.js';
import type {Need} from './needs.js';
import {type Memories, worthOf} from './worth.js';

/** `recalls` are the memories' on the day of the exam. */
export type Prospects = {memories: Memories; recalls: Float64Array; exam: Day; scheduler: Scheduler};

type Weighed = {index: number; worth: number};

/** So many recalls are enough to tell where the weakest cards end. */
const gaugeSize = 1000;

/** The cards that are needed on a day, among those with a recall in a range. */
function weigh(
	{memories, recalls, exam, scheduler}: Prospects,
	day: Day,
	need: Need,
	from: number,
	to: number,
): Weighed[] {
	const weighed: Weighed[] = [];
	for (let index = 0; index < recalls.length; index++) {
		const recall = recalls[index] as number;
		const memory = recall >= from && recall < to && memories.at(index);
		if (memory && memory.lastDay !== day && need(memory, recall))
			weighed.push({index, worth: worthOf(memory, day, exam, scheduler)});
	}
	return weighed;
}

/**
 * The indexes of the cards that are needed on a day, the most valuable first. A review can add no more than the
 * recall that a card lacks, so the weakest are weighed first, and the rest only if more than `wanted` are taken.
 */
export function* byWorth(prospects: Prospects, day: Day, need: Need, wanted: number): Generator<number> {
	const {recalls} = prospects;
	const stride = Math.ceil(recalls.length / gaugeSize);
	const gauge = recalls
		.slice(0, recalls.length / stride)
		.map((_, index) => recalls[index * stride] as number)
		.sort();
	let waiting: Weighed[] = [];
	for (let count = Math.max(1, Math.ceil((wanted * 2) / stride)), from = 0; from <= 1; count *= 2) {
		const to = gauge[count] ?? Number.POSITIVE_INFINITY;
		const [sure, unsure] = partition(
			[...waiting, ...weigh(prospects, day, need, from, to)],
			({worth}) => worth > 1 - to,
		);
		for (const {index} of sure.sort((one, other) => other.worth - one.worth || one.index - other.index)) yield index;
		waiting = unsure;
		from = to;
	}
}
