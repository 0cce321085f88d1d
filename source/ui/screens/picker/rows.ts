import {matcherFor} from '../../../catalogue/card-search.js';
import {type Catalogue, type CatalogueItem, isAnkiPackage, nameOf} from '../../../catalogue/catalogue.js';
import {countOf} from '../../../support/collections.js';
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
