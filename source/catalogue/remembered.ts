// What the picker showed last time, so that it can start without reading the decks.

import type {FoundFile} from '../decks/folder.js';
import {isMarkdownFile} from '../decks/folder.js';
import {countOf, groupBy, sumOf} from '../support/collections.js';
import type {CatalogueItem} from './catalogue-item.js';
import type {Totals} from './deck-summary.js';

type Known = Pick<CatalogueItem, 'found' | 'stamp' | 'summary'>;

export type Remembered = {
	/** Of the log that the counts hold for. */
	version: string;
	/** Stands for all the decks' stamps. */
	shape: string;
	totals: Array<Parameters<Totals['set']>>;
	listed: Known[];
	/** Files with equal summaries stand together, as a vault has thousands of them. */
	passedOver: Array<Pick<Known, 'summary'> & {stamps: Array<[relativePath: string, stamp?: string]>}>;
};

export function toRemembered(
	items: readonly CatalogueItem[],
	version: string,
	shape: string,
	totals: Totals,
): Remembered {
	const passedOver = items.filter(({summary}) => summary?.whyNoDeck);
	return {
		version,
		shape,
		totals: [...totals],
		listed: items
			.filter(({summary}) => !summary?.whyNoDeck)
			.map(({found, stamp, summary}) => ({found, stamp, summary})),
		passedOver: [...groupBy(passedOver, ({summary}) => JSON.stringify(summary)).values()].map(group => ({
			summary: group[0]?.summary,
			stamps: group.map(({found, stamp}) => [found.relativePath, stamp]),
		})),
	};
}

const manyNotes = 100;

export function isVault({passedOver}: Remembered): boolean {
	return sumOf(passedOver, ({stamps}) => stamps.length) > manyNotes;
}

/** A file that was passed over stays so until a look at the folder finds it changed, however the log has grown. */
export function itemsOf(files: readonly FoundFile[], remembered?: Remembered): CatalogueItem[] {
	const passedOver = new Map<string, Omit<Known, 'found'>>();
	for (const {summary, stamps} of remembered?.passedOver ?? []) {
		for (const [path, stamp] of stamps) passedOver.set(path, {summary, stamp});
	}
	const listed = new Map(remembered?.listed.map(({found, summary}) => [found.path, summary?.name]));
	const hasManyNotes = countOf(files, isMarkdownFile) > manyNotes;
	return files.map(found => {
		const known = passedOver.get(found.relativePath);
		if (known) return {found, ...known, counted: 'empty'};
		const isDoubtful = hasManyNotes && isMarkdownFile(found) && !found.whole && !listed.has(found.path);
		return {found, isDoubtful, lastName: listed.get(found.path)};
	});
}
