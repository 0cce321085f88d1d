// Which events count for a card, when edits have linked it with other cards.

import type {CardId} from '../../model/card-id.js';
import {groupBy, memoize} from '../../support/collections.js';
import {compareText} from '../../support/text.js';
import type {Event, EventOf} from '../log/events.js';

/** An answer that was given in Anki. */
export function isImported(event: Event): boolean {
	return event.kind === 'answer' && isFromAnki(event);
}

export function isFromAnki({id}: Event): boolean {
	return id.startsWith('anki-');
}

/** The events that still stand, in order: undone ones are gone, and amended answers carry their amendment. */
export function standingEvents(events: readonly Event[]): Event[] {
	const ordered = events.toSorted((one, other) => one.at - other.at || compareText(one.id, other.id));
	const undone = new Set<string>();
	const amendments = new Map<string, EventOf<'amend'>>();
	let lastImportedAt: number | undefined;
	for (const event of ordered) {
		// Anki knows a review by its time. One that was imported again after its card was renumbered counts once.
		if (isImported(event)) {
			if (event.at === lastImportedAt) undone.add(event.id);
			lastImportedAt = event.at;
		}
		if (event.kind === 'undo') undone.add(event.target);
		if (event.kind === 'amend') amendments.set(event.target, event);
	}
	// Most cards have nothing taken back.
	if (undone.size + amendments.size === 0) return ordered;
	return ordered
		.filter(event => event.kind !== 'undo' && event.kind !== 'amend' && !undone.has(event.id))
		.map(event => {
			const amendment = amendments.get(event.id);
			return amendment && event.kind === 'answer'
				? {...event, correct: amendment.correct, rating: amendment.rating}
				: event;
		});
}

export type Link = EventOf<'link'> & {endedAt?: number};

/** The links among standing events, each with the time at which it was ended, if it was. */
export function linksIn(standing: readonly Event[]): Link[] {
	const ends = new Map(standing.flatMap(event => (event.kind === 'unlink' ? [[event.target, event.at] as const] : [])));
	return standing.flatMap(event => (event.kind === 'link' ? {...event, endedAt: ends.get(event.id)} : []));
}

/** Gives the cards that the links join a card with, itself included, in order. Joined cards get the same array. */
export function groupsBy(links: readonly Link[]): (card: CardId) => CardId[] {
	const ends = links.flatMap(({card, other}) => [[card, other] as const, [other, card] as const]);
	const neighbours = groupBy(ends, ([card]) => card);
	const groups = new Map<CardId, CardId[]>();
	return card => {
		if (groups.has(card)) return groups.get(card) as CardId[];
		const members = new Set([card]);
		for (const member of members) for (const [, other] of neighbours.get(member) ?? []) members.add(other);
		const group = [...members].sort();
		for (const member of group) groups.set(member, group);
		return group;
	};
}

export type Lineage = {
	/** The forms of one card, which share all their events. */
	group: readonly CardId[];
	/** What counts for them, in order. */
	events: readonly Event[];
	/** For an event taken over from a card that has since gone its own way, the root of that card. */
	inheritedFrom(event: Event): CardId | undefined;
};

/** `events` are those of a card and of all that were ever linked with it, in any order. */
export function lineagesIn(events: readonly Event[]): (card: CardId) => Lineage {
	const standing = standingEvents(events);
	if (!events.some(({kind}) => kind === 'link')) {
		return card => ({group: [card], events: standing, inheritedFrom: () => undefined});
	}
	const links = linksIn(standing);
	const groupOf = groupsBy(links.filter(link => link.endedAt === undefined));
	const endedByHeir = groupBy(
		links.filter(link => link.endedAt !== undefined),
		link => groupOf(link.other),
	);
	const lineageOf = memoize((group: CardId[]): Lineage => {
		// Up to when the events of each group count. A group that is reached again with a later time is visited again.
		const limits = new Map([[group, Number.POSITIVE_INFINITY]]);
		for (const [heir, limit] of limits) {
			for (const {card, endedAt = 0} of endedByHeir.get(heir) ?? []) {
				const former = groupOf(card);
				const until = Math.min(limit, endedAt);
				if (until <= (limits.get(former) ?? -1)) continue;
				limits.delete(former);
				limits.set(former, until);
			}
		}
		const groupOfEvent = (event: Event): CardId[] => ('card' in event ? groupOf(event.card) : group);
		return {
			group,
			events: standing.filter(event => event.at < (limits.get(groupOfEvent(event)) ?? 0)),
			inheritedFrom: event => (groupOfEvent(event) === group ? undefined : groupOfEvent(event)[0]),
		};
	});
	return card => lineageOf(groupOf(card));
}

/** The root that a card had at its last rated answer. Its due day varies by that, so that an edit leaves the day alone. */
export function rootWhenLastRated({group, events}: Lineage): CardId | undefined {
	if (group.length === 1) return group[0];
	const members = new Set(group);
	const answer = events.findLast((event): event is EventOf<'answer'> => event.kind === 'answer' && !!event.rating);
	if (!answer || !members.has(answer.card)) return group[0];
	const linksThen = linksIn(events).filter(
		({card, other, at, keepsDue}) => members.has(card) && members.has(other) && !(keepsDue && at > answer.at),
	);
	return groupsBy(linksThen)(answer.card)[0];
}
