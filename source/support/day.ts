import {memoize} from './collections.js';

/** A day of the learner's calendar, counted from 1970-01-01. */
export type Day = number;

/** In milliseconds. */
export const dayLength = 86_400_000;

/** Late-night study belongs to the day before. */
const turnOfDayHour = 4;

/** Goes by the local clock, so it holds across daylight saving and travel. */
export function dayOf(time: number, turnHour = turnOfDayHour): Day {
	const localTime = time - new Date(time).getTimezoneOffset() * 60_000;
	return Math.floor((localTime - turnHour * 3_600_000) / dayLength);
}

export function today(): Day {
	return dayOf(Date.now());
}

/** As `2026-03-01`. */
export const formatDay = memoize((day: Day) => new Date(day * dayLength).toISOString().slice(0, 10));

export const parseDay = memoize((text: string): Day => Date.parse(text) / dayLength);

/** 0 is Monday. */
export function weekdayOf(day: Day): number {
	return (((day + 3) % 7) + 7) % 7;
}

/** `today`, `in 3 days`, `2 months ago` */
export function describeDay(day: Day, from: Day): string {
	const days = Math.abs(day - from);
	if (days <= 1) return ['yesterday', 'today', 'tomorrow'][day - from + 1] ?? '';
	const span =
		days < 60 ? `${days} days` : days < 730 ? `${Math.round(days / 30.4)} months` : `${Math.round(days / 365)} years`;
	return day > from ? `in ${span}` : `${span} ago`;
}

/** Whether a day is later than another by more than time zones can explain. */
export function isAhead(day: Day, of: Day): boolean {
	return day > of + 1;
}

/** In milliseconds since 1970, by UTC. */
export function startOf(day: Day): number {
	return day * dayLength;
}

/** Whether it is a day of the calendar, written as `2026-03-01`. */
export function isDayText(text: string): boolean {
	return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(parseDay(text)) && formatDay(parseDay(text)) === text;
}

/** When a day of the learner's calendar begins, on the local clock. */
export function localStartOf(day: Day): Date {
	return new Date(1970, 0, 1 + day, turnOfDayHour);
}

/** As `2026-03-01 14:05`, by the local clock. */
export function formatMoment(time: number): string {
	const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
	return local.toISOString().slice(0, 16).replace('T', ' ');
}
