import {uniqBy} from 'es-toolkit';
import type {Catalogue} from '../../../catalogue/catalogue.js';
import {type CatalogueItem, isAnkiPackage, nameOf} from '../../../catalogue/catalogue-item.js';
import {foldersOf} from '../../../decks/folder.js';
import {matcherFor} from '../../../search/filter.js';
import {countOf, groupBy} from '../../../support/collections.js';
import {foldLetters} from '../../../support/text.js';

/** `All decks` is the folder with the empty path. */
export type PickerRow = {name: string; depth: number} & (
	| {kind: 'new'}
	| {kind: 'folder'; path: string; isFolded: boolean}
	// One deck in several files. It is counted as the folder `path`, and `item` is the first of them that has cards.
	| {kind: 'parts'; path: string; item: CatalogueItem}
	| {kind: 'deck' | 'package'; item: CatalogueItem}
);

/** `verbs` for `spanish/verbs` under `spanish/`. A deck with a title of its own keeps it. */
export function nameUnder(parent: string, name: string): string {
	return name.startsWith(parent) ? name.slice(parent.length) : name;
}

function itemRow(item: CatalogueItem, parent = '', depth = 0): PickerRow {
	const row = {item, name: nameUnder(parent, nameOf(item)), depth};
	if (item.found.whole) return {...row, kind: 'parts', path: item.found.whole};
	return {...row, kind: isAnkiPackage(item) ? 'package' : 'deck'};
}

function treeOf(items: readonly CatalogueItem[], folded: ReadonlySet<string>, parent = '', depth = 0): PickerRow[] {
	return [...groupBy(items, item => foldersOf(item.found)[depth] ?? item)].flatMap(([path, inside]): PickerRow[] => {
		if (typeof path !== 'string') return [itemRow(path, parent, depth)];
		const isFolded = folded.has(path);
		return [
			{kind: 'folder', path, isFolded, name: path.slice(parent.length), depth},
			...(isFolded ? [] : treeOf(inside, folded, `${path}/`, depth + 1)),
		];
	});
}

/** A tree, or with a filter a flat list of the decks that it finds. */
export function rowsOf(catalogue: Catalogue, filter: string, folded: ReadonlySet<string>): PickerRow[] {
	const items = uniqBy(catalogue.items, ({found}) => found.whole ?? found);
	if (filter !== '') {
		const matches = matcherFor(filter);
		const found = items.filter(item => matches(foldLetters(`${nameOf(item)}\n${item.found.relativePath}`)));
		return found.map(item => itemRow(item));
	}
	const hasSeveral = countOf(items, item => !isAnkiPackage(item)) > 1 || catalogue.isSearching;
	return [
		...(hasSeveral ? [{kind: 'folder', path: '', isFolded: false, name: 'All decks', depth: 0} as const] : []),
		...treeOf(items, folded),
		...(catalogue.path === catalogue.folder ? [{kind: 'new', name: 'New deck', depth: 0} as const] : []),
	];
}

/** What a row is known by while others come and go. */
export function keyOf(row: PickerRow): string {
	if (row.kind === 'folder') return `${row.path}/`;
	return row.kind === 'new' ? row.kind : row.item.found.path;
}
