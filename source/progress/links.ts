// A link lets history follow a card from one wording to the next. It ends when both wordings are in the decks.

import {stampOf} from '../decks/read-bytes.js';
import {type CardId, type CardText, cardIdOf, reversedIdOf} from '../model/card-id.js';
import type {Countable} from '../schedule/card-state.js';
import {groupBy, memoize, uniqueBy} from '../support/collections.js';
import type {EventLog} from './event-log.js';
import {type Event, type EventBody, eventsNow, latestTime} from './events.js';
import {groupsBy, type Link, linksIn, standingEvents} from './lineage.js';

function liveLinksIn(events: readonly Event[]): Link[] {
	return linksIn(standingEvents(events)).filter(link => link.endedAt === undefined);
}

/** The events that give edited cards their history, in both directions. Only the ids that are `worthLinking` get a link. */
export function linkingEvents(
	edits: Iterable<readonly [CardText, CardText]>,
	eventsAround: (card: CardId) => readonly Event[],
	worthLinking = (_: CardId) => true,
): Event[] {
	const pairs = [...edits].flatMap(([before, after]) =>
		[cardIdOf, reversedIdOf].map(idOf => ({card: idOf(before), other: idOf(after)})),
	);
	return eventsJoining(
		pairs.filter(({card}) => worthLinking(card)),
		eventsAround,
	);
}

export type Succession = {card: CardId; other: CardId};

/** Links each card that has history with the one that it has become, unless they share one already. */
export function linkUnlessJoined(log: EventLog, successions: readonly Succession[]): void {
	const changed = successions.filter(({card, other}) => card !== other);
	const studied = log.cache.having(changed.map(({card}) => card));
	// A card may become another by way of a third, which has no history of its own.
	for (const {card, other} of changed) if (studied.has(card)) studied.add(other);
	const apart = changed.filter(
		({card, other}) => studied.has(card) && !log.lineagesOf([card])[0]?.group.includes(other),
	);
	log.append(eventsJoining(apart, card => log.eventsAround(card).events));
}

function eventsJoining(pairs: readonly Succession[], eventsAround: (card: CardId) => readonly Event[]): Event[] {
	const links = uniqueBy(pairs, ({card, other}) => card + other).filter(({card, other}) => card !== other);
	const around = memoize(eventsAround);
	// An edit that takes another back replaces its link. The wording in between then has no claim on the history.
	const takenBack = links.flatMap(({card, other}) =>
		liveLinksIn(around(card)).filter(link => link.card === other && link.other === card),
	);
	const bodies = [
		...takenBack.map(({card, id}): EventBody => ({kind: 'undo', card, target: id})),
		...links.map((link): EventBody => ({kind: 'link', ...link})),
	];
	return eventsNow(bodies, card => latestTime(around(card)));
}

/** The links to end so that no two of these cards stay joined. */
function linksBetween(links: readonly Link[], present: ReadonlySet<CardId>): Link[] {
	// A card that is in a deck is no longer a former wording of another.
	const groupOf = groupsBy(links.filter(link => !present.has(link.card)));
	// Those still joined are different edits of one former card.
	const rivals = [...groupBy(present, groupOf).values()].flatMap(cards => (cards.length > 1 ? cards : []));
	return links.filter(link => present.has(link.card) || rivals.includes(link.other));
}

type Sighting = {card: CardId; path: string; stamp: string};

/**
 * Two cards that are both in the decks are two cards. Notes the file in which each linked card was seen, ends the links
 * between cards whose files still hold them, and returns whether there were any.
 */
export function unlinkTwins(log: EventLog, cards: readonly Countable[]): boolean {
	const {database} = log;
	const stampNow = memoize(stampOf);
	const isCurrent = ({path, stamp}: Omit<Sighting, 'card'>): boolean => stamp !== '' && stamp === stampNow(path);
	const linked = cards.filter(({card, state}) => state?.root && isCurrent(card.file));
	const unnoted: string[][] = [];
	const endings: EventBody[] = [];
	for (const [root = '', members] of groupBy(linked, ({state}) => state?.root)) {
		const noted = database.all<Sighting>('SELECT * FROM sightings WHERE root = ?', root).filter(isCurrent);
		const present = new Set(noted.map(({card}) => card));
		for (const {card} of members) {
			if (!present.has(card.id)) unnoted.push([root, card.id, card.file.path, card.file.stamp]);
			present.add(card.id);
		}
		if (present.size < 2) continue;
		const links = liveLinksIn(log.eventsAround(root as CardId).events);
		const groupOf = groupsBy(links);
		const twins = new Set([...present].filter(card => groupOf(card)[0] === root));
		if (twins.size < 2) continue;
		for (const {card, id} of linksBetween(links, twins)) endings.push({kind: 'unlink', card, target: id});
	}
	if (unnoted.length + endings.length === 0) return false;
	database.transaction(() => {
		for (const row of unnoted) database.run('INSERT OR REPLACE INTO sightings VALUES (?, ?, ?, ?)', ...row);
		log.append(eventsNow(endings, card => latestTime(log.eventsAround(card).events)));
	});
	return endings.length > 0;
}
