// Where an exam's plan will lead. It plays the plan through on a sample of the cards.

import {meanBy} from 'es-toolkit';
import {seededRandom} from '../../model/random.js';
import {clamp, groupBy, meanOf, memoize} from '../../support/collections.js';
import type {Day} from '../../support/day.js';
import type {Scheduler} from '../fsrs.js';
import {ratings} from '../rating.js';
import {needOn, paceOf} from './needs.js';
import {byWorth} from './ranking.js';
import {chanceOf, costOf, type Memories, type Memory, recallOn, recallsOn, stabilityAfter} from './worth.js';

export type Course = {
	memories: Memories;
	today: Day;
	exam: Day;
	/** The recall that each card should have on the day. */
	goal: number;
	mostAnswers: number;
	/** What today has had already. */
	spent: {answers: number; new: number};
	/** New cards a day with no exam. */
	ordinaryPace: number;
	scheduler: Scheduler;
};

/** The cards that a day of the plan asks. */
export type DayOfWork = {reviews: number; new: number};

/** Shares are from 0 to 1. */
export type Forecast = {
	recall: number;
	belowGoal: number;
	/** Some cards miss the goal for want of answers. */
	isShort: boolean;
	isPressed: boolean;
	answersPerDay: number;
	/** For each day from today. */
	work: DayOfWork[];
	/** What the plan makes of a card, from its recall on the day with no more study. That is 0 for a new one. */
	recallFrom(recall: number): number;
};

/** New cards, and then the others by tenths of their recall. */
const bandOf = (recall: number): number => Math.ceil(recall * 10);

function recallByBand(before: Float64Array, after: Float64Array): Forecast['recallFrom'] {
	const bands = groupBy(before.keys(), index => bandOf(before[index] as number));
	const meanIn = memoize((band: number) =>
		meanBy(bands.get(band) ?? [...after.keys()], index => after[index] as number),
	);
	return recall => Math.max(recall, meanIn(bandOf(recall)));
}

const sampleSize = 400;

/** A far exam is played through in steps of several days. */
const mostSteps = 24;

function answered(memory: Memory, day: Day, luck: number, {scheduler, goal}: Course): Memory {
	const model = scheduler.model();
	const chance = chanceOf(memory, day, scheduler);
	const rating = luck < chance ? ratings.good : ratings.again;
	const difficulty = memory ? model.next_difficulty(memory.difficulty, rating) : model.init_difficulty(rating);
	const after = {
		stability: stabilityAfter(luck < chance, memory, chance, scheduler),
		difficulty: Math.max(1, difficulty),
		lastDay: day,
	};
	return {...after, due: scheduler.dueDay(after, goal)};
}

/** The first day of each step. The last step is the exam's eve, or its day once that has come. */
function stepsOf({today, exam}: Course): Day[] {
	const stride = Math.ceil((exam - today) / mostSteps) || 1;
	const steps: Day[] = [];
	for (let day = today; day < exam - 1; day += stride) steps.push(day);
	return [...steps, Math.max(today, exam - 1)];
}

/** New cards come at their pace whatever they cost, and reviews get what is left. */
function playThrough(course: Course, isPressed: boolean): Forecast {
	const {memories, today, exam, goal, spent, ordinaryPace, mostAnswers, scheduler} = course;
	const scale = sampleSize / memories.length;
	// The same luck every time, so that the forecast holds still.
	const random = seededRandom(1);
	const sample = Array.from({length: sampleSize}, (_, index) => memories.at(Math.floor((index + random()) / scale)));
	const luck = Array.from(sample, random);
	const recalls = recallsOn(exam, sample, scheduler);
	const before = recalls.slice();
	const work: DayOfWork[] = [];
	let given = spent.answers * scale;
	let newAllowed = -spent.new * scale;
	let total = given;
	const ask = (index: number, day: Day): void => {
		const memory = sample[index];
		luck[index] = ((luck[index] as number) * 7919.37 + 0.618) % 1;
		sample[index] = answered(memory, day, luck[index], course);
		recalls[index] = recallOn(exam, sample[index], scheduler);
		const cost = costOf(chanceOf(memory, day, scheduler));
		given += cost;
		total += cost;
	};

	const steps = stepsOf(course);
	for (const [step, day] of steps.entries()) {
		const days = (steps[step + 1] ?? day + 1) - day;
		const unseen = [...sample.keys()].filter(index => !sample[index]);
		newAllowed += paceOf(unseen.length - Math.min(0, newAllowed), exam - day, ordinaryPace * scale) * days;
		const introduced = unseen.slice(0, step === steps.length - 1 ? undefined : Math.max(0, Math.round(newAllowed)));
		for (const index of introduced) ask(index, day);
		newAllowed -= introduced.length;
		const allowed = mostAnswers * days * scale;
		let reviews = 0;
		const need = needOn(day, {exam, goal, isPressed});
		for (const index of byWorth({memories: sample, recalls, exam, scheduler}, day, need, allowed - given)) {
			if (given >= allowed) break;
			ask(index, day);
			reviews++;
		}
		work.push(...Array(days).fill({reviews: reviews / scale / days, new: introduced.length / scale / days}));
		// One card of the sample may stand for more answers than a day has, so what it overdraws is carried on.
		given = clamp(given - allowed, 0, 1);
	}

	const missing = [...sample.keys()].filter(index => (recalls[index] as number) < goal);
	return {
		recall: meanOf(recalls),
		belowGoal: missing.length / sampleSize,
		// One that was asked on the last day and is still weak was forgotten then, which no plan can help.
		isShort: missing.some(index => sample[index]?.lastDay !== steps.at(-1)),
		isPressed,
		work,
		recallFrom: recallByBand(before, recalls),
		answersPerDay: Math.ceil(total / scale / Math.max(1, exam - today)),
	};
}

/** Plays the plan through as it is meant, and again with work brought forward if the answers a day don't suffice for that. */
export function forecastOf(course: Course): Forecast {
	const relaxed = playThrough(course, false);
	return relaxed.isShort ? playThrough(course, true) : relaxed;
}
