// How far some answers a day will bring recall by the exam. It plays the plan through on a sample of the cards.

import {seededRandom} from '../../model/random.js';
import {countOf, meanOf} from '../../support/collections.js';
import type {Day} from '../../support/day.js';
import type {Scheduler} from '../fsrs.js';
import {ratings} from '../rating.js';
import {byWorth} from './ranking.js';
import {chanceOf, costOf, type Memories, type Memory, recallOn, recallsOn, stabilityAfter} from './worth.js';

export type Course = {
	memories: Memories;
	today: Day;
	exam: Day;
	/** What today has had already. */
	spent: {answers: number; new: number};
	/** New cards come no more slowly than this many a day. */
	leastPace: number;
	scheduler: Scheduler;
};

const sampleSize = 160;

/** A far exam is played through in steps of several days. */
const mostSteps = 24;

/** The share of the days left over which the new cards are spread, so that even the last have time for reviews. */
const shareForNew = 0.6;

/** How many of the cards that are still new come on a day. */
export function paceOf(left: number, daysLeft: number, leastPace: number): number {
	return Math.min(left, Math.max(leastPace, left / Math.max(1, daysLeft * shareForNew)));
}

function answered(memory: Memory, day: Day, luck: number, scheduler: Scheduler): Memory {
	const [model, chance] = [scheduler.model(), chanceOf(memory, day, scheduler)];
	const rating = luck < chance ? ratings.good : ratings.again;
	const difficulty = memory ? model.next_difficulty(memory.difficulty, rating) : model.init_difficulty(rating);
	return {
		stability: stabilityAfter(luck < chance, memory, chance, scheduler),
		difficulty: Math.max(1, difficulty),
		lastDay: day,
	};
}

/** The mean recall on the day, from 0 to 1. New cards come at their pace whatever they cost, and reviews get what is left. */
function forecastRecall({memories, today, exam, spent, leastPace, scheduler}: Course, answersPerDay: number): number {
	const scale = sampleSize / memories.length;
	// The same luck for every try, so that more answers come out better.
	const random = seededRandom(1);
	const sample = Array.from({length: sampleSize}, (_, index) => memories.at(Math.floor((index + random()) / scale)));
	const luck = Array.from(sample, random);
	const recalls = recallsOn(exam, sample, scheduler);
	const ask = (index: number, day: Day): number => {
		const before = sample[index];
		luck[index] = ((luck[index] as number) * 7919.37 + 0.618) % 1;
		sample[index] = answered(before, day, luck[index], scheduler);
		recalls[index] = recallOn(exam, sample[index], scheduler);
		return costOf(chanceOf(before, day, scheduler));
	};
	const stride = Math.ceil((exam - today) / mostSteps) || 1;
	let [answers, fresh] = [-spent.answers * scale, -spent.new * scale];
	for (let day = today; day < Math.max(exam, today + 1); day += stride) {
		const days = Math.min(stride, Math.max(1, exam - day));
		const waiting = countOf(sample, memory => !memory) - Math.min(0, fresh);
		answers += answersPerDay * days * scale;
		fresh += day + stride >= exam ? sampleSize : paceOf(waiting, exam - day, leastPace * scale) * days;
		for (
			let index = sample.indexOf(undefined);
			index !== -1 && fresh >= 0.5;
			index = sample.indexOf(undefined, index), fresh--
		)
			answers -= ask(index, day);
		answers = Math.max(answers, -1);
		for (const index of answers > 0 ? byWorth({memories: sample, recalls, exam, scheduler}, day, answers) : []) {
			answers -= ask(index, day);
			if (answers <= 0) break;
		}
		answers = Math.min(answers, 0);
	}
	return meanOf(recalls);
}

/** The fewest answers a day, up to `most`, that reach the goal, and the recall that they bring. */
export function effortFor(course: Course, goal: number, most: number): {answersPerDay: number; recall: number} {
	let best = {answersPerDay: Math.min(most, course.memories.length * 2), recall: 0};
	best.recall = forecastRecall(course, best.answersPerDay);
	for (let tooFew = -1; best.recall >= goal && best.answersPerDay - tooFew > Math.max(1, best.answersPerDay / 16); ) {
		const answersPerDay = (tooFew + best.answersPerDay) >> 1;
		const recall = forecastRecall(course, answersPerDay);
		if (recall >= goal) best = {answersPerDay, recall};
		else tooFew = answersPerDay;
	}
	return best;
}
