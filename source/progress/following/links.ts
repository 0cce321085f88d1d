// A link lets history follow a card from one wording to the next. It ends when both wordings are in the decks.

import {uniqBy} from 'es-toolkit';
import {type CardId, type CardText, cardIdOf, reversedIdOf} from '../../model/card-id.js';
import {groupBy, memoize} from '../../support/collections.js';
import type {EventLog} from '../log/event-log.js';
import {type Event, type EventBody, eventsNow, latestTime} from '../log/events.js';
import {groupsBy, type Link, linksIn, standingEvents} from '../states/lineage.js';

/** `card` has become `other`. */
export type Succession = {card: CardId; other: CardId};

/** A card may be played either way round, and has a history for each. */
export function successionsOf(edits: Iterable<readonly [CardText, CardText]>): Succession[] {
	return [...edits].flatMap(([before, after]) =>
		[cardIdOf, reversedIdOf].map(idOf => ({card: idOf(before), other: idOf(after)})),
	);
}

function liveLinksIn(events: readonly Event[]): Link[] {
	return linksIn(standingEvents(events)).filter(link => link.endedAt === undefined);
}

/** The events that give each card's history to the one that it has become, unless that is its latest wording already. */
export function linkingEvents(
	successions: readonly Succession[],
	eventsAround: (card: CardId) => readonly Event[],
): Event[] {
	const around = memoize(eventsAround);
	const bodies = uniqBy(successions, ({card, other}) => card + other).flatMap(({card, other}): EventBody[] => {
		if (card === other) return [];
		const links = liveLinksIn(around(card));
		const onward = links.filter(link => link.card === other);
		if (onward.length === 0 && groupsBy(links)(card).includes(other)) return [];
		// An edit that takes another back replaces its link. The wording in between then has no claim on the history.
		const takenBack = onward.filter(link => link.other === card);
		return [
			...takenBack.map((link): EventBody => ({kind: 'undo', card: other, target: link.id})),
			{kind: 'link', card, other, keepsDue: true},
		];
	});
	return eventsNow(bodies, card => latestTime(around(card)));
}

/** Links those of the cards that have any history. */
export function linkStudied(log: EventLog, successions: readonly Succession[]): void {
	const changed = successions.filter(({card, other}) => card !== other);
	if (changed.length === 0) return;
	const studied = log.states.idsWithEvents(changed.map(({card}) => card));
	// A card may become another by way of a third, which has no history of its own.
	for (const {card, other} of changed) if (studied.has(card)) studied.add(other);
	const worthLinking = changed.filter(({card}) => studied.has(card));
	log.append(linkingEvents(worthLinking, card => log.eventsAround(card).events));
}

/** Ends links until no two of these cards, which are wordings of one, are joined. */
export function unlink(log: EventLog, present: ReadonlySet<CardId>): void {
	const [first] = present;
	if (!first) return;
	const {events} = log.eventsAround(first);
	const links = liveLinksIn(events);
	// A card that is in a deck is no longer a former wording of another.
	const groupOf = groupsBy(links.filter(link => !present.has(link.card)));
	// Those still joined are different edits of one former card.
	const rivals = [...groupBy(present, groupOf).values()].flatMap(cards => (cards.length > 1 ? cards : []));
	const endings = links
		.filter(link => present.has(link.card) || rivals.includes(link.other))
		.map(({card, id}): EventBody => ({kind: 'unlink', card, target: id}));
	log.append(eventsNow(endings, () => latestTime(events)));
}
