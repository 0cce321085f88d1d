import {plainTextOf} from '../content/parts.js';
import type {Card} from '../model/card.js';
import {tagKey, withParentTags} from '../model/tags.js';
import {isLeech, type Studied} from '../schedule/card-state.js';
import {memoize} from '../support/collections.js';
import {foldLetters} from '../support/text.js';
import type {StatusOf} from './card-status.js';

const searchTexts = new WeakMap<Card, string>();

function searchTextOf(card: Card): string {
	const text =
		searchTexts.get(card) ??
		foldLetters(
			[plainTextOf(card.front), plainTextOf(card.back), card.category, ...card.also, ...card.tags].join('\n'),
		);
	searchTexts.set(card, text);
	return text;
}

/** Whether a text holds every word of the query, without regard to case or accents. The text is given folded. */
export function matcherFor(query: string): (folded: string) => boolean {
	const words = foldLetters(query).split(/\s+/).filter(Boolean);
	return folded => words.every(word => folded.includes(word));
}

const states: Record<string, (studied: Studied, statusOf: StatusOf) => unknown> = {
	due: (studied, statusOf) => statusOf(studied) === 'due',
	new: (studied, statusOf) => statusOf(studied) === 'new',
	suspended: ({state}) => state?.isSuspended,
	leech: ({state}) => isLeech(state),
	known: ({state}) => state?.wasLastRight,
	missed: ({state}) => state?.wasLastRight === false,
};

/** A tag or a state need not be typed to its end, but a whole tag's name finds only that tag and those under it. */
function testFor(word: string, cards: readonly Studied[], statusOf: StatusOf): (studied: Studied) => unknown {
	const [, state] = /^is:(.*)/i.exec(word) ?? [];
	if (state !== undefined) {
		const tests = Object.entries(states).filter(([name]) => name.startsWith(state.toLowerCase()));
		return studied => tests.some(([, test]) => test(studied, statusOf));
	}
	const [, tag] = /^(?:#|tag:)(.*)/i.exec(word) ?? [];
	const keysOf = memoize((name: string) => withParentTags(name).map(name => foldLetters(tagKey(name))));
	const wanted = foldLetters(tagKey(tag ?? ''));
	const having =
		(fits: (key: string) => boolean) =>
		({card}: Studied) =>
			card.tags.some(name => keysOf(name).some(fits));
	const byTag =
		tag === undefined
			? undefined
			: [having(key => key === wanted), having(key => key.startsWith(wanted))].find(test => cards.some(test));
	// Where no card has such a tag, `#include` is a word like any other.
	const matches = matcherFor(word);
	return byTag ?? (({card}) => matches(searchTextOf(card)));
}

/** The cards that fit every word of the query: a word of their text, `#tag`, or a state such as `is:due`. */
export function searchCards(cards: readonly Studied[], query: string, statusOf: StatusOf): readonly Studied[] {
	const tests = query
		.split(/\s+/)
		.filter(Boolean)
		.map(word => testFor(word, cards, statusOf));
	return tests.length === 0 ? cards : cards.filter(studied => tests.every(test => test(studied)));
}
