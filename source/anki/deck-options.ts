// A deck's daily limits, retention and FSRS parameters, from its preset and from what the deck itself overrides.

import {memoize} from '../support/collections.js';
import type {Database} from '../support/sqlite.js';
import {readProtobuf} from './protobuf.js';

export type DeckOptions = {newPerDay?: number; reviewsPerDay?: number; retention?: number; weights?: number[]};

type OldDeck = {name: string; conf?: number; newLimit?: number; reviewLimit?: number; desiredRetention?: number};

type OldPreset = Record<`fsrs${'Params6' | 'Params5' | 'Weights'}`, number[] | undefined> & {
	new?: {perDay: number};
	rev?: {perDay: number};
	desiredRetention?: number;
};

/** Schema 11. */
export function optionsInJson(
	decks: Record<string, OldDeck>,
	presets: Record<string, OldPreset>,
): (deck: number) => DeckOptions {
	return id => {
		const [deck, preset] = [decks[id], presets[decks[id]?.conf ?? 1]];
		return {
			newPerDay: deck?.newLimit ?? preset?.new?.perDay,
			reviewsPerDay: deck?.reviewLimit ?? preset?.rev?.perDay,
			retention: deck?.desiredRetention ? deck.desiredRetention / 100 : preset?.desiredRetention,
			weights: [preset?.fsrsParams6, preset?.fsrsParams5, preset?.fsrsWeights].find(weights => weights?.length),
		};
	};
}

function floatsIn(bytes: unknown): number[] {
	return Buffer.isBuffer(bytes)
		? Array.from({length: bytes.length >> 2}, (_, index) => Number(bytes.readFloatLE(index * 4).toFixed(4)))
		: [];
}

/** Schema 18. */
export function optionsInTables(database: Database): (deck: number) => DeckOptions {
	const message = (bytes: unknown): ReturnType<typeof readProtobuf> =>
		readProtobuf(bytes instanceof Uint8Array ? bytes : new Uint8Array());
	return memoize(id => {
		const deck = message(message(database.value('SELECT kind FROM decks NOT INDEXED WHERE id = ?', id)).get(1));
		const preset = message(
			database.value('SELECT config FROM deck_config NOT INDEXED WHERE id = ?', Number(deck.get(1) ?? 1)),
		);
		// A field that is 0 is left out of its message.
		const limit = (own: number, shared: number): number | undefined =>
			preset.size > 0 ? Number(deck.get(own) ?? preset.get(shared) ?? 0) : undefined;
		return {
			newPerDay: limit(7, 9),
			reviewsPerDay: limit(6, 10),
			retention: floatsIn(deck.get(10) ?? preset.get(37))[0],
			weights: [6, 5, 3].map(field => floatsIn(preset.get(field))).find(weights => weights.length > 0),
		};
	});
}
