// The cards that a search finds, with what a list or a drill needs of them. No deck is read.

import type {CardOutline} from '../../model/card.js';
import type {CardId, CardText} from '../../model/card-id.js';
import type {Studied} from '../../schedule/card-state.js';
import type {Search} from '../../search/parse.js';
import {groupBy} from '../../support/collections.js';
import {type StateJson, stateAsJson, stateFrom} from '../states/state-columns.js';
import type {IndexedDeck} from './deck-index.js';
import type {Finder} from './finder.js';

export type FoundCard = CardOutline & CardText & {category: string; tags: string[]; line: number};

type Row = [
	row: number,
	deck: number,
	id: CardId,
	reversedId: CardId,
	note: string | null,
	state: StateJson | null,
	texts: Omit<FoundCard, keyof CardOutline>,
];

const rowAsJson = `json_array(
	row, deck, card, reversed, note, json((SELECT ${stateAsJson} FROM states WHERE card = deck_cards.card)),
	json_object('question', question, 'answer', answer, 'category', category, 'line', line, 'tags', json((
		SELECT json_group_array(name ORDER BY key) FROM json_each(deck_cards.tags) CROSS JOIN tags ON tags.id = value
	)))
)`;

/** In the order of the `decks`, which are those of the finder. */
export function cardsFound(finder: Finder, decks: readonly IndexedDeck[], search: Search): Array<Studied<FoundCard>> {
	const rows = finder.select<Row>(rowAsJson, search).sort((one, other) => one[0] - other[0]);
	const byDeck = groupBy(rows, row => row[1]);
	return decks.flatMap(file =>
		(byDeck.get(file.id) ?? []).map(([, , id, reversedId, note, state, texts]) => ({
			card: {id, reversedId, family: note ?? id, file, ...texts},
			state: stateFrom(state),
		})),
	);
}
