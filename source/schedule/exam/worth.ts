// What an answer today is worth on the day of an exam.

import type {Day} from '../../support/day.js';
import type {Schedule, Scheduler} from '../fsrs.js';
import {ratings} from '../rating.js';

/** `due` is the day on which the card would come with no exam. */
export type Learnt = Pick<Schedule, 'stability' | 'difficulty' | 'lastDay'> & {due: Day};

/** Nothing for a card that is not on the schedule. */
export type Memory = Learnt | undefined;

/** An array will do. */
export type Memories = {length: number; at(index: number): Memory};

/** The share of new cards that a learner is taken to know at first sight. */
const knownAtFirstSight = 0.35;

export function recallOn(day: Day, memory: Memory, scheduler: Scheduler): number {
	return memory ? scheduler.recall(memory.stability, day - memory.lastDay) : 0;
}

export function recallsOn(day: Day, memories: Memories, scheduler: Scheduler): Float64Array {
	const recalls = new Float64Array(memories.length);
	for (let index = 0; index < recalls.length; index++) recalls[index] = recallOn(day, memories.at(index), scheduler);
	return recalls;
}

/** The chance of a right answer today. */
export function chanceOf(memory: Memory, day: Day, scheduler: Scheduler): number {
	return memory ? recallOn(day, memory, scheduler) : knownAtFirstSight;
}

/** A miss is asked again the same day, and is then taken to be right. */
export function stabilityAfter(isRight: boolean, memory: Memory, chance: number, scheduler: Scheduler): number {
	const model = scheduler.model();
	if (isRight) {
		return memory
			? model.next_recall_stability(memory.difficulty, memory.stability, chance, ratings.good)
			: model.init_stability(ratings.good);
	}
	const forgotten = memory
		? Math.min(memory.stability, model.next_forget_stability(memory.difficulty, memory.stability, chance))
		: model.init_stability(ratings.again);
	return model.next_short_term_stability(forgotten, ratings.good);
}

/** The answers that asking a card takes. */
export function costOf(chance: number): number {
	return 2 - chance;
}

/** The recall that asking the card today adds on the exam's day, for each answer that it takes. */
export function worthOf(memory: Memory, day: Day, exam: Day, scheduler: Scheduler): number {
	const chance = chanceOf(memory, day, scheduler);
	const after = (isRight: boolean): number =>
		scheduler.recall(stabilityAfter(isRight, memory, chance, scheduler), exam - day);
	return (chance * after(true) + (1 - chance) * after(false) - recallOn(exam, memory, scheduler)) / costOf(chance);
}
