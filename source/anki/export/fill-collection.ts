// Our cards, with their schedules and reviews, as the rows of a collection.

import {hash} from 'node:crypto';
import {htmlToText} from '../../content/html.js';
import type {DeckFile} from '../../decks/deck-file.js';
import {deckOf} from '../../decks/deck-file.js';
import type {Card} from '../../model/card.js';
import type {Event} from '../../progress/events.js';
import type {Lineage} from '../../progress/lineage.js';
import type {Progress} from '../../progress/progress.js';
import type {ReviewDay, Studied} from '../../schedule/card-state.js';
import {nextReviewDay} from '../../schedule/card-state.js';
import {countOf, inBatches, memoize, memoizeWeakly} from '../../support/collections.js';
import {type Day, localStartOf, today} from '../../support/day.js';
import type {Value} from '../../support/sqlite.js';
import {guidOf, type KnownCard, knownCardEvent, shownBy} from '../known-cards.js';
import {renderCard} from '../render-card.js';
import type {ReviewRow} from '../review-rows.js';
import {reviewRowsOf, rowIds, suspendedQueue, usualFactor} from '../review-rows.js';
import type {CollectionWriter} from './collection-writer.js';
import type {ExportedMedia} from './media.js';
import {type AnkiNote, toAnkiNotes} from './to-anki-notes.js';

/** Due days count from here, and none may come before it. It is 2000-01-01. */
const firstDay: Day = 10_957;

const notesPerBatch = 200;

/** As `usn`, it says that no server has the row yet. */
const unsynced = -1;

function levelsOf({folders, name, category: ownCategory, settings}: DeckFile, category: string): string[] {
	const names = [...(folders.at(-1)?.split('/') ?? []), settings.title ?? name.split('/').at(-1) ?? ''];
	const levels = category === ownCategory ? names : [...names, category];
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

type Outgoing = Studied & {ord: number; events: readonly Event[]; known?: KnownCard};

type Rows = Record<'notes' | 'cards' | 'revlog', Value[]>;

/** Gives a note the guid that it had in Anki, so that it is updated there whatever has been edited here. */
function guids(): (cards: readonly Outgoing[]) => string {
	const taken = new Set<string>();
	return cards => {
		const wanted = [
			...cards.flatMap(({known, ord}) => (known?.ord === ord ? known.guid : [])),
			guidOf((cards[0] as Outgoing).card),
		];
		const guid = wanted.find(guid => !taken.has(guid)) ?? `${wanted.at(-1)}-${taken.size}`;
		taken.add(guid);
		return guid;
	};
}

/** `news` are the events that say which Anki card each of ours has become. */
export type Filled = {cards: number; reviews: number; news: KnownCard[]};

export async function fillCollection(
	writer: CollectionWriter,
	cards: readonly Card[],
	media: ExportedMedia,
	progress: Progress,
): Promise<Filled> {
	const filled: Filled = {cards: cards.length, reviews: 0, news: []};
	const [now, idFrom, guidFor] = [Date.now(), rowIds(), guids()];
	const day = {day: today(), scheduler: progress.scheduler};
	const positions = new Map(cards.map((card, index) => [card, index + 1]));
	// Ids are times, and Anki refuses those in the future.
	const idOf = (card: Card): number => now - cards.length + (positions.get(card) ?? 0);
	const deckIdIn = memoizeWeakly((file: DeckFile) =>
		memoize((category: string) => writer.deckId(levelsOf(file, category), file.study)),
	);

	const addCard = (rows: Rows, {card, state, ord, events}: Outgoing, noteId: number): void => {
		const {type, due, interval} = timingOf({card, state}, positions.get(card) ?? 0, day);
		const [id, reviews] = [idOf(card), reviewRowsOf(events, interval, idFrom)];
		const answers = countOf(reviews, ([, ease]) => ease > 0);
		rows.cards.push(id, noteId, deckIdIn(deckOf(card))(card.category), ord, Math.floor(now / 1000), unsynced);
		rows.cards.push(type, state?.isSuspended ? suspendedQueue : type, due, interval, type && usualFactor);
		rows.cards.push(answers, state?.lapses ?? 0, 0, 0, 0, 0, memoryOf({card, state}, reviews));
		for (const [time, ease, days, lastDays, factor, duration, kind] of reviews)
			rows.revlog.push(time, id, unsynced, ease, days, lastDays, factor, duration, kind);
		filled.reviews += answers;
	};

	const addNote = (rows: Rows, {type, fields}: AnkiNote, own: readonly Outgoing[]): void => {
		const {card: first} = own[0] as Outgoing;
		const [id, guid] = [idOf(first), guidFor(own)];
		const tags = ` ${first.tags.map(tag => tag.replaceAll(/\s+/g, '_')).join(' ')} `;
		const flds = fields
			.map(field => field.replaceAll(/\p{Cc}/gu, ''))
			.join('\x1f')
			.normalize();
		// Anki updates a note only if ours is newer, by whole seconds.
		const mod = Math.max(Math.floor(now / 1000), ...own.map(({known}) => Math.floor((known?.at ?? 0) / 1000) + 1));
		const sortText = htmlToText(fields[0] ?? '');
		const checksum = Number.parseInt(hash('sha1', sortText).slice(0, 8), 16);
		rows.notes.push(id, guid, type.id, mod, unsynced, tags, flds, sortText, checksum, 0, '');
		for (const outgoing of own) {
			addCard(rows, outgoing, id);
			const {card, ord, known} = outgoing;
			const rendered = renderCard({flds, tags, ord}, type, '');
			const shown = 'reason' in rendered ? '-' : shownBy(rendered);
			if (known?.guid !== guid || known.ord !== ord || known.shown !== shown)
				filled.news.push(knownCardEvent(card.id, {guid, ord}, shown, mod * 1000));
		}
	};

	const notes = toAnkiNotes(cards, card => part => media.nameOf(part, card.file));
	for (const batch of inBatches(notes, notesPerBatch)) {
		const rows: Rows = {notes: [], cards: [], revlog: []};
		const ids = batch.flatMap(note => note.cards.map(({card}) => card.id));
		const [states, lineages] = progress.require(
			log => [log.cache.statesOf(ids).reverse(), log.lineagesOf(ids).reverse()] as const,
		);
		for (const note of batch) {
			const own = note.cards.map(({card, ord}) => {
				const {events} = lineages.pop() as Lineage;
				return {card, ord, state: states.pop(), events, known: events.findLast(event => event.kind === 'anki')};
			});
			addNote(rows, note, own);
		}
		for (const table of ['notes', 'cards', 'revlog'] as const) writer.insert(table, rows[table]);
		await writer.flush();
	}
	await writer.finish(firstDay, cards.length + 1);
	return filled;
}
