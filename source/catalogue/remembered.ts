// What the picker showed last time, so that it can start without reading the decks.

import type {Progress} from '../progress/progress.js';
import {recallSummaries, rememberSummaries} from '../progress/summary-cache.js';
import type {CatalogueItem} from './catalogue-item.js';
import type {Totals} from './deck-summary.js';

type Remembered = {
	/** Of the log that the counts hold for. */
	version: string;
	files: Array<[relativePath: string, known: Pick<CatalogueItem, 'stamp' | 'summary'>]>;
	totals: Array<Parameters<Totals['set']>>;
};

export type Listing = {path: string; version: string; items: readonly CatalogueItem[]};

export function remember(progress: Progress, {path, version, items}: Listing, totals: Totals): void {
	const remembered: Remembered = {
		version,
		files: items.map(({found, stamp, summary}) => [found.relativePath, {stamp, summary}]),
		totals: [...totals],
	};
	progress.write(log => rememberSummaries(log, path, remembered));
}

/**
 * Gives the items the summaries that still hold, and returns the totals if all do.
 * A file that was no deck is taken on trust until the next look at the folder, as a vault has thousands of them.
 */
export function recall(
	progress: Progress,
	{path, version, items}: Listing,
	stampOf: (item: CatalogueItem) => string,
): Totals | undefined {
	const remembered = progress.read(log => recallSummaries<Remembered>(log, path));
	if (!remembered) return undefined;
	const files = new Map(remembered.files);
	const isCurrent = remembered.version === version;
	for (const item of items) {
		const known = files.get(item.found.relativePath);
		if (known?.summary?.whyNoDeck) Object.assign(item, known, {inPlay: []});
		else if (isCurrent && known?.stamp === stampOf(item)) Object.assign(item, known);
	}
	const isWhole = isCurrent && items.length === files.size && items.every(item => item.summary);
	return isWhole ? new Map(remembered.totals) : undefined;
}
