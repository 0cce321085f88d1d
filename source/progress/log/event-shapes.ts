// Checks an event that comes from a file.

import type {GenericSchema, ObjectEntries} from 'valibot';
import {ratings} from '../../schedule/rating.js';
import {lazy} from '../../support/collections.js';
import {parseDay} from '../../support/day.js';
import {loadLibrary} from '../../support/libraries.js';
import type {EventBody} from './events.js';

const schemas = lazy(() => {
	const v = loadLibrary('valibot');
	const text = v.pipe(v.string(), v.nonEmpty());
	const card = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));
	const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
	const day = v.pipe(
		v.string(),
		v.regex(/^\d{4}-\d\d-\d\d$/),
		v.check(value => !Number.isNaN(parseDay(value))),
	);
	// Beyond this, adding one to a time would not make it later.
	const time = v.pipe(amount, v.ltValue(Number.MAX_SAFE_INTEGER / 2));
	const judgement = {card, correct: v.boolean(), rating: v.optional(v.picklist(Object.values(ratings)))};
	const fields: Record<EventBody['kind'], ObjectEntries> = {
		answer: {...judgement, mode: text, guess: v.optional(v.string()), step: v.optional(v.picklist([1, 2, 3]))},
		amend: {...judgement, target: text},
		undo: {card, target: text},
		unlink: {card, target: text},
		suspend: {card},
		resume: {card},
		anki: {card, guid: text, ord: amount, shown: text},
		bury: {card, on: v.optional(day)},
		mark: {card, flag: v.picklist([0, 1, 2, 3, 4, 5, 6, 7])},
		accept: {card, guess: text},
		link: {card, other: card, keepsDue: v.optional(v.boolean())},
		schedule: {
			card,
			due: v.optional(day),
			last: v.optional(day),
			interval: v.optional(amount),
			stability: v.optional(amount),
			difficulty: v.optional(amount),
		},
		parameters: {weights: v.pipe(v.array(amount), v.length(21)), reviews: amount, before: amount, after: amount},
		game: {mode: text, cards: v.array(card), correct: amount, total: amount},
	};
	const envelope = {id: text, at: time, day, kind: text};
	const byKind = new Map<unknown, GenericSchema>(
		Object.entries(fields).map(([kind, own]) => [kind, v.object({...envelope, ...own})]),
	);
	return {byKind, envelope: v.object(envelope), safeParse: v.safeParse};
});

/** No event comes near this. Far deeper values parse, and then can't be written again. */
const deepestField = 20;

function isNestedDeeper(value: unknown, levels: number): boolean {
	if (typeof value !== 'object' || value === null) return false;
	return levels === 0 || Object.values(value).some(inner => isNestedDeeper(inner, levels - 1));
}

/** The first field that is missing or wrong. An event of a kind from a later version needs only its envelope. */
export function faultyField(value: unknown): string | undefined {
	const {byKind, envelope, safeParse} = schemas();
	const fields = (value ?? {}) as Record<string, unknown>;
	const {issues} = safeParse(byKind.get(fields.kind) ?? envelope, fields);
	if (issues) return String(issues[0].path?.[0].key ?? 'id');
	return Object.keys(fields).find(name => isNestedDeeper(fields[name], deepestField));
}
