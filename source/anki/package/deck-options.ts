import type {AnkiDeck} from '../../decks/anki-notes/schema.js';
import type {Setup} from './setup.js';

export type DeckOptions = {newPerDay?: number; reviewsPerDay?: number; retention?: number; weights?: number[]};

/** A deck's daily limits, retention and FSRS parameters, from its preset and from what the deck itself overrides. */
export function optionsOf(name: string, {decks, presets}: Setup): DeckOptions {
	const deck: Partial<AnkiDeck> = decks.find(other => other.name === name) ?? {};
	const preset = presets.find(({id}) => id === (deck.conf ?? 1));
	const weights = [preset?.fsrsParams6, preset?.fsrsParams5, preset?.fsrsWeights].find(weights => weights?.length);
	return {
		newPerDay: deck.newLimit ?? preset?.new?.perDay,
		reviewsPerDay: deck.reviewLimit ?? preset?.rev?.perDay,
		retention: deck.desiredRetention ? deck.desiredRetention / 100 : preset?.desiredRetention,
		weights: weights?.map(weight => Number(Number(weight).toFixed(4))),
	};
}
