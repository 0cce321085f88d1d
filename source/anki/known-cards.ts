// For a card whose entry has no `ID` line, the log says which Anki card it is, and what it said when it last came or went.

import {hash} from 'node:crypto';
import {setImmediate as breathe} from 'node:timers/promises';
import {crc32} from 'node:zlib';
import {fieldText} from '../decks/fields.js';
import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Fields} from '../model/note.js';
import type {EventOf} from '../progress/log/events.js';
import type {Progress} from '../progress/progress.js';
import {inBatches} from '../support/collections.js';
import {dayOf, formatDay} from '../support/day.js';

export type KnownCard = EventOf<'anki'>;

const comparedFields = ['question', 'answer', 'hint', 'note', 'tags'] as const;

export type ComparedField = (typeof comparedFields)[number];

export function keyOf({guid, ord}: {guid: string; ord: number}): string {
	return `${ord} ${guid}`;
}

export function shownBy(fields: Fields): string {
	// Anki sorts tags, and changes their case to that of one it has.
	const textOf = (name: ComparedField): string =>
		name === 'tags'
			? (fields.tags ?? [])
					.map(tag => tag.toLowerCase())
					.sort()
					.join()
			: fieldText(fields, name);
	return comparedFields
		.map(textOf)
		.map(text => (text === '' ? '0' : crc32(text.normalize()).toString(36)))
		.join(' ');
}

export function changedBetween(before: string, now: string): ComparedField[] {
	const old = before.split(' ');
	const fresh = now.split(' ');
	return comparedFields.filter((_, index) => old[index] !== fresh[index]);
}

export function knownCardEvent(
	card: CardId,
	{guid, ord}: {guid: string; ord: number},
	shown: string,
	at: number,
): KnownCard {
	const id = `note-${card}-${hash('sha256', `${guid} ${ord} ${shown} ${at}`).slice(0, 8)}`;
	return {id, at, day: formatDay(dayOf(at)), kind: 'anki', card, guid: String(guid), ord, shown};
}

/** In batches, between which other processes can write. It is quickest with the events in the order of their cards. */
export async function noteKnownCards(events: readonly KnownCard[], progress: Progress): Promise<void> {
	for (const batch of inBatches(events, 2000)) {
		progress.require(log => log.append(batch));
		await breathe();
	}
}

/** For a note that goes out for the first time, from its first card. */
export function guidOf(card: Card): string {
	return `fc${card.id}`;
}

export function isOwnGuid(guid: string): boolean {
	return /^fc[\da-f]{16}/.test(guid);
}

/** The card that went out as this one, where it went from a machine that we have not synced with. */
export function cardOfGuid(
	{guid, ord}: {guid: string; ord: number},
	present: ReadonlyMap<CardId, Card>,
): Card | undefined {
	const first = present.get(/^fc(\w+)$/.exec(guid)?.[1] as CardId);
	const faceOf = ({origin: {face}}: Card): number => (typeof face === 'number' ? face - 1 : Number(face === 'reverse'));
	return !first || faceOf(first) === ord
		? first
		: first.file.cards.find(card => card.family === first.family && faceOf(card) === ord);
}
