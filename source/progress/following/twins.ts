// Two cards that are both in the decks are two cards, even if one was once edited into the other.

import {stampOf} from '../../decks/read-bytes.js';
import type {CardId} from '../../model/card-id.js';
import {groupBy, memoize} from '../../support/collections.js';
import type {EventLog} from '../log/event-log.js';
import {unlink} from './links.js';

/** Each wording that is in a deck, either way round, of the cards with the roots that the query gives. */
const placesOfWordings = (roots: string): string => `
	WITH wordings AS MATERIALIZED (SELECT card AS wording, root FROM states WHERE root IN (${roots}))
	SELECT root, wording, path, stamp FROM wordings CROSS JOIN deck_cards ON card = wording JOIN decks ON id = deck
	UNION ALL
	SELECT root, wording, path, stamp FROM deck_cards CROSS JOIN wordings ON reversed = wording JOIN decks ON id = deck
	WHERE EXISTS (SELECT 1 FROM wordings)`;

const allRoots = 'SELECT root FROM states WHERE root IS NOT NULL';

const rootsInDeck = `SELECT root FROM decks JOIN deck_cards ON deck = id
	JOIN states ON states.card IN (deck_cards.card, reversed) WHERE path = ?1 AND root IS NOT NULL`;

type Place = {root: CardId; wording: CardId; path: string; stamp: string};

/** Ends the links between cards whose files still hold them: those of one deck's cards, or else all. */
export function unlinkTwins(log: EventLog, path?: string): void {
	const {database} = log;
	if (!database.value(`SELECT EXISTS (${allRoots})`)) return;
	const places = path
		? database.all<Place>(placesOfWordings(rootsInDeck), path)
		: database.all<Place>(placesOfWordings(allRoots));
	const stampNow = memoize(stampOf);
	for (const group of groupBy(places, ({root}) => root).values()) {
		if (group.every(({wording}) => wording === group[0]?.wording)) continue;
		const current = group.filter(place => place.stamp !== '' && place.stamp === stampNow(place.path));
		const present = new Set(current.map(({wording}) => wording));
		if (present.size > 1) unlink(log, present);
	}
}
