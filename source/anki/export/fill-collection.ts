// Our cards, with their schedules and reviews, as the rows of a collection.

import {hash} from 'node:crypto';
import {htmlToText} from '../../content/html.js';
import {deckOf} from '../../decks/deck-file.js';
import type {Card} from '../../model/card.js';
import type {EventLog} from '../../progress/event-log.js';
import type {Event} from '../../progress/events.js';
import {lineagesIn} from '../../progress/lineage.js';
import type {ReviewDay, Studied} from '../../schedule/card-state.js';
import {nextReviewDay} from '../../schedule/card-state.js';
import {countOf, inBatches, maxBy} from '../../support/collections.js';
import {type Day, localStartOf, today} from '../../support/day.js';
import type {AnkiCard} from '../collection.js';
import {type KnownCard, knownCardEvent, shownBy} from '../known-cards.js';
import {renderCard} from '../render-card.js';
import type {ReviewRow} from '../review-rows.js';
import {reviewRowsOf, rowIds, suspendedQueue, usualFactor} from '../review-rows.js';
import type {CollectionWriter, Row} from './collection-writer.js';
import type {AnkiNote} from './to-anki-notes.js';

/** Due days count from here, and none may come before it. It is 2000-01-01. */
const firstDay: Day = 10_957;

const notesPerBatch = 1000;

function levelsOf(card: Card): string[] {
	const {folders, name, category, settings} = deckOf(card);
	const names = [...(folders.at(-1)?.split('/') ?? []), settings.title ?? name.split('/').at(-1) ?? ''];
	const levels = card.category === category ? names : [...names, card.category];
	return levels.flatMap(level => level.split('::')).map(level => level.replaceAll(/^[:\s]+|[:\s]+$/g, '') || '-');
}

/** A new card's `due` is its place in the queue. */
function timingOf(
	{card, state}: Studied,
	position: number,
	day: Omit<ReviewDay, 'reviewed'>,
): {type: number; due: number; interval: number} {
	if (!state?.schedule) return {type: 0, due: position, interval: 0};
	const due = nextReviewDay({card, state: {...state, isSuspended: false}}, day) ?? day.day;
	return {type: 2, due: Math.max(0, due - firstDay), interval: Math.max(1, due - state.schedule.lastDay)};
}

/** Anki's database check wants the time of the last review to be that of its row. */
function memoryOf({card, state}: Studied, reviews: readonly ReviewRow[]): string {
	if (!state?.schedule) return '{}';
	const {stability, difficulty, lastDay} = state.schedule;
	const [lastAt = localStartOf(Math.min(lastDay, today())).getTime()] =
		reviews.findLast(([, , , , factor]) => factor > 0) ?? [];
	return JSON.stringify({s: stability, d: difficulty, dr: card.file.study.retention, lrt: Math.floor(lastAt / 1000)});
}

/** `news` are the events that say which Anki card each of ours has become. */
export type Filled = {cards: number; reviews: number; news: Event[]};

export function fillCollection(
	writer: CollectionWriter,
	notes: Iterable<AnkiNote>,
	cardCount: number,
	log: EventLog,
): Filled {
	const filled: Filled = {cards: 0, reviews: 0, news: []};
	const [now, idFrom, guids] = [Date.now(), rowIds(), new Set<string>()];
	const day = {day: today(), scheduler: log.fitted.scheduler};
	// Ids are times, and Anki refuses those in the future.
	const firstId = now - cardCount;

	/** The one that the note had in Anki, so that it is updated there whatever has been edited here. */
	const guidOf = ({cards}: AnkiNote, known: ReadonlyArray<KnownCard | undefined>): string => {
		const wanted = [
			...known.flatMap((event, index) => (event && event.ord === cards[index]?.ord ? event.guid : [])),
			`fc${cards[0]?.card.id}`,
		];
		const guid = wanted.find(guid => !guids.has(guid)) ?? `${wanted.at(-1)}-${guids.size}`;
		guids.add(guid);
		return guid;
	};

	for (const batch of inBatches(notes, notesPerBatch)) {
		const rows = {notes: [] as Row[], cards: [] as Row[], revlog: [] as Row[]};
		const states = log.cache.statesOf(batch.flatMap(({cards}) => cards.map(({card}) => card.id))).reverse();
		for (const note of batch) {
			const own = note.cards.map(({card, ord}) => {
				const state = states.pop();
				const events = state ? lineagesIn(log.eventsAround(card.id).events)(card.id).events : [];
				return {
					card,
					ord,
					state,
					events,
					known: maxBy(
						events.filter(event => event.kind === 'anki'),
						({at}) => at,
					),
				};
			});
			const [guid, noteId] = [
				guidOf(
					note,
					own.map(({known}) => known),
				),
				firstId + filled.cards,
			];
			const tags = ` ${(own[0]?.card.tags ?? []).map(tag => tag.replaceAll(/\s+/g, '_')).join(' ')} `;
			const flds = note.fields
				.map(field => field.replaceAll(/\p{Cc}/gu, ''))
				.join('\x1f')
				.normalize();
			// Anki updates a note only if ours is newer, by whole seconds.
			const mod = Math.max(Math.floor(now / 1000), ...own.map(({known}) => Math.floor((known?.at ?? 0) / 1000) + 1));
			const sortText = htmlToText(note.fields[0] ?? '');
			rows.notes.push([
				noteId,
				guid,
				note.type.id,
				mod,
				-1,
				tags,
				flds,
				sortText,
				Number.parseInt(hash('sha1', sortText).slice(0, 8), 16),
				0,
				'',
			]);
			for (const {card, ord, state, events, known} of own) {
				const [id, {type, due, interval}] = [firstId + filled.cards, timingOf({card, state}, filled.cards + 1, day)];
				const reviews = reviewRowsOf(events, interval, idFrom);
				const [deck, answers] = [
					writer.deckId(levelsOf(card), card.file.study),
					countOf(reviews, ([, ease]) => ease > 0),
				];
				const queue = state?.isSuspended ? suspendedQueue : type;
				rows.cards.push([
					id,
					noteId,
					deck,
					ord,
					Math.floor(now / 1000),
					-1,
					type,
					queue,
					due,
					interval,
					type && usualFactor,
					answers,
					state?.lapses ?? 0,
					0,
					0,
					0,
					0,
					memoryOf({card, state}, reviews),
				]);
				for (const [time, ...rest] of reviews) rows.revlog.push([time, id, -1, ...rest]);
				const rendered = renderCard({flds, tags, ord} as AnkiCard, note.type, '');
				const shown = 'reason' in rendered ? '-' : shownBy(rendered);
				if (known?.guid !== guid || known.ord !== ord || known.shown !== shown)
					filled.news.push(knownCardEvent(card.id, {guid, ord}, shown, mod * 1000));
				filled.cards++;
				filled.reviews += answers;
			}
		}
		for (const table of ['notes', 'cards', 'revlog'] as const) writer.insert(table, rows[table]);
	}
	writer.finish(firstDay, filled.cards + 1);
	return filled;
}
