import {matcherFor} from '../../../catalogue/card-search.js';
import {type Catalogue, type CatalogueItem, isAnkiPackage, nameOf} from '../../../catalogue/catalogue.js';
import {countOf, sumOf} from '../../../support/collections.js';
import {foldLetters} from '../../../support/text.js';

export type PickerRow = {kind: 'all'} | {kind: 'new'} | {kind: 'deck' | 'package'; item: CatalogueItem};

export function rowsOf(catalogue: Catalogue, filter: string): PickerRow[] {
	const matches = matcherFor(filter);
	const items = catalogue.items.filter(
		item => filter === '' || matches(foldLetters(`${nameOf(item)}\n${item.found.relativePath}`)),
	);
	const rows = items.map((item): PickerRow => ({kind: isAnkiPackage(item) ? 'package' : 'deck', item}));
	if (filter !== '') return rows;
	const hasSeveral = countOf(rows, row => row.kind === 'deck') > 1;
	return [
		...(hasSeveral ? [{kind: 'all'} as const] : []),
		...rows,
		...(catalogue.path === catalogue.folder ? [{kind: 'new'} as const] : []),
	];
}

export type Totals = {cards: number; due: number};

/** Nothing until every deck has been read. A card that is due in two decks is due once. */
export function totalsOf(items: readonly CatalogueItem[]): Totals | undefined {
	if (items.some(item => !item.summary && !isAnkiPackage(item))) return undefined;
	return {
		cards: sumOf(items, ({summary}) => summary?.cards ?? 0),
		due: new Set(items.flatMap(({summary}) => summary?.due ?? [])).size,
	};
}
