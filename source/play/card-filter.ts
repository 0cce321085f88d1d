// Narrowing a game to some categories and tags.

import type {Card} from '../model/card.js';
import {tagKey, withParentTags} from '../model/tags.js';
import {categoryKey} from '../support/category.js';
import {memoize} from '../support/collections.js';
import {UsageError} from '../support/errors.js';
import {compareText, excerpt, listChoices} from '../support/text.js';

/** A card must be in one of the categories and have one of the tags. A list that is absent asks nothing. */
export type CardFilter = {categories?: readonly string[]; tags?: readonly string[]};

export type Facet = keyof CardFilter;

const facets = {
	categories: {noun: 'category', keyOf: categoryKey, namesOf: (card: Card) => [card.category]},
	tags: {noun: 'tag', keyOf: tagKey, namesOf: (card: Card) => card.tags.flatMap(withParentTags)},
};

/** Each category or tag under its first spelling, with its number of cards. Tags are in alphabetical order. */
export function countBy(facet: Facet, cards: readonly Card[]): Map<string, number> {
	const keyOf = memoize(facets[facet].keyOf);
	const groups = new Map<string, {name: string; count: number; last?: Card}>();
	for (const card of cards) {
		for (const name of facets[facet].namesOf(card)) {
			const group = groups.get(keyOf(name)) ?? {name, count: 0};
			groups.set(keyOf(name), group.last === card ? group : {...group, count: group.count + 1, last: card});
		}
	}
	const ordered = facet === 'tags' ? [...groups].sort(([one], [other]) => compareText(one, other)) : [...groups];
	return new Map(ordered.map(([, {name, count}]) => [name, count]));
}

export function filterCards(cards: readonly Card[], filter: CardFilter): readonly Card[] {
	return (['categories', 'tags'] as const).reduce((kept, facet) => {
		const keyOf = memoize(facets[facet].keyOf);
		const wanted = new Set(filter[facet]?.map(keyOf));
		return wanted.size === 0
			? kept
			: kept.filter(card => facets[facet].namesOf(card).some(name => wanted.has(keyOf(name))));
	}, cards);
}

/** Refuses a name that no card has, and says which there are. */
export function checkFilter(cards: readonly Card[], filter: CardFilter): void {
	for (const facet of ['categories', 'tags'] as const) {
		const unknown = filter[facet]?.find(name => filterCards(cards, {[facet]: [name]}).length === 0);
		if (unknown === undefined) continue;
		const names = [...countBy(facet, cards).keys()];
		const choices = names.slice(0, 12).map(name => `"${excerpt(name)}"`);
		if (names.length > choices.length) choices.push(`one of ${names.length - choices.length} more`);
		const advice = names.length > 0 ? `Use ${listChoices(choices)}.` : 'No card here has one.';
		throw new UsageError(`There is no ${facets[facet].noun} "${unknown}". ${advice}`);
	}
}
